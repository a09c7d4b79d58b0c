package coach

import (
	"context"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/mcts"
	"github.com/dotsboxes/dotsboxes/internal/solve"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// A Hint is a line to draw and the reason for it.
type Hint struct {
	Line   game.Line
	Reason Reason
	// Exact is set if the line is proved best, and Score is then what it reaches.
	Exact bool
	Score int
}

// Advise finds a hint within the limit. Half of it goes to a proof, and the
// rest to the reason or, failing a proof, to a search.
func Advise(ctx context.Context, think Thinker, p *game.Position, limit time.Duration) (h Hint, err error) {
	start := time.Now()
	if WithinReach(p) {
		h.Exact, err = think.prove(ctx, start.Add(limit/2), func(ctx context.Context, solver *solve.Solver) error {
			best, err := solver.Solve(ctx, p)
			h.Line, h.Score = best.Line, best.Lo
			return err
		})
	}
	if err != nil {
		return Hint{}, err
	}
	if !h.Exact {
		return guessHint(ctx, think, p, min(limit/2, slice))
	}
	h.Reason = unbeaten(p, h.Line)
	_, err = think.prove(ctx, time.Now().Add(limit/2), func(ctx context.Context, solver *solve.Solver) error {
		line, err := plainest(ctx, solver, p, h.Line, h.Score)
		if err != nil {
			return err
		}
		why, err := Explain(ctx, solver, p, line)
		if err == nil {
			h.Line, h.Reason = line, why
		}
		return err
	})
	return h, err
}

// guessHint gives the line that Master's search likes best.
func guessHint(ctx context.Context, think Thinker, p *game.Position, limit time.Duration) (Hint, error) {
	lines := mcts.Choices(p)
	line := lines[0]
	if len(lines) > 1 {
		var err error
		if line, _, err = think.search(ctx, mcts.New(p, lines), limit); err != nil {
			return Hint{}, err
		}
	}
	return Hint{Line: line, Reason: describe(wire.ReasonLooksBest, "coach.looks-best", p, line)}, nil
}

// WithinReach reports whether a proof is worth trying. The work grows with the
// number of safe lines far more than with the board, and beyond this many it
// takes hours.
func WithinReach(p *game.Position) bool { return len(p.SafeLines()) <= 44 }
