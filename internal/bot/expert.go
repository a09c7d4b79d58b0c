package bot

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/graph"
)

const (
	expertLines = 14 // from here on Expert searches
	expertTime  = time.Second / 3
)

// expert searches the last lines exactly, and plays by rules of thumb until then.
type expert struct {
	rng       *rand.Rand
	unhurried bool // only the caller limits its time
}

func (e expert) Move(ctx context.Context, p *game.Position) game.Line {
	if p.LinesLeft() <= expertLines {
		if !e.unhurried {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, expertTime)
			defer cancel()
		}
		if lines, ok := solveEndgame(ctx, p); ok {
			return pick(e.rng, lines)
		}
	}
	return pick(e.rng, byRules(p))
}

// byRules lists the lines between which Expert's rules do not choose.
func byRules(p *game.Position) []game.Line {
	o, rest := graph.OfferIn(p)
	switch {
	case o.Boxes == 2 && o.DoubleCrossSize == 2:
		if next := openerNets(&rest); o.DoubleCrossing(next) > o.Taking(next) {
			return []game.Line{o.DoubleCross}
		}
		return []game.Line{o.Take}
	case o.DoubleCrossSize == 2: // the tail of a chain waits until all else is taken
		return slices.DeleteFunc(p.CapturingLines(), func(l game.Line) bool {
			after, _ := graph.OfferIn(p.After(l))
			return after.DoubleCrossSize != 2
		})
	case o.Boxes > 0:
		return p.CapturingLines()
	}
	if safe := p.SafeLines(); len(safe) > 0 {
		return cheapest(safe, func(l game.Line) int { return p.Touches(l, 3) })
	}
	return cheapestSacrifices(p)
}

// openerNets guesses what the player who must open the next chain will net. It
// supposes that chains go shortest first, and takes a loop for a chain. While
// safe lines remain it guesses nothing, which makes Expert take.
func openerNets(p *game.Position) int {
	if p.Over() || len(p.SafeLines()) > 0 {
		return 0
	}
	next := p.After(cheapestSacrifices(p)[0])
	offer := graph.Offer{Boxes: uint8(next.TakeAll())}
	if offer.Boxes >= 3 {
		offer.DoubleCrossSize = 2
	}
	return -offer.Worth(openerNets(next))
}
