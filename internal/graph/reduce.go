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
	r.connectJoints()
	r.addFreeStanding()
	return g, o, true
}

type reducer struct {
	p      *game.Position
	g      *Graph
	number [game.MaxBoxes]uint8
	walked [game.MaxLines]bool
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

func (r *reducer) connectJoints() {
	size := r.p.Size()
	for b := range game.Box(size.Boxes()) {
		if r.p.FreeSides(b) < 3 {
			continue
		}
		for _, l := range size.Sides(b) {
			if r.fresh(l) {
				farBox, farLine, boxes := r.walk(b, l)
				r.g.connect(r.port(b, l), r.port(farBox, farLine), boxes)
			}
		}
	}
}

// addFreeStanding adds what no joint leads to: the chains, which start at the
// border, and then the loops.
func (r *reducer) addFreeStanding() {
	size := r.p.Size()
	for l := range game.Line(size.Lines()) {
		if pair := size.Beside(l); r.fresh(l) && slices.Contains(pair[:], game.Outside) {
			_, _, boxes := r.walk(game.Outside, l)
			r.g.connect(grounded, grounded, boxes)
		}
	}
	for l := range game.Line(size.Lines()) {
		if r.fresh(l) {
			_, _, boxes := r.walk(size.Beside(l)[0], l)
			r.g.addLoop(boxes)
		}
	}
}

func (r *reducer) fresh(l game.Line) bool { return !r.p.Drawn(l) && !r.walked[l] }

// walk leaves a box by a line and follows the edge to its far end, or once
// round if it is a loop.
func (r *reducer) walk(b game.Box, l game.Line) (farBox game.Box, farLine game.Line, boxes uint8) {
	for !r.walked[l] {
		r.walked[l] = true
		if b = r.p.Size().Across(l, b); r.p.FreeSides(b) != 2 {
			break
		}
		l = r.p.Exit(b, l)
		boxes++
	}
	return b, l, boxes
}

func (r *reducer) port(b game.Box, l game.Line) Port {
	if b == game.Outside {
		return grounded
	}
	sides := r.p.Size().Sides(b)
	return Port(4*int(r.number[b]) + slices.Index(sides[:], l))
}

// LineOf returns the line that cuts an edge of under three boxes, in the graph
// of a position with nothing on offer.
func LineOf(p *game.Position, move Port, boxes uint8) game.Line {
	r, size := reducer{p: p, g: &Graph{}}, p.Size()
	r.numberJoints()
	for _, l := range p.FreeLines() {
		for _, b := range size.Beside(l) {
			if p.FreeSides(b) < 3 || r.port(b, l) != move {
				continue
			}
			// Every edge at the border starts here too, but only a chain ends there.
			walker := reducer{p: p}
			if farBox, _, n := walker.walk(b, l); n != boxes || b == game.Outside && farBox != game.Outside {
				continue
			}
			if boxes == 2 {
				return p.Exit(size.Across(l, b), l)
			}
			return l
		}
	}
	panic("graph: no such edge")
}
