package coach

import (
	"cmp"
	"context"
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

// clearLead is the gap in chance below which a search cannot tell two lines apart.
const clearLead = 0.05

// guess sets the line played, whose worth is known from what followed it, against
// the best of the others. It also returns the better of the two, however close.
func guess(ctx context.Context, think Thinker, p *game.Position, played game.Line, worth mcts.Estimate, limit time.Duration) (*Guess, mcts.Estimate, error) {
	lines := mcts.Choices(p)
	s := mcts.New(p, append(slices.DeleteFunc(lines, func(l game.Line) bool { return l == played }), played))
	s.Drop(played)
	line, rival, err := think.search(ctx, s, limit)
	switch {
	case line < 0 || rival.Chance <= worth.Chance:
		return &Guess{played, worth, worth}, worth, err
	case rival.Chance <= worth.Chance+clearLead:
		return &Guess{played, worth, worth}, rival, err
	}
	return &Guess{line, rival, worth}, rival, err
}

// search returns the line that looks best, or -1 if there is none to choose from.
func (think Thinker) search(ctx context.Context, s *mcts.Search, limit time.Duration) (game.Line, mcts.Estimate, error) {
	err := think(ctx, limit, func(ctx context.Context, solver *solve.Solver) error {
		s.Run(ctx, solver)
		return nil
	})
	best := s.Best(0)
	if len(best) == 0 {
		return -1, mcts.Estimate{}, cmp.Or(err, ctx.Err())
	}
	return best[0], s.Estimates()[best[0]], cmp.Or(err, ctx.Err())
}
