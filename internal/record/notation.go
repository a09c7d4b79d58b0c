package record

import (
	"errors"
	"fmt"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// fold brings notation to one spelling: lower case, one kind of dash, and
// single spaces for all that only separates. Names and comments are not folded.
func fold(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(foldWords(text), " -", "-"), "- ", "-")
}

// foldWords is fold, but leaves a dash apart from the words beside it.
func foldWords(text string) string {
	text = strings.Join(strings.Fields(strings.Map(foldRune, text)), " ")
	return strings.ReplaceAll(strings.ReplaceAll(text, " x ", "x"), " \u0445 ", "\u0445")
}

func foldRune(r rune) rune {
	if r >= '！' && r <= '～' { // the full-width forms of East Asian keyboards
		r -= '！' - '!'
	}
	switch {
	case strings.ContainsRune(",;|、。•\"'`“”„‘’", r):
		return ' '
	case r == '−' || unicode.Is(unicode.Pd, r):
		return '-'
	case r == '×':
		return 'x'
	case r == '…':
		return '.'
	case unicode.Is(unicode.Cf, r): // soft hyphens, zero-width spaces and the like
		return -1
	}
	return unicode.ToLower(r)
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

// cutName splits a folded word after the name, such as "f3", that it begins with, if any.
func cutName(word string) (name, rest string) {
	if word == "" || !isLatin(rune(word[0])) {
		return "", word
	}
	digits, rest := cutDigits(word[1:])
	if digits == "" {
		return "", word
	}
	return word[:1+len(digits)], rest
}

// cutNames splits a folded word such as "f3h9" after the names that it begins
// with. Of more names than any board has lines, it keeps one too many.
func cutNames(word string) (names []string, rest string) {
	name, rest := cutName(word)
	for ; name != ""; name, rest = cutName(rest) {
		if len(names) <= game.MaxLines {
			names = append(names, name)
		}
	}
	return names, rest
}

// cells returns a folded word's names, or nil unless it is names alone.
func cells(word string) []string {
	if names, rest := cutNames(word); rest == "" {
		return names
	}
	return nil
}

// typo returns the start of what is left of a run of names, as far as the next number.
func typo(rest string) string {
	i := strings.IndexFunc(rest, isDigit)
	if i < 0 {
		return rest
	}
	digits, _ := cutDigits(rest[i:])
	return rest[:i] + digits
}

// splitNames gives each name of a folded list, run together or not. What is no
// name is given too, for the rules to refuse.
func splitNames(list string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for word := range strings.FieldsSeq(list) {
			for word != "" {
				name, _ := cutName(word)
				if name == "" {
					name = typo(word)
				}
				if !yield(name) {
					return
				}
				word = word[len(name):]
			}
		}
	}
}

// cutSize splits a folded word after the size that it begins with, if any, and
// spells that size with an x.
func cutSize(word string) (size, rest string) {
	cols, rest := cutDigits(word)
	sign, length := utf8.DecodeRuneInString(rest)
	rows, rest := cutDigits(rest[length:])
	if cols == "" || !strings.ContainsRune(game.TimesSigns, sign) || rows == "" {
		return "", word
	}
	return cols + "x" + rows, rest
}

// refuseSignedSize refuses "-1x5". It takes text that is not yet folded, since
// fold would make the same of "- 1x5", an item in a list.
func refuseSignedSize(text string) error {
	for word := range strings.FieldsSeq(foldWords(text)) {
		if unsigned, signed := strings.CutPrefix(word, "-"); signed {
			if size, _ := cutSize(unsigned); size != "" {
				_, err := game.ParseSize("-" + size)
				return err
			}
		}
	}
	return nil
}

func isSize(word string) bool {
	size, rest := cutSize(word)
	return size != "" && rest == ""
}

// A dot is a corner of a box, counted from 0 at the bottom left.
type dot struct{ x, y int }

func parseDot(name string) (dot, bool) {
	if len(cells(name)) != 1 {
		return dot{}, false
	}
	row, ok := number(name[1:])
	return dot{int(name[0] - 'a'), min(row, 1000) - 1}, ok
}

// lineBetween names the line that joins two neighbouring dots. Whether it is on
// the board is for the rules to say.
func lineBetween(a, b dot) (string, error) {
	if dx, dy := a.x-b.x, a.y-b.y; dx*dx+dy*dy != 1 {
		return "", errors.New("those dots are not neighbours")
	}
	return fmt.Sprintf("%c%d", 'a'+rune(min(a.x+b.x, 'z'-'a')), a.y+b.y+1), nil
}

var errNotAMove = errors.New("not a move; write a line such as f3 or two dots such as b5-c5, and put remarks in {braces}")

// parseMoves reads a folded word: one pair of dots, or any number of line names.
// With an error it returns the moves before the fault, and the part at fault.
func parseMoves(word string) (moves []move, wrong string, err error) {
	names, rest := cutNames(word)
	if len(names) == 1 && strings.HasPrefix(rest, "-") {
		a, okA := parseDot(names[0])
		b, okB := parseDot(strings.TrimLeft(rest, "-"))
		if !okA || !okB {
			return nil, word, errNotAMove
		}
		line, err := lineBetween(a, b)
		if err != nil {
			return nil, word, err
		}
		return []move{{line: line, dot: true, text: word}}, "", nil
	}
	for _, name := range names {
		moves = append(moves, move{line: name})
	}
	if rest != "" {
		return moves, typo(rest), errNotAMove
	}
	return moves, "", nil
}

// couldBeMove reports whether a folded word has the look of a move, mistyped or
// not: one or two letters of any script with a digit straight after them.
func couldBeMove(word string) bool {
	letters := 0
	for _, r := range word {
		switch {
		case unicode.IsDigit(r) && (letters == 1 || letters == 2):
			return true
		case unicode.IsLetter(r):
			letters++
		default:
			letters = 0
		}
	}
	return false
}
