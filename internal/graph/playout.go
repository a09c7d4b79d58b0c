package graph

import (
	"math/bits"
	"math/rand/v2"
)

// SafePorts appends a port of each edge that has no boxes.
func (g *Graph) SafePorts(out []Port) []Port {
	for set := g.joints; set != 0; set &= set - 1 {
		first := Port(4 * bits.TrailingZeros64(set))
		for p := first; p < first+4; p++ {
			if g.Safe(p) && p < g.ends[p].far {
				out = append(out, p)
			}
		}
	}
	return out
}

// Safe reports whether a port still has an edge, and one of no boxes.
func (g *Graph) Safe(p Port) bool { return g.open[p.joint()]>>(p&3)&1 == 1 && g.ends[p].boxes == 0 }

// Cheapest picks an edge at random among those that give the least away. The
// graph must have an edge.
func (g *Graph) Cheapest(rng *rand.Rand) Port {
	best, least, ties := shortChain, g.shortestShort(), 1
	if least == none {
		best, least = longChain, g.chains.shortest()
	}
	// A loop costs its taker two boxes more to double-cross.
	if n := g.loops.shortest(); g.HasLoop() && max(n-2, 3) <= least {
		best, least = loop, max(n-2, 3)
	}
	for set := g.joints; set != 0; set &= set - 1 {
		joint := uint8(bits.TrailingZeros64(set))
		for sides := g.open[joint]; sides != 0; sides &= sides - 1 {
			p := Port(4*joint + uint8(bits.TrailingZeros8(sides)))
			switch n := g.ends[p].boxes; {
			case n < least:
				best, least, ties = p, n, 1
			case n == least:
				if ties++; rng.IntN(ties) == 0 {
					best = p
				}
			}
		}
	}
	return best
}
