package record

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
)

// readWords reads a stretch of notation: a size, a start, turn numbers,
// colours, moves, parentheses and a result.
func (t *importer) readWords(text string) error {
	for word := range wordsOf(text) {
		if t.full() {
			break
		}
		t.culprit = word
		if err := t.readWord(word); err != nil {
			return inVariation(t.open, game.AtMove(t.here().moves+1, message.Word(t.culprit), err))
		}
	}
	return nil
}

// wordsOf folds and splits notation. A parenthesis is a word of its own, unless it
// ends a turn's number, as in "22)".
func wordsOf(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := range strings.FieldsSeq(strings.ReplaceAll(fold(text), ":", ": ")) {
			for rest != "" {
				word := upTo(rest, "()")
				digits, stops := cutDigits(word)
				if word == "" || digits != "" && strings.Trim(stops, ".") == "" && strings.HasPrefix(rest[len(word):], ")") {
					word = rest[:len(word)+1]
				}
				if rest = rest[len(word):]; !yield(word) {
					return
				}
			}
		}
	}
}

// trimMarks removes the punctuation and the marks of praise or blame around a word.
func trimMarks(word string) string { return strings.Trim(word, marks) }

const marks = ".:!?*+-#="

var (
	fillers = []string{"size", "start", "turn", "move", "moves"} // words that only introduce notation
	starts  = []string{"american", "icelandic", "swedish"}
)

// isResult finds a result's last word.
func (v vocabulary) isResult(word string) bool {
	return word == "wins" || word == "resign" || word == resignation || v.isScore(word) || !v.isColour(word) && outcomeNamed(word, 2) != ""
}

func (t *importer) readWord(word string) error {
	if word == "(" || word == ")" {
		return t.readParenthesis(word)
	}
	ending := word[len(strings.TrimRight(word, marks)):]
	if size, rest := cutSize(trimMarks(word)); size != "" {
		if err := t.setBeforeMoves(sizeHeader, size, "record.second.late-size"); err != nil {
			return err
		}
		word = rest
	}
	word, err := t.cutNumber(word)
	if err != nil {
		return err
	}
	switch word = trimMarks(word); {
	case word == "":
		t.readGlyph(ending)
		return nil
	case slices.Contains(fillers, word):
		return nil
	case slices.Contains(starts, word):
		return t.setBeforeMoves(startHeader, word, "record.second.late-start")
	case t.isColour(word):
		t.next.by = word
		return nil
	case word == "resign":
		return t.readResult(resignation)
	case t.isResult(word):
		return t.readResult(word)
	}
	return t.readMoves(word + ending)
}

func (t *importer) readParenthesis(word string) error {
	switch {
	case t.next.number != 0:
		return message.New("record.number.no-move", "number", t.next.number)
	case t.next.by != "":
		return errNotAMove
	case word == "(":
		return t.openVariation()
	}
	return t.closeVariation()
}

// readGlyph finds the last move's glyph among some marks. "!!!" says no more than "!!".
func (t *importer) readGlyph(text string) {
	if glyph, _ := cutGlyph(text[len(upTo(text, "!?")):]); glyph != "" && t.hasMove() && t.next == (move{}) {
		t.glyph(t.here(), glyph[:min(len(glyph), 2)])
	}
}

// cutTurnNumber splits a word after the turn number that it begins with, if it does.
func (v vocabulary) cutTurnNumber(word string) (n int, rest string, ok bool) {
	digits, rest := cutDigits(word)
	n, ok = game.ParseCount(digits)
	ok = ok && !v.isScore(trimMarks(word)) && (rest == "" || strings.IndexAny(rest, ".):-") == 0)
	return n, strings.TrimLeft(rest, ".):-"), ok
}

