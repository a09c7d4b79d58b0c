// Package graph is a position as strings and coins, reduced to what decides its
// value, so that it is quick to search.
//
// A box with three or four free sides is a joint. The two-sided boxes between
// two joints, or a joint and the ground (the border), form one edge, and a lone
// free line is an edge of no boxes. Every line of an edge is the same move, so a
// move is to cut an edge: the opponent gets its boxes, and a joint that is left
// with two sides dissolves into a longer edge.
package graph

import "math/bits"

// MaxJoints is the most joints that a graph holds.
const MaxJoints = 63

// A Port is one side of a joint: four times the joint's number, plus the side.
// As a move it stands for the edge that leaves there.
type Port uint8

// The ground is written like one more joint, whose ports name the three moves
// that touch no joint. Each opens the shortest free-standing edge of its kind.
const (
	ground     = MaxJoints
	shortChain = Port(4 * ground) // of one or two boxes
	longChain  = shortChain + 1
	loop       = shortChain + 2
	grounded   = shortChain // the far end of an edge that reaches the border
)

func (p Port) joint() uint8 { return uint8(p >> 2) }

// An end is an edge as one of its ports sees it.
type end struct {
	far   Port
	boxes uint8
}

// A Graph is a position with no box on offer. It is a value: a search copies
// it and cuts the copy.
type Graph struct {
	head
	ends [4 * (MaxJoints + 1)]end
}

// A head is the part of a graph that is always copied.
type head struct {
	sum    uint64 // of the edges' hashes
	joints uint64 // the set of joints
	threes uint64 // those of them with three sides
	boxes  int
	edges  int
	// shorts has bit 0 for a free-standing chain of one box and bit 1 for one
	// of two. addShort drops a pair of either.
	shorts uint8
	chains lengths // free-standing, of three boxes or more
	loops  lengths
	open   [MaxJoints + 1]uint8 // by joint, the set of its free sides
}

// lengths holds numbers of boxes, longest first. 12x12 has room for 48 long chains.
type lengths struct {
	count uint8
	items [48]uint8
}

func (l *lengths) add(n uint8) {
	i := l.count
	for ; i > 0 && l.items[i-1] < n; i-- {
		l.items[i] = l.items[i-1]
	}
	l.items[i] = n
	l.count++
}

// none is the length of an edge that is not there: more than any board's boxes.
const none = 255

func (l *lengths) shortest() uint8 {
	if l.count == 0 {
		return none
	}
	return l.items[l.count-1]
}

func (l *lengths) removeShortest() uint8 {
	l.count--
	return l.items[l.count]
}

// Set makes g a copy of from. It is quicker than an assignment, as it leaves out
// the ends beyond the last joint.
func (g *Graph) Set(from *Graph) {
	g.head = from.head
	n := 4 * bits.Len64(from.joints)
	copy(g.ends[:n], from.ends[:n])
}

// Boxes returns how many boxes are at stake. The graph's value has their parity.
func (g *Graph) Boxes() int { return g.boxes }

// Edges returns how many edges there are, which is what a search's cost depends on.
func (g *Graph) Edges() int { return g.edges }

// Joints returns how many joints there are.
func (g *Graph) Joints() int { return bits.OnesCount64(g.joints) }

// HasLongChain reports whether a long chain stands free.
func (g *Graph) HasLongChain() bool { return g.chains.count > 0 }

// HasLoop reports whether a loop stands free.
func (g *Graph) HasLoop() bool { return g.loops.count > 0 }

// Spare returns the most boxes that a double-cross leaves to whoever opens an edge now.
func (g *Graph) Spare() int {
	if g.HasLoop() {
		return 4
	}
	return 2
}

// Complexity counts the edges that make a graph hard to solve: all but the long
// chains and loops that stand free.
func (g *Graph) Complexity() int { return g.edges - int(g.chains.count) - int(g.loops.count) }

// Turns returns how many turns are left, if no more loops form.
func (g *Graph) Turns() int { return g.edges - g.Joints() }

// Parity is what the fight for control turns on: the parity of the turns
// left to play, outside the long chains that already stand free. Every cut
// among the joints flips it, unless it sets a long chain free.
func (g *Graph) Parity() int { return (g.Complexity() - g.Joints()) & 1 }

