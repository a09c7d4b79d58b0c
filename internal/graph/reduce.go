package graph

import (
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// Reduce splits a position into what is on offer and the graph that remains.
// It fails if that has more than MaxJoints joints.
func Reduce(p *game.Position) (g Graph, o BoardOffer, ok bool) {
	o, rest := OfferIn(p)
	r := reducer{p: &rest, g: &g}
	if !r.numberJoints() {
		return g, o, false
	}
	g.boxes = rest.BoxesLeft()
	w := walker{p: &rest}
	w.walkAll(func(e trail) {
		if e.loop {
			g.addLoop(e.boxes)
		} else {
			g.connect(r.port(e.near, e.first), r.port(e.far, e.last), e.boxes)
		}
	})
	return g, o, true
}

type reducer struct {
	p      *game.Position
	g      *Graph
	number [game.MaxBoxes]uint8
}

// numberJoints gives a joint its box's number where the board allows it, so
// that a graph has the same key from one move of a game to the next.
func (r *reducer) numberJoints() bool {
	boxes := r.p.Size().Boxes()
	for b := range game.Box(boxes) {
		if r.p.FreeSides(b) < 3 {
			continue
		}
		n := r.g.Joints()
		if boxes <= MaxJoints {
			n = int(b)
		} else if n == MaxJoints {
			return false
		}
		r.number[b] = uint8(n)
		r.g.joints |= 1 << n
		if r.p.FreeSides(b) == 3 {
			r.g.threes |= 1 << n
		}
	}
	return true
}

func (r *reducer) port(b game.Box, l game.Line) Port {
	if b == game.Outside {
		return grounded
	}
	sides := r.p.Size().Sides(b)
	return Port(4*int(r.number[b]) + slices.Index(sides[:], l))
}
