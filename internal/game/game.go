package game

import (
	"fmt"
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/message"
)

// A Game is a set-up and the lines played since. Score, turn and owners all
// follow from those two.
type Game struct {
	setup      Setup
	first, now Position
	moves      []Move
}

// A Move is one line played, with who drew it and the boxes that it won.
type Move struct {
	Line Line
	By   Colour
	Won  []Box
}

// Setup returns what stood before the first move.
func (g *Game) Setup() Setup { return g.setup }

// Players returns how many play.
func (g *Game) Players() int { return g.first.Players() }

// Size returns the board's size.
func (g *Game) Size() Size { return g.setup.Size }

// Moves returns the moves so far. The caller must not change them.
func (g *Game) Moves() []Move { return g.moves }

// Lines returns the lines played so far.
func (g *Game) Lines() []Line {
	lines := make([]Line, len(g.moves))
	for i, m := range g.moves {
		lines[i] = m.Line
	}
	return lines
}

// Position returns a copy of the position now.
func (g *Game) Position() *Position {
	p := g.now
	return &p
}

// At returns a copy of the position after the first n moves.
func (g *Game) At(n int) *Position {
	p := g.first
	for _, m := range g.moves[:n] {
		p.Play(m.Line)
	}
	return &p
}

// Play draws a line for the player to move. An error names the move and the
// cause, and leaves the game as it was.
func (g *Game) Play(l Line) error {
	size, number := g.Size(), len(g.moves)+1
	if l < 0 || int(l) >= size.Lines() {
		return fmt.Errorf("move %d: %s has no line number %d", number, size, l)
	}
	if err := g.CheckFree(l); err != nil {
		return AtMove(number, size.LineName(l), err)
	}
	m := Move{Line: l, By: g.now.Turn()}
	for _, b := range size.Beside(l) {
		if g.now.FreeSides(b) == 1 {
			m.Won = append(m.Won, b)
		}
	}
	g.now.Play(l)
	g.moves = append(g.moves, m)
	return nil
}

// PlayNamed is Play for a line's name.
func (g *Game) PlayNamed(name string) error {
	l, err := g.Size().ParseLine(name)
	if err != nil {
		return AtMove(len(g.moves)+1, message.Word(name), err)
	}
	return g.Play(l)
}

// CheckFree says when a line was drawn, if it was.
func (g *Game) CheckFree(l Line) error {
	switch {
	case g.first.Drawn(l):
		return message.New("game.drawn-at-start")
	case g.now.Drawn(l):
		return message.New("game.drawn-at-move", "number", slices.Index(g.Lines(), l)+1)
	}
	return nil
}

// AtMove puts a move's number, and the move as it was written, before a fault in it.
func AtMove(number int, written string, cause error) *message.Message {
	return message.New("game.at-move", "number", number, "move", written, "cause", cause)
}

// Rewound returns a new game with only the first n moves of this one.
func (g *Game) Rewound(n int) *Game {
	return &Game{setup: g.setup, first: g.first, now: *g.At(n), moves: slices.Clone(g.moves[:n])}
}

// Clone returns a copy that can be played on, leaving this game as it is.
func (g *Game) Clone() *Game {
	clone := *g
	clone.moves = slices.Clip(g.moves) // moves are only ever appended, which now copies them
	return &clone
}
