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
	// provableComplexity is where a proof within seconds stops being likely.
	provableComplexity = 40
	// Above that, Master stops after a glance if the median line is within
	// smallGap of the best one's chance, or the next best is clearGap behind.
	leastGlance        = 150 * time.Millisecond
	smallGap, clearGap = 0.08, 0.2
	// For the first few lines it picks among those within openingSlack of the best.
	openingLines = 4
	openingSlack = 0.03
	// windDown is the time kept for ending a search and answering.
	windDown = 2 * time.Millisecond
)

// master plays perfectly where it can solve, and by MCTS before that. It thinks
// until its context's deadline, or for its level's Time if there is none.
type master struct {
	strength
	rng    *rand.Rand
	solver *solve.Solver
}

func (m *master) Move(ctx context.Context, p *game.Position) game.Line {
	deadline, ok := ctx.Deadline()
	if !ok {
		deadline = time.Now().Add(m.time)
	}
	ctx, cancel := context.WithDeadline(ctx, deadline.Add(-windDown))
	defer cancel()

	lines := mcts.Choices(p)
	if len(lines) == 1 {
		return lines[0]
	}
	g, o, fits := graph.Reduce(p)
	if !o.Now && (!fits || g.Joints() > 0) && m.rng.Float64() < m.lapses {
		return expert{rng: m.rng}.Move(ctx, p)
	}
	s := mcts.New(p, lines)
	m.think(ctx, s, g.Complexity())
	line := pick(m.rng, s.Best(slackIn(p)))
	result, proved := s.Proved()
	if !proved || result == mcts.Tie {
		return line
	}
	if g.Complexity() > provableComplexity { // the margin is hardly within reach
		ctx, cancel = glance(ctx)
		defer cancel()
	}
	switch {
	case result == mcts.Win:
		return m.maximise(ctx, p, line)
	case o.Now || g.Joints() == 0:
		return m.loseLeast(ctx, p, lines, line)
	default:
		return m.loseLeast(ctx, p, mcts.Traps(ctx, m.solver, p, 0, m.rng), line)
	}
}

func (m *master) think(ctx context.Context, s *mcts.Search, complexity int) {
	if m.visits > 0 {
		s.RunFor(ctx, m.solver, m.visits)
		return
	}
	if complexity > provableComplexity {
		brief, cancel := glance(ctx)
		defer cancel()
		s.Run(brief, m.solver)
		if next, median := s.Gaps(); median < smallGap || next > clearGap {
			return
		}
	}
	s.Run(ctx, m.solver)
}

// glance returns a context for a quarter of the time that ctx has left.
func glance(ctx context.Context) (context.Context, context.CancelFunc) {
	deadline, _ := ctx.Deadline()
	return context.WithTimeout(ctx, max(time.Until(deadline)/4, leastGlance))
}

// slackIn varies the opening. Later it only keeps rounding from choosing between equals.
func slackIn(p *game.Position) float64 {
	if p.Size().Lines()-p.LinesLeft() < openingLines {
		return openingSlack
	}
	return 1e-5
}

// maximise looks for the largest margin. It leaves fallback only for a line that
// is proved to win.
func (m *master) maximise(ctx context.Context, p *game.Position, fallback game.Line) game.Line {
	if r, _ := m.solver.Solve(ctx, p); r.Lo > 0 {
		return r.Line
	}
	return fallback
}

// loseLeast picks the best of some losing lines, or fallback if none is solved in time.
func (m *master) loseLeast(ctx context.Context, p *game.Position, lines []game.Line, fallback game.Line) game.Line {
	best, most := fallback, -game.MaxBoxes-1
	for _, l := range lines {
		if bounds, err := m.solver.SolveLine(ctx, p, l); err == nil && bounds.Lo > most {
			best, most = l, bounds.Lo
		}
	}
	return best
}
