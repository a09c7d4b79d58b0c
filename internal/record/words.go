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
	for word := range strings.FieldsSeq(fold(text)) {
		if t.full() {
			break
		}
		if err := t.readWord(word); err != nil {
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
	word, err := t.cutNumber(word)
	if err != nil {
		return err
	}
	word = trimMarks(word)
	_, notStart := game.ParseStart(word)
	switch {
	case word == "", word == "size", word == "start", word == "turn", word == "move", word == "moves":
		return nil
	case isSize(word):
		return t.setBeforeMoves(sizeHeader, word)
	case notStart == nil:
		return t.setBeforeMoves(startHeader, word)
	case word == "blue" || word == "red":
		t.next.by = word
		return nil
	case word == "resign" || word == "resigns" || word == "wins" && t.next.by != "":
		return t.readEnding(word)
	case isScore(word) || winnerNamed(word) != "":
		return t.readScore(word)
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
		return fmt.Errorf("the %s comes before the moves, and a file holds one game", strings.ToLower(name))
	}
	return t.set(name, value)
}

// readEnding reads "resign", "red resigns" or "blue wins".
func (t *textReader) readEnding(verb string) error {
	by := t.next.by
	t.next, t.ended = move{}, true
	if by == "" {
		t.resigned = true
		return nil
	}
	return t.set(resultHeader, by+" "+strings.TrimSuffix(verb, "s")+"s")
}

// readScore reads a result after the moves. With an earlier one that says the
// same in another way, both are checked.
func (t *textReader) readScore(word string) error {
	t.ended = true
	if said := t.headers[resultHeader]; winnerNamed(said) != "" && isScore(word) {
		t.headers[resultHeader] += " " + word
		return nil
	}
	return t.set(resultHeader, word)
}

func (t *textReader) readMoves(word string) error {
	moves, err := parseMoves(word)
	if err != nil {
		return err
	}
	if t.ended {
		return errors.New("it stands after the result")
	}
	moves[0].by, moves[0].number, moves[0].bare = t.next.by, t.next.number, t.next.bare
	t.moves, t.next = append(t.moves, moves...), move{}
	return nil
}
