package coach

import (
	"cmp"
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/mcts"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// A Guess is the estimated worth of the line played and of the line that looks
// best. That is the line played, unless another is clearly ahead.
type Guess struct {
	Line         game.Line
	Best, Played mcts.Estimate
}

const (
	finalists = 3
	// clearLead is the gap in chance below which two lines may differ by luck.
	clearLead = 0.15
	// leastPerLine is the time below which lines cannot be told apart, and it is
	// better spent on the line played alone.
	leastPerLine = time.Millisecond
)

// contest estimates the line played and the few that look best beside it.
// Whichever of many lines comes first in a short survey has been lucky, so the
// leaders are measured afresh.
func contest(ctx context.Context, think Thinker, p *game.Position, played game.Line, limit time.Duration, rng *rand.Rand) (map[game.Line]mcts.Estimate, error) {
	start := time.Now()
	lines := slices.DeleteFunc(p.FreeLines(), func(l game.Line) bool { return l == played })
	if limit < time.Duration(len(lines))*leastPerLine {
		lines = nil
	}
	if len(lines) > finalists {
		first, err := survey(ctx, think, p, lines, limit/2, rng)
		if err != nil {
			return nil, err
		}
		slices.SortStableFunc(lines, func(a, b game.Line) int { return cmp.Compare(first[b].Chance, first[a].Chance) })
		lines = lines[:finalists]
	}
	return survey(ctx, think, p, append(lines, played), limit-time.Since(start), rng)
}

func guessOf(estimates map[game.Line]mcts.Estimate, played game.Line) *Guess {
	guess := Guess{played, estimates[played], estimates[played]}
	for _, l := range slices.Sorted(maps.Keys(estimates)) {
		if estimates[l].Chance > max(guess.Best.Chance, guess.Played.Chance+clearLead) {
			guess.Line, guess.Best = l, estimates[l]
		}
	}
	return &guess
}

func survey(ctx context.Context, think Thinker, p *game.Position, lines []game.Line, limit time.Duration, rng *rand.Rand) (estimates map[game.Line]mcts.Estimate, err error) {
	err = think(ctx, limit, func(ctx context.Context, solver *solve.Solver) error {
		estimates = mcts.Evaluate(ctx, solver, p, lines, rng)
		return nil
	})
	return estimates, cmp.Or(err, ctx.Err())
}
