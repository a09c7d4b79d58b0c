package graph

import "math/bits"

// An Edge names a move in every graph of one key. A port does not: two such
// graphs may have the same edge on different sides of a joint.
type Edge struct {
	near       Port
	far, boxes uint8
}

// EdgeAt returns the edge at a port.
func (g *Graph) EdgeAt(p Port) Edge { return Edge{p, g.ends[p].far.joint(), g.ends[p].boxes} }

// PortOf returns a port of an edge that the graph has.
func (g *Graph) PortOf(l Edge) Port {
	if l.near.joint() == ground {
		return l.near
	}
	for sides := g.open[l.near.joint()]; ; sides &= sides - 1 {
		if sides == 0 {
			panic("graph: no such edge")
		}
		p := l.near&^3 + Port(bits.TrailingZeros8(sides))
		if e := g.ends[p]; e.far.joint() == l.far && e.boxes == l.boxes {
			return p
		}
	}
}
