package record

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// fold brings notation to one spelling: lower case, one kind of dash, and
// single spaces for all that only separates. Names and comments are not folded.
func fold(text string) string {
	text = strings.Join(strings.Fields(strings.Map(foldRune, text)), " ")
	text = strings.ReplaceAll(text, " x ", "x")
	return strings.ReplaceAll(strings.ReplaceAll(text, " -", "-"), "- ", "-")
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

// cells splits a folded word such as "f3h9" into its names. It returns nil
// unless the word is names alone. Of more names than any board has lines, it
// keeps one too many.
func cells(word string) (names []string) {
	for word != "" {
		digits, rest := cutDigits(word[1:])
		if word[0] < 'a' || word[0] > 'z' || digits == "" {
			return nil
		}
		if len(names) <= game.MaxLines {
			names = append(names, word[:1+len(digits)])
		}
		word = rest
	}
	return names
}

// splitNames splits a folded list of names, run together or not. A word that
// is no name stays whole, for the rules to refuse.
func splitNames(list string) (names []string, err error) {
	for word := range strings.FieldsSeq(list) {
		if run := cells(word); run != nil {
			names = append(names, run...)
		} else {
			names = append(names, word)
		}
		if len(names) > game.MaxLines {
			return nil, fmt.Errorf("the set-up lists more than %d names, and no board has so many", game.MaxLines)
		}
	}
	return names, nil
}

// cutSize splits a folded word after the size that it begins with, if any.
func cutSize(word string) (size, rest string) {
	cols, rest := cutDigits(word)
	rest, isProduct := strings.CutPrefix(rest, "x")
	rows, rest := cutDigits(rest)
	if cols == "" || !isProduct || rows == "" {
		return "", word
	}
	return cols + "x" + rows, rest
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
func parseMoves(word string) ([]move, error) {
	if from, to, isPair := strings.Cut(word, "-"); isPair {
		a, okA := parseDot(from)
		b, okB := parseDot(strings.TrimLeft(to, "-"))
		if !okA || !okB {
			return nil, errNotAMove
		}
		line, err := lineBetween(a, b)
		return []move{{line: line, dot: true, text: word}}, err
	}
	names := cells(word)
	if names == nil {
		return nil, errNotAMove
	}
	moves := make([]move, len(names))
	for i := range moves {
		moves[i].line = names[i]
	}
	return moves, nil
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
