// Package bot holds the computer's players: the three classic levels, and Master.
package bot

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/solve"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// A Player chooses one line in an unfinished position. It always returns a free
// line: when ctx ends, the best that it has found.
type Player interface {
	Move(ctx context.Context, p *game.Position) game.Line
}

// A Level is one of the computer's players.
type Level int

// The levels, weakest first.
const (
	Easy Level = iota
	Hard
	Expert
	Master
)

// Levels lists the levels, weakest first.
func Levels() []Level { return []Level{Easy, Hard, Expert, Master} }

func (l Level) String() string { return string(wire.Levels[l]) }

// Searches reports whether the level's player uses its solver.
func (l Level) Searches() bool { return l == Master }

// ParseLevel reads a level's name, in either case.
func ParseLevel(name string) (Level, error) {
	for _, l := range Levels() {
		if strings.EqualFold(name, l.String()) {
			return l, nil
		}
	}
	return Easy, fmt.Errorf("level %.24q: choose easy, hard, expert or master", name)
}

// New returns a level's player, which breaks ties with rng. Only a level that Searches needs a solver.
func New(level Level, rng *rand.Rand, solver *solve.Solver) Player {
	switch level {
	case Easy:
		return easy{rng}
	case Hard:
		return hard{rng}
	case Expert:
		return expert{rng}
	}
	return NewMaster(DefaultStrength, rng, solver)
}

func pick(rng *rand.Rand, lines []game.Line) game.Line { return lines[rng.IntN(len(lines))] }

// cheapest keeps the lines of the least cost.
func cheapest(lines []game.Line, cost func(game.Line) int) (best []game.Line) {
	var least int
	for _, l := range lines {
		switch c := cost(l); {
		case len(best) == 0 || c < least:
			best, least = append(best[:0], l), c
		case c == least:
			best = append(best, l)
		}
	}
	return best
}
