package api

import (
	"context"
	"errors"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/learn"
	"github.com/dotsboxes/dotsboxes/internal/solve"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// debriefTime includes any wait for a solver: the player is looking at the result.
const debriefTime = time.Second

// debrief makes do with fewer proofs on a busy server, as bad habits need none.
func (s *Service) debrief(ctx context.Context, r wire.DebriefRequest) (wire.Debrief, error) {
	g, err := load(r.Game)
	if err != nil {
		return wire.Debrief{}, err
	}
	side, err := game.ParseColour(string(r.Side))
	if err != nil {
		return wire.Debrief{}, refuse(err)
	}
	soon, cancel := context.WithTimeout(ctx, debriefTime)
	defer cancel()
	verdicts, err := coach.ProveBack(soon, s.think, g, debriefTime)
	if errors.Is(err, solve.ErrFault) {
		return wire.Debrief{}, err
	}
	return learn.Debrief(g, side, verdicts), ctx.Err()
}
