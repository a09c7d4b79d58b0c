package record

import (
	"fmt"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
)

var errNotAMove = message.New("record.move.not-a-move")

// readWords reads a stretch of notation: a size, a start, turn numbers,
// colours, moves and a result.
func (t *importer) readWords(text string) error {
	for word := range strings.FieldsSeq(strings.ReplaceAll(fold(text), ":", ": ")) {
		if t.full() {
			break
		}
		t.culprit = word
		if err := t.readWord(word); err != nil {
			return game.AtMove(len(t.moves)+1, message.Word(t.culprit), err)
		}
	}
	return nil
}

// trimMarks removes the punctuation and the marks of praise or blame around a word.
func trimMarks(word string) string { return strings.Trim(word, ".:!?*+-#=") }

func (t *importer) readWord(word string) error {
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
	switch word = trimMarks(word); word {
	case "", "size", "start", "turn", "move", "moves":
		return nil
	case "american", "icelandic", "swedish":
		return t.setBeforeMoves(startHeader, word, "record.second.late-start")
	case "blue", "red":
		t.next.by = word
		return nil
	case "resign", resignation:
		return t.readResult(resignation)
	}
	if word == "wins" || isScore(word) || outcomeNamed(word) != "" {
		return t.readResult(word)
	}
	return t.readMoves(word)
}

// cutNumber reads the turn number that a word may begin with, and returns the rest.
func (t *importer) cutNumber(word string) (string, error) {
	digits, rest := cutDigits(word)
	n, ok := game.ParseCount(digits)
	if !ok || isScore(trimMarks(word)) || rest != "" && strings.IndexAny(rest, ".):-") != 0 {
		return word, nil
	}
	switch {
	case t.next.number != 0:
		return "", message.New("record.number.no-move", "number", t.next.number)
	case n == 0:
		return "", message.New("record.number.zero")
	}
	t.next.number, t.next.bare = n, rest == ""
	return strings.TrimLeft(rest, ".):-"), nil
}

func (t *importer) setBeforeMoves(name, value, tooLate string) error {
	if len(t.moves) > 0 {
		return message.New(tooLate)
	}
	return t.set(name, value)
}

// readResult reads a result's last word, as in "13-12", "resign" or "blue wins".
func (t *importer) readResult(word string) error {
	result := strings.TrimSpace(t.next.by + " " + word)
	t.next, t.ended = move{}, true
	return t.claim(result)
}

// readMoves reads one pair of dots, or any number of line names. It keeps the
// moves before a fault, so that the error can number it.
func (t *importer) readMoves(word string) error {
	var moves []move
	names, rest := cutNames(word)
	for _, name := range names {
		moves = append(moves, move{line: name})
	}
	if len(names) == 1 && strings.HasPrefix(rest, "-") {
		a, okA := parseDot(names[0])
		b, okB := parseDot(strings.TrimLeft(rest, "-"))
		switch dx, dy := a.x-b.x, a.y-b.y; {
		case !okA || !okB:
			return errNotAMove
		case dx*dx+dy*dy != 1:
			return message.New("record.dots.not-neighbours")
		}
		moves, rest = []move{{line: lineBetween(a, b), dots: word}}, ""
	}
	switch {
	case len(moves) == 0:
		return errNotAMove
	case t.ended:
		return message.New("record.second.after-result")
	}
	first := &moves[0]
	first.by, first.number, first.bare = t.next.by, t.next.number, t.next.bare
	first.newRow, first.apart = len(t.moves) == t.rowMoves, t.standsApart(len(moves))
	t.moves, t.next = append(t.moves, moves...), move{}
	if rest != "" && !t.full() {
		t.culprit, _ = cutNumbered(rest)
		return errNotAMove
	}
	return nil
}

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