// Cut opens an edge and removes the boxes that this offers.
//
// Proof that one cut stands for every line of an edge. Whichever is drawn, the
// same boxes fall and leave the same graph, so by OfferIn the lines differ
// only in what a double-cross leaves. Three or more boxes leave a run of two on
// one side of any line, and so do a loop and its stalk: it leaves two. A loop has
// no end at a box that stays: four. One box leaves no run of two. Nor do two
// that are cut in the middle, while a cut at their end only adds to the
// opponent's choices.
func (g *Graph) Cut(p Port) Offer {
	switch p {
	case shortChain:
		n := g.shortestShort()
		g.shorts ^= n
		g.drop(0, n)
		return chainOffer(n)
	case longChain:
		n := g.chains.removeShortest()
		g.drop(edgeHash(ground, ground, n), n)
		return chainOffer(n)
	case loop:
		n := g.loops.removeShortest()
		g.drop(loopHash(n), n)
		return loopOffer(n)
	}
	e := g.disconnect(p)
	a, b := p.joint(), e.far.joint()
	if a == b && bits.OnesCount8(g.open[a]) == 1 { // a loop on a stalk falls with its stalk
		stalk := g.disconnect(g.firstPort(a))
		g.remove(a)
		e.boxes += 1 + stalk.boxes
		b = stalk.far.joint()
	} else {
		g.settle(a)
	}
	if b != a && b != ground {
		g.settle(b)
	}
	g.boxes -= int(e.boxes)
	return chainOffer(e.boxes)
}

// shortestShort returns 1, 2 or none.
func (g *Graph) shortestShort() uint8 { return [4]uint8{none, 1, 2, 1}[g.shorts&3] }

func (g *Graph) drop(hash uint64, boxes uint8) {
	g.sum -= hash
	g.edges--
	g.boxes -= int(boxes)
}

func (g *Graph) firstPort(joint uint8) Port {
	return Port(4*joint + uint8(bits.TrailingZeros8(g.open[joint&63])))
}

// connect joins two ports, either of which may be grounded.
func (g *Graph) connect(p, q Port, boxes uint8) {
	g.edges++
	if p == grounded && q == grounded {
		if boxes <= 2 {
			g.addShort(boxes)
			return
		}
		g.chains.add(boxes)
	}
	g.sum += edgeHash(p.joint(), q.joint(), boxes)
	g.ends[p], g.ends[q] = end{q, boxes}, end{p, boxes}
	g.open[p.joint()] |= 1 << (p & 3)
	g.open[q.joint()] |= 1 << (q & 3)
}

// addShort drops a pair of free-standing chains of n = 1 or 2 boxes.
//
// Proof that the pair leaves the value V of the rest as it is, by induction on
// the rest's edges. A cut in the rest nets what it did without the pair, so the
// best of them nets V. Opening one of the pair nets at most V, for the opponent
// can take it and open the other, which allows no double-cross; and if there is no
// rest, that is all that can happen.
func (g *Graph) addShort(boxes uint8) {
	if g.shorts ^= boxes; g.shorts&boxes == 0 {
		g.edges -= 2
		g.boxes -= 2 * int(boxes)
	}
}

func (g *Graph) addLoop(boxes uint8) {
	g.edges++
	g.loops.add(boxes)
	g.sum += loopHash(boxes)
}

func (g *Graph) disconnect(p Port) end {
	e := g.ends[p]
	g.edges--
	g.sum -= edgeHash(p.joint(), e.far.joint(), e.boxes)
	g.open[p.joint()] &^= 1 << (p & 3)
	g.open[e.far.joint()] &^= 1 << (e.far & 3)
	return e
}

// settle updates a joint that has lost a side, and dissolves it if two are left.
func (g *Graph) settle(joint uint8) {
	if bits.OnesCount8(g.open[joint&63]) == 3 {
		g.threes |= 1 << (joint & 63)
		return
	}
	g.remove(joint)
	p := g.disconnect(g.firstPort(joint))
	if p.far.joint() == joint {
		g.addLoop(p.boxes + 1)
		return
	}
	q := g.disconnect(g.firstPort(joint))
	g.connect(p.far, q.far, p.boxes+1+q.boxes)
}

func (g *Graph) remove(joint uint8) {
	g.joints &^= 1 << (joint & 63)
	g.threes &^= 1 << (joint & 63)
}
