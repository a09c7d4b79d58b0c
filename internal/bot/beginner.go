package bot

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// How often, in a hundred turns, Beginner does each thing. Together they set its strength.
const (
	seesNearBox   = 98 // one beside the last line
	seesFarBox    = 70
	seesThirdSide = 33
	followsLast   = 35 // draws next to the last line
	followsOwn    = 55 // draws next to its own last line; on the turns that remain, it starts somewhere new
)

// beginner plays as a small child does. It looks where the pencil has just been,
// likes to build squares, and only sometimes notices what a line gives away.
type beginner struct{ rng *rand.Rand }

func (b beginner) Move(_ context.Context, p *game.Position) game.Line { return b.follow(p, nil) }

func (b beginner) follow(p *game.Position, moves []game.Move) game.Line {
	if seen := b.boxesSeen(p, moves); len(seen) > 0 {
		return pick(b.rng, seen)
	}
	lines := prefer(p.FreeLines(), func(l game.Line) bool { return !p.Captures(l) })
	if b.does(seesThirdSide) {
		lines = prefer(lines, p.Safe)
	}
	if from, ok := b.lookAt(p.Turn(), moves); ok {
		lines = cheapest(lines, func(l game.Line) int { return gap(p.Size(), from, l) })
		lines = prefer(lines, func(l game.Line) bool { return shareBox(p.Size(), from, l) })
	}
	return pick(b.rng, lines)
}

// boxesSeen lists the captures that it notices. Before any move it looks all over the board.
func (b beginner) boxesSeen(p *game.Position, moves []game.Move) []game.Line {
	captures := p.CapturingLines()
	near := keep(captures, func(l game.Line) bool {
		return len(moves) == 0 || shareBox(p.Size(), moves[len(moves)-1].Line, l)
	})
	switch {
	case len(near) > 0 && b.does(seesNearBox):
		return near
	case len(near) == 0 && b.does(seesFarBox):
		return captures
	}
	return nil
}

// lookAt chooses the line to draw next to, if any.
func (b beginner) lookAt(me game.Colour, moves []game.Move) (game.Line, bool) {
	roll := b.rng.IntN(100)
	for _, m := range slices.Backward(moves) {
		if roll < followsLast || roll < followsLast+followsOwn && m.By == me {
			return m.Line, true
		}
	}
	return 0, false
}

func (b beginner) does(percent int) bool { return b.rng.IntN(100) < percent }

// gap counts the steps along the grid from one line's nearer dot to the other's: 0 if they share a dot.
func gap(s game.Size, a, b game.Line) int {
	ax, ay := s.LineXY(a)
	bx, by := s.LineXY(b)
	// An odd coordinate is the middle of a line, which reaches one further each way.
	along := func(i, j int) int { return max(0, max(i-j, j-i)-i%2-j%2) }
	return (along(ax, bx) + along(ay, by)) / 2
}

func shareBox(s game.Size, a, b game.Line) bool {
	as, bs := s.Beside(a), s.Beside(b)
	return slices.ContainsFunc(as[:], func(box game.Box) bool { return box != game.Outside && slices.Contains(bs[:], box) })
}

func keep(lines []game.Line, ok func(game.Line) bool) []game.Line {
	return slices.DeleteFunc(slices.Clone(lines), func(l game.Line) bool { return !ok(l) })
}

// prefer keeps the lines that are ok, or all if none is.
func prefer(lines []game.Line, ok func(game.Line) bool) []game.Line {
	if kept := keep(lines, ok); len(kept) > 0 {
		return kept
	}
	return lines
}
