package coach

import (
	"context"
	"slices"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/chains"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// DoubleCrosses counts those that a player used where no line was better, and those
// that they missed to their cost.
type DoubleCrosses struct {
	Used   int `json:"used"`
	Missed int `json:"missed"`
}

// CountDoubleCrosses counts for each colour, from the last move back for as long as
// the limit allows proofs. It agrees with a review, but looks only at the moves
// where a double-cross could be drawn.
func CountDoubleCrosses(ctx context.Context, think Thinker, g *game.Game, limit time.Duration) (counts [2]DoubleCrosses, err error) {
	deadline := time.Now().Add(limit)
	for i, move := range slices.Backward(g.Moves()) {
		p := g.At(i)
		if !couldDoubleCross(p) {
			continue
		}
		v, err := Prove(ctx, think, g, i, time.Until(deadline))
		switch {
		case err != nil || !v.Exact:
			return counts, err
		case v.Mistake == nil && isDoubleCross(p, move.Line):
			counts[move.By].Used++
		case v.Mistake != nil && v.Mistake.Kind == wire.MistakeMissedDoubleCross:
			counts[move.By].Missed++
		}
	}
	return counts, nil
}

// couldDoubleCross is true once a chain is down to its last two boxes or a loop to
// its last four, whatever else is on offer. Before that, taking a box costs nothing.
func couldDoubleCross(p *game.Position) bool {
	return p.Offered() > 0 && slices.ContainsFunc(chains.Of(p), func(k chains.Component) bool {
		_, ok := k.DoubleCross()
		return ok
	})
}
