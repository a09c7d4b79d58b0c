// Package coach turns the solver's numbers into teaching: the reason for a best
// line, the kind of a mistake, the analysis of a position and the review of a
// game. It says only what it has checked on the position at hand, and keeps
// what is proved apart from what is estimated.
//
// A score is always the final margin of the player to move. A cost is in boxes
// that change hands, each of which moves the margin by two.
package coach

import (
	"context"
	"errors"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// A Search is work that needs a solver, and stops when its context ends.
type Search = func(ctx context.Context, solver *solve.Solver) error

// A Thinker runs a search for at most the limit, perhaps after waiting its turn.
type Thinker func(ctx context.Context, limit time.Duration, search Search) error

// Alone returns a Thinker that has a solver to itself.
func Alone(solver *solve.Solver) Thinker {
	return func(ctx context.Context, limit time.Duration, search Search) error {
		ctx, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		return search(ctx, solver)
	}
}

// slice is the longest that a proof holds a solver, so that long work never
// keeps another player's opponent waiting. The table carries a proof over from
// one slice to the next.
const slice = time.Second

// prove repeats a search in slices until it succeeds or the deadline passes.
// Being out of time or out of the solver's reach is no error.
func (think Thinker) prove(ctx context.Context, deadline time.Time, search Search) (proved bool, err error) {
	for left := time.Until(deadline); left > 0; left = time.Until(deadline) {
		switch err := think(ctx, min(left, slice), search); {
		case err == nil:
			return true, nil
		case solve.Expired(ctx) != nil:
			return false, solve.Expired(ctx)
		case errors.Is(err, solve.ErrTooLarge):
			return false, nil
		case !errors.Is(err, context.DeadlineExceeded):
			return false, err
		}
	}
	return false, nil
}
