// Package game holds the rules of Dots and Boxes, for two, three or four players.
//
// A size is columns by rows of boxes, from "1x1" to "12x12". Lines and boxes
// are named by their midpoints, with letters from the left and numbers from the
// bottom. On "2x1":
//
//	3   +  b3  +  d3  +
//	2   a2 b2  c2 d2  e2      b2 and d2 are boxes
//	1   +  b1  +  d1  +
//
// A move is one line. Whoever finishes a box owns it and moves again.
package game

import (
	"errors"
	"fmt"

	rules "github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/bridge"
)

func init() {
	bridge.Inner = func(g any) *rules.Game { return g.(Game).inner }
	bridge.Public = func(g *rules.Game) any { return Game{inner: g} }
}

// A Colour is one of the players, or Nobody.
type Colour string

// The players, in the order of their turns. Most games have only Blue and Red.
const (
	Blue   Colour = "blue"
	Red    Colour = "red"
	Green  Colour = "green"
	Orange Colour = "orange"
	Nobody Colour = ""
)

func colourOf(c rules.Colour) Colour { return [...]Colour{Blue, Red, Green, Orange, Nobody}[c] }

// A Game is a set-up and the moves played since. It never changes: [Game.Play]
// returns another. So it may be copied, kept and used by several goroutines at
// once, and each slice or map that it returns is the caller's own.
//
// The zero Game has no board and no players, and is over.
type Game struct {
	_     [0]func() // == would not tell whether two games are alike
	inner *rules.Game
}

var errZero = errors.New("the zero Game has no board: make one with game.New")

// plain keeps only an error's words, as its type is internal.
func plain(err error) error { return errors.New(err.Error()) }

// New starts a game for two on an empty board, and plays any moves.
func New(size string, moves ...string) (Game, error) {
	g, err := Setup{Size: size}.Game()
	if err == nil {
		g, err = g.Play(moves...)
	}
	if err != nil {
		return Game{}, err
	}
	return g, nil
}

// Play returns the game after some more moves. If one is illegal, it returns
// the game as it was, and an error that names the move and the cause.
func (g Game) Play(moves ...string) (Game, error) {
	if g.inner == nil {
		return g, errZero
	}
	next := g.inner.Clone()
	for _, name := range moves {
		if err := next.PlayNamed(name); err != nil {
			return g, plain(err)
		}
	}
	return Game{inner: next}, nil
}

// At returns the game with only its first n moves. If it has no such move, it
// returns the game as it was, and an error.
func (g Game) At(n int) (Game, error) {
	if g.inner == nil {
		return g, errZero
	}
	if played := len(g.inner.Moves()); n < 0 || n > played {
		return g, fmt.Errorf("move %d: choose from 0 to %d", n, played)
	}
	return Game{inner: g.inner.Rewound(n)}, nil
}

// Size returns the board's width and height in boxes.
func (g Game) Size() (cols, rows int) {
	if g.inner == nil {
		return 0, 0
	}
	return g.inner.Size().Cols, g.inner.Size().Rows
}

// Moves lists the lines played, in order.
func (g Game) Moves() []string {
	if g.inner == nil {
		return nil
	}
	return g.inner.Size().LineNames(g.inner.Lines())
}

// Free lists the lines that may be played, row by row from the bottom left.
func (g Game) Free() []string { return g.lines((*rules.Position).FreeLines) }

// Drawn lists the lines on the board, the set-up's too, in the order of [Game.Free].
func (g Game) Drawn() []string { return g.lines((*rules.Position).DrawnLines) }

func (g Game) lines(list func(*rules.Position) []rules.Line) []string {
	if g.inner == nil {
		return nil
	}
	return g.inner.Size().LineNames(list(g.inner.Position()))
}

// Over reports whether every line is drawn.
func (g Game) Over() bool { return g.inner == nil || g.inner.Position().Over() }

// Turn returns the player to move, or Nobody once the game is over.
func (g Game) Turn() Colour {
	if g.Over() {
		return Nobody
	}
	return colourOf(g.inner.Position().Turn())
}

// Score returns how many boxes a player owns. It is 0 for one who does not play.
func (g Game) Score(c Colour) int {
	if g.inner != nil {
		for _, player := range rules.Colours(g.inner.Players()) {
			if colourOf(player) == c {
				return g.inner.Position().Score(player)
			}
		}
	}
	return 0
}

// Owner returns who owns a box. It is Nobody for a name that is no box's.
func (g Game) Owner(box string) Colour {
	if g.inner == nil {
		return Nobody
	}
	b, err := g.inner.Size().ParseBox(box)
	if err != nil {
		return Nobody
	}
	return colourOf(g.inner.Position().Owner(b))
}

// Winner returns who has won. It is Nobody until the game is over, and if first
// place is shared.
func (g Game) Winner() Colour {
	if g.inner == nil || !g.Over() {
		return Nobody
	}
	return colourOf(g.inner.Position().Leader())
}
