package graph

import (
	"math/bits"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// A List is a graph as an edge list, which is how the network reads one. It
// cannot be cut, but it has room for any board.
type List struct {
	Joints int // numbered from 1, as 0 is the ground
	Edges  []Listed
}

// A Listed is an edge in a List.
type Listed struct {
	Ends  [2]uint8
	Boxes uint8
	Loop  bool // that stands free
}

// Boxes returns how many boxes are at stake.
func (l *List) Boxes() int {
	n := l.Joints
	for _, e := range l.Edges {
		n += int(e.Boxes)
	}
	return n
}

// Complexity is as Graph.Complexity.
func (l *List) Complexity() (n int) {
	for _, e := range l.Edges {
		if e.Ends != [2]uint8{} || e.Boxes <= 2 {
			n++
		}
	}
	return n
}

// List fills l, and notes in index which of its edges each move cuts.
func (g *Graph) List(l *List, index *[256]uint8) {
	var number [MaxJoints + 1]uint8
	l.Joints, l.Edges = 0, l.Edges[:0]
	for set := g.joints; set != 0; set &= set - 1 {
		l.Joints++
		number[bits.TrailingZeros64(set)] = uint8(l.Joints)
	}
	add := func(p, far Port, boxes uint8) {
		index[p] = uint8(len(l.Edges))
		l.Edges = append(l.Edges, Listed{[2]uint8{number[p.joint()], number[far.joint()]}, boxes, p == loop})
	}
	for set := g.joints; set != 0; set &= set - 1 {
		joint := bits.TrailingZeros64(set)
		for sides := g.open[joint]; sides != 0; sides &= sides - 1 {
			p := Port(4*joint + bits.TrailingZeros8(sides))
			if e := g.ends[p]; p < e.far {
				add(p, e.far, e.boxes)
			}
		}
	}
	// Longest first, so that the index is left with the shortest of each kind.
	for _, n := range g.loops.items[:g.loops.count] {
		add(loop, grounded, n)
	}
	for _, n := range g.chains.items[:g.chains.count] {
		add(longChain, grounded, n)
	}
	for n := uint8(2); n >= 1; n-- {
		if g.shorts&n != 0 {
			add(shortChain, grounded, n)
		}
	}
}

// A BoardList is a List that knows where its edges lie.
type BoardList struct {
	List
	Cuts []game.Line // by edge, the line to open it by
	walker
}

// Read lists a position with nothing on offer.
func (l *BoardList) Read(p *game.Position) {
	var number [game.MaxBoxes + 1]uint8 // by box plus one, so that Outside is the ground
	l.Joints, l.Edges, l.Cuts, l.walker = 0, l.Edges[:0], l.Cuts[:0], walker{p: p}
	for b := range game.Box(p.Size().Boxes()) {
		if p.FreeSides(b) >= 3 {
			l.Joints++
			number[b+1] = uint8(l.Joints)
		}
	}
	l.walkAll(func(e trail) {
		l.Edges = append(l.Edges, Listed{[2]uint8{number[e.near+1], number[e.far+1]}, e.boxes, e.loop})
		l.Cuts = append(l.Cuts, e.cut(p))
	})
}

// EdgeOf returns the index of the edge that a free line belongs to.
func (l *BoardList) EdgeOf(line game.Line) int { return int(l.walked[line]) - 1 }
