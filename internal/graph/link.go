package graph

import "math/bits"

// A Link names a move in every graph of one key. A port does not: two such
// graphs may have the same link on different sides of a joint.
type Link struct {
	near       Port
	far, boxes uint8
}

// LinkAt returns the link at a port.
func (g *Graph) LinkAt(p Port) Link { return Link{p, g.ends[p].far.joint(), g.ends[p].boxes} }

// Ends returns the numbers of the link's two joints. The ground's is MaxJoints.
func (l Link) Ends() (near, far uint8) { return l.near.joint(), l.far }

// PortOf returns a port of a link that the graph has.
func (g *Graph) PortOf(l Link) Port {
	if l.near.joint() == ground {
		return l.near
	}
	for sides := g.open[l.near.joint()]; ; sides &= sides - 1 {
		if sides == 0 {
			panic("graph: no such link")
		}
		p := l.near&^3 + Port(bits.TrailingZeros8(sides))
		if e := g.ends[p]; e.far.joint() == l.far && e.boxes == l.boxes {
			return p
		}
	}
}
