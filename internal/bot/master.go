package bot

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/graph"
	"github.com/dotsboxes/dotsboxes/internal/mcts"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

const (
	// Above this complexity, and with more safe lines than these, no search tells one
	// safe line from another, so Master draws one at once.
	openingComplexity = 48
	openingSafe       = 12
	// provableComplexity is where a proof within seconds stops being likely.
	provableComplexity = 40
	// windDown is the time kept for ending a search and answering.
	windDown = 2 * time.Millisecond
)

// master plays perfectly where it can solve, and by MCTS before that. It thinks
// until its context's deadline, or for its level's Time if there is none.
type master struct {
	level  Level
	rng    *rand.Rand
	solver *solve.Solver
}

func (m *master) Move(ctx context.Context, p *game.Position) game.Line {
	deadline, ok := ctx.Deadline()
	if !ok {
		deadline = time.Now().Add(m.level.Time())
	}
	ctx, cancel := context.WithDeadline(ctx, deadline.Add(-windDown))
	defer cancel()

	g, o, fits := graph.Reduce(p)
	safe := p.SafeLines()
	switch {
	case o.Boxes > 0 && !o.Now:
		return o.Take
	case !fits || g.Complexity() > m.level.horizon():
		return expert{m.rng}.Move(ctx, p)
	case o.Now:
		return m.compare(ctx, p, &g, []game.Line{o.Take, o.DoubleCross})
	case g.Complexity() > openingComplexity && len(safe) > openingSafe:
		return pick(m.rng, safe)
	}
	return m.search(ctx, p, &g)
}

// search plays for a win, failing that for a tie, and failing that for a trap.
func (m *master) search(ctx context.Context, p *game.Position, g *graph.Graph) game.Line {
	canTie := (p.Lead()+p.BoxesLeft())%2 == 0
	for goal := 1; ; goal-- {
		last, share := goal == 0 || !canTie, 0.6
		if last {
			share = 1
		}
		c, ok := m.lookFor(ctx, share, p, goal)
		switch {
		case !ok:
			return m.compare(ctx, p, g, p.FreeLines())
		case c.Proved == mcts.Win:
			return m.maximise(ctx, p, goal, c.Line)
		case c.Proved == mcts.Unknown && (last || c.Chance >= 0.5):
			return c.Line
		case last:
			return m.setTrap(ctx, p, goal, c.Line)
		}
	}
}

// lookFor spends a share of the time left on finding a line that reaches goal.
func (m *master) lookFor(ctx context.Context, share float64, p *game.Position, goal int) (mcts.Choice, bool) {
	ctx, cancel := part(ctx, share)
	defer cancel()
	c, ok := mcts.Search(ctx, m.solver, p, goal, m.rng)
	if ok && c.Proved == mcts.Loss {
		// The tree leaves out the lines that open a long chain, and one may do.
		// If so it is now in the table, where maximise will find it.
		if reached, _ := m.solver.Reaches(ctx, p, goal); reached {
			c.Proved = mcts.Win
		}
	}
	return c, ok
}

// maximise looks for the largest margin. It leaves fallback only for a line that
// is proved to reach goal.
func (m *master) maximise(ctx context.Context, p *game.Position, goal int, fallback game.Line) game.Line {
	if r, _ := m.solver.Solve(ctx, p); r.Lo >= goal {
		return r.Line
	}
	return fallback
}

// setTrap picks, of the lines that leave the most ways to go wrong, the one that
// loses by least. With no time to count them, it keeps the line that the tree
// found hardest to refute.
func (m *master) setTrap(ctx context.Context, p *game.Position, goal int, fallback game.Line) game.Line {
	lines := mcts.Traps(ctx, m.solver, p, goal, m.rng)
	if len(lines) == 0 {
		return fallback
	}
	return cheapest(lines, func(l game.Line) int {
		bounds, _ := m.solver.SolveLine(ctx, p, l)
		return -bounds.Lo
	})[0]
}

// compare chooses where the tree cannot, among lines that make or answer a loony
// offer: by proof if there is time, or else by playouts.
func (m *master) compare(ctx context.Context, p *game.Position, g *graph.Graph, lines []game.Line) game.Line {
	if g.Complexity() <= provableComplexity {
		slice, cancel := part(ctx, 0.7)
		defer cancel()
		if r, err := m.solver.Solve(slice, p); err == nil || r.Lo > 0 {
			return r.Line
		}
	}
	estimates := mcts.Evaluate(ctx, m.solver, p, lines, m.rng)
	return cheapest(lines, func(l game.Line) int {
		// A box is worth a point of chance, which decides when the game is as good as won or lost.
		return -int(1000 * (100*estimates[l].Chance + estimates[l].Score))
	})[0]
}

// part returns a context that ends after a share of the time that ctx has left.
func part(ctx context.Context, share float64) (context.Context, context.CancelFunc) {
	deadline, _ := ctx.Deadline()
	return context.WithTimeout(ctx, time.Duration(share*float64(time.Until(deadline))))
}
