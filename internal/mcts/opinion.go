package mcts

import (
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/graph"
	"github.com/dotsboxes/dotsboxes/internal/network"
)

// An opinion is what one pass of the network says of every line, on any board.
type opinion struct {
	p         *game.Position
	rest      game.Position // once all that is on offer is taken
	offered   int
	list      graph.BoardList
	evaluator *network.Evaluator
}

func opinionOf(p *game.Position, e *network.Evaluator) *opinion {
	o := &opinion{p: p, rest: *p, evaluator: e}
	o.offered = o.rest.TakeAll()
	o.list.Read(&o.rest)
	e.Evaluate(&o.list.List)
	return o
}

func (o *opinion) of(l game.Line) margins {
	if !o.rest.Drawn(l) {
		// It cuts an edge, and leaves the opponent whatever was on offer too.
		return marginsOf(o.evaluator.Cut(o.list.EdgeOf(l)), o.p.Lead()-o.offered, o.rest.BoxesLeft())
	}
	after := o.p.After(l)
	offer, _ := graph.OfferIn(after)
	value := o.evaluator.Value()
	m := marginsOf(value.Offering(offer.Offer), -after.Lead(), after.BoxesLeft())
	if after.Turn() == o.p.Turn() {
		return margins{1 - m.chance, m.behind, m.ahead}
	}
	return m
}

// margins are a player's chance, and their mean margin if they win and if they lose.
type margins struct{ chance, ahead, behind float32 }

func marginsOf(c network.Chances, lead, boxes int) margins {
	chance := points(c.Reach, -lead)
	var ahead float32 // the mean of the margin, with every loss as zero
	for margin := 1; margin <= lead+boxes; margin++ {
		ahead += c.Reach(margin - lead)
	}
	behind := max(ahead-float32(c.Mean())-float32(lead), 0)
	// What the network thinks all but impossible is taken to happen narrowly.
	const little = 0.02
	return margins{chance, (ahead + little) / (chance + little), (behind + little) / (1 - chance + little)}
}

// score is the mean margin, once a search has changed the chance.
func (m margins) score(o outlook) float32 {
	if o.proved() && o.lo == Tie {
		return 0
	}
	return o.chance*m.ahead - (1-o.chance)*m.behind
}
