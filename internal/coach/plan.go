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

// playOn follows a first line with best lines, until one ends the plan or the game.
func playOn(ctx context.Context, solver *solve.Solver, p *game.Position, first game.Line, ends func(*game.Position, game.Line) bool) (plan, error) {
	pl := plan{[]game.Line{first}, p}
	for !ends(pl.at, pl.last()) && pl.at.LinesLeft() > 1 {
		next := pl.at.After(pl.last())
		l, err := BestLine(ctx, solver, next)
		if err != nil {
			return pl, err
		}
		pl = plan{append(pl.lines, l), next}
	}
	return pl, nil
}

// BestPlay returns one way for both players to finish the game perfectly.
func BestPlay(ctx context.Context, solver *solve.Solver, p *game.Position) ([]game.Line, error) {
	if p.Over() {
		return nil, nil
	}
	first, err := BestLine(ctx, solver, p)
	if err != nil {
		return nil, err
	}
	pl, err := playOn(ctx, solver, p, first, func(*game.Position, game.Line) bool { return false })
	return pl.lines, err
}

// planTurn plays to the end of the mover's turn.
func planTurn(ctx context.Context, solver *solve.Solver, p *game.Position, first game.Line) (plan, error) {
	return playOn(ctx, solver, p, first, func(p *game.Position, l game.Line) bool { return !p.Captures(l) })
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
	pl, err := playOn(ctx, solver, p, first, opensLong)
	f := fight{pl, game.Nobody}
	if err != nil || !opensLong(f.at, f.last()) {
		return f, err
	}
	even, err := solver.LineReaches(ctx, f.at, f.last(), f.at.Lead())
	if !even {
		f.winner = f.at.Turn().Other()
	}
	return f, err
}

// openedBy reports whether a player opens the first long chain or loop.
func (f fight) openedBy(c game.Colour) bool { return opensLong(f.at, f.last()) && f.at.Turn() == c }

// shape tells whether the last line opens a "loop" or a "chain".
func (f fight) shape() string {
	if k, _ := chains.Of(f.at).ComponentOf(f.last()); k.Loop {
		return "loop"
	}
	return "chain"
}

// giftsBy counts the short chains that a player opens after the first line, which is drawn in p.
func (f fight) giftsBy(p *game.Position, c game.Colour) (n int) {
	for i, l := range f.lines[:len(f.lines)-1] {
		if i > 0 && p.Turn() == c && p.Offered() == 0 && !p.Safe(l) {
			n++
		}
		p = p.After(l)
	}
	return n
}

func opensLong(p *game.Position, l game.Line) bool {
	k, _ := chains.Of(p).ComponentOf(l)
	return k.Loop || k.LongChain()
}

// onlyLong reports whether every free line opens a long chain or a loop.
func onlyLong(p *game.Position) bool {
	for _, k := range chains.Of(p) {
		if !k.Loop && !k.LongChain() {
			return false
		}
	}
	return !p.Over() && len(p.SafeLines()) == 0
}