// cutNumber reads the turn number that a word may begin with, and returns the rest.
func (t *importer) cutNumber(word string) (string, error) {
	n, rest, ok := t.cutTurnNumber(word)
	if !ok {
		return word, nil
	}
	switch {
	case t.next.number != 0:
		return "", message.New("record.number.no-move", "number", t.next.number)
	case n == 0:
		return "", message.New("record.number.zero")
	}
	t.next.number, t.next.bare = n, strings.TrimFunc(word, isDigit) == ""
	return rest, nil
}

func (t *importer) setBeforeMoves(name, value, tooLate string) error {
	if t.begun() {
		return message.New(tooLate)
	}
	return t.set(name, value)
}

// readResult reads a result's last word, as in "13-12", "resign" or "blue wins".
func (t *importer) readResult(word string) error {
	result := strings.TrimSpace(t.next.by + " " + word)
	t.next = move{}
	if t.open > 0 { // which says nothing of how the game ended
		t.comment(t.here(), result)
		return nil
	}
	t.ended = true
	return t.claim(result)
}

// readMoves reads one pair of dots, or any number of line names, each perhaps
// with a glyph. It keeps the moves before a fault, so that the error can number it.
func (t *importer) readMoves(word string) error {
	for first := true; word != "" && !t.full(); first = false {
		moves, rest, err := cutMoves(word)
		if err != nil && !first {
			t.culprit, _ = cutNumbered(word)
		}
		if err == nil {
			err = t.addMoves(moves)
		}
		if err != nil {
			return err
		}
		if word = strings.TrimLeft(rest, marks); word != "" {
			_, word = cutGlyph(rest)
		}
		t.readGlyph(rest[:len(rest)-len(word)])
		if word == rest && word != "" && !t.full() {
			t.culprit, _ = cutNumbered(rest)
			return errNotAMove
		}
	}
	return nil
}

// cutMoves splits a word after the pair of dots or the names that it begins with.
func cutMoves(word string) (moves []move, rest string, err error) {
	names, rest := cutNames(word)
	if len(names) == 0 {
		return nil, "", errNotAMove
	}
	if len(names) > 1 || !strings.HasPrefix(rest, "-") || strings.TrimLeft(rest, marks) == "" {
		for _, name := range names {
			moves = append(moves, move{line: name})
		}
		return moves, rest, nil
	}
	pair := strings.TrimRight(word, marks)
	a, okA := parseDot(names[0])
	b, okB := parseDot(strings.TrimLeft(pair[len(names[0]):], "-"))
	switch {
	case !okA || !okB:
		return nil, "", errNotAMove
	case !neighbours(a, b):
		return nil, "", errNotNeighbours
	}
	return []move{{line: lineBetween(a, b), dots: pair}}, word[len(pair):], nil
}

// addMoves gives the first of some moves all that was said before it.
func (t *importer) addMoves(moves []move) error {
	first := &moves[0]
	first.by, first.number, first.bare = t.next.by, t.next.number, t.next.bare
	first.newRow, first.apart = len(t.moves) == t.rowMoves, t.standsApart(len(moves))
	if t.next = (move{}); t.ended && t.open == 0 {
		return message.New("record.second.after-result")
	}
	for _, m := range moves {
		if err := t.add(m); err != nil {
			return err
		}
	}
	return nil
}

var errNotNeighbours = message.New("record.dots.not-neighbours")

func neighbours(a, b dot) bool { return (a.x-b.x)*(a.x-b.x)+(a.y-b.y)*(a.y-b.y) == 1 }

// A dot is a corner of a box, counted from 0 at the bottom left.
type dot struct{ x, y int }

func parseDot(name string) (dot, bool) {
	if len(cells(name)) != 1 {
		return dot{}, false
	}
	row, ok := game.ParseCount(name[1:])
	return dot{int(name[0] - 'a'), min(row, 1000) - 1}, ok
}

// lineBetween names the line that joins two neighbouring dots. Whether it is on
// the board is for the rules to say.
func lineBetween(a, b dot) string {
	return fmt.Sprintf("%c%d", 'a'+rune(min(a.x+b.x, 'z'-'a')), a.y+b.y+1)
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
