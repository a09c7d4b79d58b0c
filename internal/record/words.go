package record

import (
	"errors"
	"fmt"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// readWords reads a stretch of notation: a size, a start, turn numbers,
// colours, moves and a result.
func (t *textReader) readWords(text string) error {
	for word := range strings.FieldsSeq(strings.ReplaceAll(fold(text), ":", ": ")) {
		if t.full() {
			break
		}
		if err := t.readWord(word); err != nil {
			if inRun, ok := errors.AsType[*runError](err); ok {
				word = inRun.part
			}
			return fmt.Errorf("move %d, %s: %w", len(t.moves)+1, shown(word), err)
		}
	}
	return nil
}

// shown is a user's word as a message repeats it: bare if plain, else quoted.
func shown(word string) string {
	word = clip(word)
	if quoted := fmt.Sprintf("%q", word); quoted[1:len(quoted)-1] != word {
		return quoted
	}
	return word
}

// trimMarks removes the punctuation and the marks of praise or blame around a word.
func trimMarks(word string) string { return strings.Trim(word, ".:!?*+-#=") }

func (t *textReader) readWord(word string) error {
	if size, rest := cutSize(trimMarks(word)); size != "" {
		if err := t.setBeforeMoves(sizeHeader, size); err != nil {
			return err
		}
		word = rest
	}
	word, err := t.cutNumber(word)
	if err != nil {
		return err
	}
	word = trimMarks(word)
	switch {
	case word == "", word == "size", word == "start", word == "turn", word == "move", word == "moves":
		return nil
	case word == game.American.String(), word == game.Icelandic.String(), word == game.Swedish.String():
		return t.setBeforeMoves(startHeader, word)
	case word == "blue" || word == "red":
		t.next.by = word
		return nil
	case word == "resign", word == resignation, word == "wins", isScore(word), winnerNamed(word) != "":
		return t.readResult(word)
	}
	return t.readMoves(word)
}

// cutNumber reads the turn number that a word may begin with, and returns the rest.
func (t *textReader) cutNumber(word string) (string, error) {
	digits, rest := cutDigits(word)
	n, ok := number(digits)
	if !ok || isScore(trimMarks(word)) || rest != "" && strings.IndexAny(rest, ".):-") != 0 {
		return word, nil
	}
	switch {
	case t.next.number != 0:
		return "", fmt.Errorf("no move follows the number %d", t.next.number)
	case n == 0:
		return "", errors.New("turns are numbered from 1")
	}
	t.next.number, t.next.bare = n, rest == ""
	return strings.TrimLeft(rest, ".):-"), nil
}

func (t *textReader) setBeforeMoves(name, value string) error {
	if len(t.moves) > 0 {
		return fmt.Errorf("the %s comes before the moves, and %s", strings.ToLower(name), oneGame)
	}
	return t.set(name, value)
}

// readResult reads a result's last word, as in "13-12", "resign" or "blue wins".
func (t *textReader) readResult(word string) error {
	if word == "resign" {
		word = resignation
	}
	result := strings.TrimSpace(t.next.by + " " + word)
	t.next, t.ended = move{}, true
	return t.claim(result)
}

// A runError is a fault in one part of a word of several moves.
type runError struct {
	error
	part string
}

func (t *textReader) readMoves(word string) error {
	moves, wrong, err := parseMoves(word)
	switch {
	case len(moves) == 0:
		return err
	case t.ended:
		return errors.New("it stands after the result, and " + oneGame)
	}
	first := &moves[0]
	first.by, first.number, first.bare = t.next.by, t.next.number, t.next.bare
	first.newRow, first.apart = len(t.moves) == t.rowMoves, t.standsApart(len(moves))
	t.moves, t.next = append(t.moves, moves...), move{}
	if err != nil && !t.full() {
		return &runError{err, wrong}
	}
	return nil
}
