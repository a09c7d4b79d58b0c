package coach

import (
	"context"
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/bot"
	"github.com/dotsboxes/dotsboxes/internal/chains"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/solve"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// BadHabit returns which of a beginner's three bad habits a free line shows, or
// "" if none: it leaves a box, gives one away while a line is safe, or gives more
// than it must. It takes no search, so the line may yet be best.
func BadHabit(p *game.Position, l game.Line) wire.MistakeKind {
	switch natural := bot.HardLines(p)[0]; {
	case p.Captures(l) || isDoubleCross(p, l):
	case p.Captures(natural):
		return wire.MistakeLeftBoxes
	case p.Safe(natural) && !p.Safe(l):
		return wire.MistakeGaveBoxesAway
	case chains.Gives(p, l) > chains.Gives(p, natural):
		return wire.MistakeWrongChain
	}
	return ""
}

// checkHabit forgets the habit if keeping to a good one would have done no better.
func (m *Mistake) checkHabit(ctx context.Context, solver *solve.Solver, p *game.Position) error {
	natural := bot.HardLines(p)
	if m.Habit == "" || slices.Contains(natural, m.Better) {
		return nil
	}
	for _, l := range natural {
		if better, err := solver.LineReaches(ctx, p, l, m.After+1); better || err != nil {
			return err
		}
	}
	m.Habit = ""
	return nil
}

// LeavingLines lists the lines that leave a box on offer, and are no double-cross.
func LeavingLines(p *game.Position) []game.Line {
	if p.Offered() == 0 {
		return nil
	}
	return slices.DeleteFunc(p.FreeLines(), func(l game.Line) bool { return p.Captures(l) || isDoubleCross(p, l) })
}
