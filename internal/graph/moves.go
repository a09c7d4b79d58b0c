package graph

import "math/bits"

// MaxMoves is more than any graph's moves, and lets a byte index them unchecked.
const MaxMoves = 256

// A Move is an edge worth cutting, with what a search wants to know before it
// pays for the cut.
type Move struct {
	Key   uint64 // of the graph after the cut
	Shape Shape
	Port  Port
	Offer
}

// An effect is what a cut does at one port.
type effect struct {
	sum       uint64
	shorts    uint8
	fate      uint8
	dominated uint8 // 1 or 0
}

// A Generator lists moves. It holds only scratch space, which saves clearing it.
type Generator struct {
	effects [256]effect
	ports   [MaxMoves]Port
	child   Graph
}

// threePorts lists the free sides of a joint that has three.
var threePorts = [16][4]Port{0b0111: {0, 1, 2}, 0b1011: {0, 1, 3}, 0b1101: {0, 2, 3}, 0b1110: {1, 2, 3}}

// Moves lists the edges of up to most boxes that are worth cutting: an edge
// that it passes over is no better than some edge of no more boxes. It works out
// each key from the edge's two ends, without making the cut. It also returns the
// fewest boxes of any edge beyond most, or 255 if there is none.
func (gen *Generator) Moves(g *Graph, most uint8, out *[MaxMoves]Move) (moves []Move, beyond uint8) {
	var count uint8
	gap := uint(none - 1 - most)
	// An edge is listed at the lesser of its two ports.
	note := func(p Port) {
		gen.ports[count] = p
		e := g.ends[p]
		count += before(p, e.far) &^ (before(most, e.boxes) | gen.effects[p].dominated)
		gap = min(gap, uint(e.boxes)-uint(most)-1)
	}
	for set := g.threes; set != 0; set &= set - 1 {
		joint := uint8(bits.TrailingZeros64(set)) & 63
		sides := &threePorts[g.open[joint]&15]
		p, q, r := Port(4*joint)+sides[0], Port(4*joint)+sides[1], Port(4*joint)+sides[2]
		gen.three(g, p, q, r)
		note(p)
		note(q)
		note(r)
	}
	for set := g.joints &^ g.threes; set != 0; set &= set - 1 {
		p := Port(4 * bits.TrailingZeros64(set))
		gen.four(g, p)
		note(p)
		note(p + 1)
		note(p + 2)
		note(p + 3)
	}
	var n uint8
	for _, p := range gen.ports[:count] {
		e := g.ends[p]
		near, far := &gen.effects[p], &gen.effects[e.far]
		m := &out[n]
		n++
		if near.fate == nonLocal {
			gen.byCutting(g, p, m)
			continue
		}
		sum := g.sum - edgeHash(p.joint(), e.far.joint(), e.boxes) + near.sum + far.sum
		m.Key = keyOf(sum, g.shorts^near.shorts^far.shorts)
		m.Shape = shapeOf(e.boxes, near.fate, far.fate)
		m.Port, m.Offer = p, chainOffer(e.boxes)
	}
	return g.freeStandingMoves(most, uint8(gap)+most+1, out[:n])
}

func (gen *Generator) byCutting(g *Graph, p Port, m *Move) {
	gen.child.Set(g)
	m.Port, m.Offer = p, gen.child.Cut(p)
	m.Key, m.Shape = gen.child.Key(), shapeOf(m.Boxes, nonLocal, uint8(g.Joints()-gen.child.Joints()))
}

// three works out the effects at a joint with three sides, where any cut
// merges the other two edges.
func (gen *Generator) three(g *Graph, p, q, r Port) {
	x, y, z := g.ends[p], g.ends[q], g.ends[r]
	at, a, b, c := p.joint(), x.far.joint(), y.far.joint(), z.far.joint()
	hx, hy, hz := edgeHash(at, a, x.boxes), edgeHash(at, b, y.boxes), edgeHash(at, c, z.boxes)
	gen.effects[p] = merged(y, z, hy+hz)
	gen.effects[q] = merged(x, z, hx+hz)
	gen.effects[r] = merged(x, y, hx+hy)
	if a == b {
		gen.parallel(g, p, q, r)
	}
	if a == c {
		gen.parallel(g, p, r, q)
	}
	if b == c {
		gen.parallel(g, q, r, p)
	}
}

func merged(x, y end, old uint64) effect {
	return effect{
		sum:  edgeHash(x.far.joint(), y.far.joint(), x.boxes+1+y.boxes) - old,
		fate: fates[upToLong[x.boxes]&3][upToLong[y.boxes]&3],
	}
}

// parallel mends the effects at a three-sided joint whose edges at p and q lead
// to the same place.
func (gen *Generator) parallel(g *Graph, p, q, third Port) {
	x, y := g.ends[p], g.ends[q]
	switch to := x.far.joint(); {
	case to == p.joint(): // a loop on a stalk
		gen.effects[p].fate = nonLocal
		e := &gen.effects[third]
		e.sum = loopHash(x.boxes+1) - edgeHash(to, to, x.boxes)
		e.fate = nonLocal + setsFree
		return
	case to == ground:
		e := &gen.effects[third]
		e.fate |= setsFree
		if n := x.boxes + 1 + y.boxes; n <= 2 {
			e.sum -= edgeHash(ground, ground, n)
			e.shorts = n
		}
	case g.threes>>to&1 == 1:
		gen.effects[p].fate, gen.effects[q].fate = nonLocal, nonLocal
	}
	gen.dropLonger(g, p, q, g.ends[third].boxes+1)
}

// four works out the effects at a joint with four sides, which survives a cut.
func (gen *Generator) four(g *Graph, first Port) {
	for p := first; p < first+4; p++ {
		gen.effects[p] = effect{fate: stays}
	}
	for p := first; p < first+3; p++ {
		for q := p + 1; q < first+4; q++ {
			switch to := g.ends[p].far.joint(); {
			case to != g.ends[q].far.joint():
			case to == p.joint():
				gen.effects[p].fate = nonLocal
			default:
				gen.dropLonger(g, p, q, 0)
			}
		}
	}
}

// before returns 1 if a < b and else 0. It takes no branch, because the
// processor could not predict one here.
func before[T ~uint8](a, b T) uint8 { return uint8((uint(a) - uint(b)) >> (bits.UintSize - 1)) }
