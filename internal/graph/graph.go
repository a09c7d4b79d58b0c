// Package graph is a position reduced to what decides its value, in a form
// that is quick to search.
//
// A box with three or four free sides is a joint. The two-sided boxes between
// two joints, or a joint and the ground (the border), form one link, and a lone
// free line is a link of no boxes. Every line of a link is the same move, so a
// move is to cut a link: the opponent gets its boxes, and a joint that is left
// with two sides dissolves into a longer link.
package graph

import "math/bits"

// MaxJoints is the most joints that a graph holds.
const MaxJoints = 63

// A Port is one side of a joint: four times the joint's number, plus the side.
// As a move it stands for the link that leaves there.
type Port uint8

// The ground is written like one more joint, whose ports name the two moves
// that touch no joint.
const (
	ground        = MaxJoints
	ShortestChain = Port(4 * ground)
	ShortestLoop  = ShortestChain + 1
	grounded      = ShortestChain // the far end of a link that reaches the border
)

func (p Port) joint() uint8 { return uint8(p >> 2) }

// An end is a link as one of its ports sees it.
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
	sum    uint64 // of the links' hashes
	joints uint64 // the set of joints
	threes uint64 // those of them with three sides
	boxes  int
	links  int
	// shorts has bit 0 for a free-standing chain of one box and bit 1 for one
	// of two. A pair of either is dropped: whoever is given one takes it and
	// opens the other, so the pair changes nothing.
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

// shortest returns 255 if there is none.
func (l *lengths) shortest() uint8 {
	if l.count == 0 {
		return 255
	}
	return l.items[l.count-1]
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

// Links returns how many links there are, which is what a search's cost depends on.
func (g *Graph) Links() int { return g.links }

// Joints returns how many joints there are.
func (g *Graph) Joints() int { return bits.OnesCount64(g.joints) }

// HasLoop reports whether a loop stands free.
func (g *Graph) HasLoop() bool { return g.loops.count > 0 }

// Tangle counts the links that make a graph hard to solve: all but the long
// chains and loops that stand free.
func (g *Graph) Tangle() int { return g.links - int(g.chains.count) - int(g.loops.count) }

// Turns returns how many turns are left, if no more loops form.
func (g *Graph) Turns() int { return g.links - g.Joints() }

// Tempo is the parity that the fight for control turns on: that of the turns
// left to play, outside the long chains that already stand free. Every cut
// among the joints flips it, unless it sets a long chain free.
func (g *Graph) Tempo() int { return (g.Tangle() - g.Joints()) & 1 }

// Cut opens a link and removes the boxes that this offers.
func (g *Graph) Cut(p Port) Offer {
	switch p {
	case ShortestChain:
		return g.cutChain()
	case ShortestLoop:
		n := g.loops.shortest()
		g.loops.count--
		g.drop(loopHash(n), n)
		return Offer{n, 4}
	}
	e := g.unlink(p)
	a, b := p.joint(), e.far.joint()
	if a == b && bits.OnesCount8(g.open[a]) == 1 { // a loop on a stalk falls with its stalk
		stalk := g.unlink(g.firstPort(a))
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

func (g *Graph) shortestChain() uint8 {
	if g.shorts != 0 {
		return g.shorts & -g.shorts
	}
	return g.chains.shortest()
}

func (g *Graph) cutChain() Offer {
	n := g.shortestChain()
	if n <= 2 {
		g.shorts ^= n
		g.drop(0, n)
	} else {
		g.chains.count--
		g.drop(linkHash(ground, ground, n), n)
	}
	return chainOffer(n)
}

func (g *Graph) drop(hash uint64, boxes uint8) {
	g.sum -= hash
	g.links--
	g.boxes -= int(boxes)
}

func (g *Graph) firstPort(joint uint8) Port {
	return Port(4*joint + uint8(bits.TrailingZeros8(g.open[joint&63])))
}

// link joins two ports, either of which may be grounded.
func (g *Graph) link(p, q Port, boxes uint8) {
	g.links++
	if p == grounded && q == grounded {
		if boxes <= 2 {
			g.addShort(boxes)
			return
		}
		g.chains.add(boxes)
	}
	g.sum += linkHash(p.joint(), q.joint(), boxes)
	g.ends[p], g.ends[q] = end{q, boxes}, end{p, boxes}
	g.open[p.joint()] |= 1 << (p & 3)
	g.open[q.joint()] |= 1 << (q & 3)
}

func (g *Graph) addShort(boxes uint8) {
	if g.shorts ^= boxes; g.shorts&boxes == 0 {
		g.links -= 2
		g.boxes -= 2 * int(boxes)
	}
}

func (g *Graph) addLoop(boxes uint8) {
	g.links++
	g.loops.add(boxes)
	g.sum += loopHash(boxes)
}

func (g *Graph) unlink(p Port) end {
	e := g.ends[p]
	g.links--
	g.sum -= linkHash(p.joint(), e.far.joint(), e.boxes)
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
	p := g.unlink(g.firstPort(joint))
	if p.far.joint() == joint {
		g.addLoop(p.boxes + 1)
		return
	}
	q := g.unlink(g.firstPort(joint))
	g.link(p.far, q.far, p.boxes+1+q.boxes)
}

func (g *Graph) remove(joint uint8) {
	g.joints &^= 1 << (joint & 63)
	g.threes &^= 1 << (joint & 63)
}
