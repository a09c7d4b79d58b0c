package record

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// This file finds where a second game begins. A sure sign of one is an error. A
// mere break in the layout is a note, since one game may be laid out so too.

const oneGame = "a file holds one game"

var errSecondGame = errors.New("a second game begins here; " + oneGame)

// A beginning is how surely some text begins a game.
type beginning int

const (
	noGame     beginning = iota
	bareMoves            // which could as well continue a game
	titledGame           // the same under a line of text, which could be a remark
	ownGame              // with a size, headers or turn 1, or as JSON or a link
)

// beginningOf reads text as far as its first move.
func beginningOf(text string) beginning {
	if holdsGame(upTo(strings.TrimLeftFunc(text, isRule), " \t\n")) {
		return ownGame
	}
	t := textReader{draft: &draft{}, rest: text}
	switch isJSON, err := t.readUntil(func() bool { return len(t.moves) > 0 }); {
	case isJSON, t.headers[formatHeader] != "":
		return ownGame
	case err != nil, len(t.moves) == 0:
		return noGame
	case len(t.headers) > 0, t.moves[0].number == 1:
		return ownGame
	case t.titles > 0:
		return titledGame
	}
	return bareMoves
}

// blameSecondGame gives the true cause of an error at the start of a line that
// would be right as the start of a game.
func (t *textReader) blameSecondGame(err error) error {
	if t.rowMoves == 0 || len(t.moves) > t.rowMoves {
		return err
	}
	switch begins := beginningOf(t.rowText); {
	case begins == ownGame, begins != noGame && t.ended:
		return fmt.Errorf("after move %d, %w", t.rowMoves, errSecondGame)
	case begins == titledGame:
		return fmt.Errorf("%w; if it is a second game's title, %s", err, oneGame)
	}
	return err
}

// restartsAt reports whether the turn numbers go back to 1 at a move, and do not
// then go on as before, as they would after a slip for 11.
func (d *draft) restartsAt(i int) bool {
	if i == 0 || d.moves[i].number != 1 {
		return false
	}
	highest := slices.MaxFunc(d.moves[:i], func(a, b move) int { return a.number - b.number }).number
	// Markdown lets every item be numbered 1, and after moves without numbers a lone 1 may be a slip.
	if highest == 1 || highest == 0 && d.moves[i].bare {
		return false
	}
	for _, m := range d.moves[i+1:] {
		if m.number != 0 {
			return m.number <= 2
		}
	}
	return d.moves[i].newRow
}

// isGap reports whether a line is blank, or a rule such as "-----".
func isGap(row string) bool { return strings.TrimLeftFunc(row, isRule) == "" }

func isRule(r rune) bool { return isBlank(r) || strings.ContainsRune("-=*", foldRune(r)) }

// standsApart reports whether the next word, of so many moves, has nothing but
// its place to join it to the moves before: it follows a gap, or is a move
// string on a new line.
func (t *textReader) standsApart(moves int) bool {
	const shortestString = 3
	gap, opensRow := t.gap, len(t.moves) == t.rowMoves
	t.gap = false
	return len(t.moves) > 0 && t.next.number <= 1 && (gap || opensRow && moves >= shortestString)
}

// doubtOneGame says where among the first n moves a second game could begin, if anywhere.
func (d *draft) doubtOneGame(n int) string {
	i := slices.IndexFunc(d.moves[:n], func(m move) bool { return m.apart })
	if i < 0 {
		return ""
	}
	return fmt.Sprintf("the text breaks before %s; if a second game begins there, %s", d.place(i), oneGame)
}

// suspectSecondGame adds to the error for the move that g cannot take.
func (d *draft) suspectSecondGame(err error, g *game.Game) error {
	if g.Position().Over() {
		return fmt.Errorf("%w; the game is over by then, and %s", err, oneGame)
	}
	if doubt := d.doubtOneGame(len(g.Moves()) + 1); doubt != "" {
		return fmt.Errorf("%w; %s", err, doubt)
	}
	return err
}
