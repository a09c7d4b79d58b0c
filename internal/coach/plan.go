package coach

import (
	"context"

	"github.com/dotsboxes/dotsboxes/internal/chains"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// A plan is a line and the best play that follows, as far as some turning point.
type plan struct {
	lines []game.Line
	at    *game.Position // where the last of the lines is drawn
}

func (pl plan) last() game.Line { return pl.lines[len(pl.lines)-1] }

// planTurn plays to the end of the mover's turn.
func planTurn(ctx context.Context, solver *solve.Solver, p *game.Position, first game.Line) (plan, error) {
	lines, at, err := playOn(ctx, solver, p, first, func(p *game.Position, l game.Line) bool { return !p.Captures(l) })
	return plan{lines, at}, err
}

// endsInDoubleCross reports whether a turn ends in a double-cross.
func (pl plan) endsInDoubleCross() bool { return isDoubleCross(pl.at, pl.last()) }

// gives returns how many boxes the last line gives away.
func (pl plan) gives() int { return chains.Gives(pl.at, pl.last()) }

// A fight is how best play settles control: the player who opens the first long
// chain or loop has lost it.
type fight struct {
	plan
	// winner is Nobody if nothing long is opened, or if its opener still gets
	// half the boxes that are left, so that control was worth nothing.
	winner game.Colour
}

// planFight plays until a long chain or a loop is opened.
func planFight(ctx context.Context, solver *solve.Solver, p *game.Position, first game.Line) (fight, error) {
	lines, at, err := playOn(ctx, solver, p, first, opensLong)
	f := fight{plan{lines, at}, game.Nobody}
	if err != nil || !opensLong(at, f.last()) {
		return f, err
	}
	even, err := solver.LineReaches(ctx, at, f.last(), at.Lead())
	if !even {
		f.winner = at.Turn().Other()
	}
	return f, err
}

func opensLong(p *game.Position, l game.Line) bool {
	k, _ := chains.Of(p).ComponentOf(l)
	return k.Loop || k.LongChain()
}

// onlyLong reports whether every free line opens a long chain or a loop.
func onlyLong(p *game.Position) bool {
	for _, k := range chains.Of(p).Components {
		if !k.Loop && !k.LongChain() {
			return false
		}
	}
	return !p.Over() && len(p.SafeLines()) == 0
}
