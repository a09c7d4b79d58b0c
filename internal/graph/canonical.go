package graph

import "math/bits"

// A Canonicaliser works out canonical keys. It holds only scratch space.
type Canonicaliser struct {
	edges       [256]canonEdge
	first, name [MaxJoints + 1]uint64
}

type canonEdge struct {
	length uint64 // the hash of its boxes
	a, b   uint8
}

// Key is like Graph.Key, but names each joint by its surroundings in place of
// its box. Mirror images, and other isomorphic graphs, nearly always share it.
//
// Proof that graphs of different value do not, short of a collision of hashes.
// tellApart gives every joint a name of its own, so this is Graph.Key of the
// same graph with its joints renumbered. How the names are chosen decides only
// how often two isomorphic graphs meet.
func (c *Canonicaliser) Key(g *Graph) uint64 {
	edges := c.describe(g)
	c.first[ground] = hashes.loop[0]
	for _, l := range edges {
		c.name[l.a&63] += c.first[l.b&63] * l.length
		c.name[l.b&63] += c.first[l.a&63] * l.length
	}
	c.name[ground] = hashes.loop[1]
	c.tellApart(g.joints)
	var sum uint64
	for _, l := range edges {
		sum += mix(c.name[l.a&63]+c.name[l.b&63]) * l.length
	}
	for _, n := range g.chains.items[:g.chains.count] {
		sum += edgeHash(ground, ground, n)
	}
	for _, n := range g.loops.items[:g.loops.count] {
		sum += loopHash(n)
	}
	return keyOf(sum, g.shorts)
}

// describe lists the joints' edges, and gives each joint a first name from the
// lengths of its own.
func (c *Canonicaliser) describe(g *Graph) []canonEdge {
	var count uint8
	for set := g.joints; set != 0; set &= set - 1 {
		joint := uint8(bits.TrailingZeros64(set)) & 63
		var sum uint64
		add := func(p Port) {
			e, free := g.ends[p], uint64(g.open[joint]>>(p&3)&1)
			length := hashes.length[e.boxes]
			sum += length * (free + free&isGround(e.far))
			c.edges[count] = canonEdge{length, joint, e.far.joint()}
			count += uint8(free) & before(p, e.far)
		}
		p := Port(4 * joint)
		add(p)
		add(p + 1)
		add(p + 2)
		add(p + 3)
		sum = mix(sum)
		c.first[joint], c.name[joint] = sum, sum
	}
	return c.edges[:count]
}

// tellApart finishes the joints' names, and changes any that is already taken.
func (c *Canonicaliser) tellApart(joints uint64) {
	var seen uint64 // by a name's top bits: most need no closer look
	for set := joints; set != 0; set &= set - 1 {
		joint := bits.TrailingZeros64(set) & 63
		name := mix(c.name[joint])
		for seen>>(name>>58)&1 == 1 && c.taken(joints&^set, name) {
			name = mix(name)
		}
		seen |= 1 << (name >> 58)
		c.name[joint] = name
	}
}

func (c *Canonicaliser) taken(joints, name uint64) bool {
	for ; joints != 0; joints &= joints - 1 {
		if c.name[bits.TrailingZeros64(joints)&63] == name {
			return true
		}
	}
	return false
}

// isGround returns 1 or 0, without a branch.
func isGround(p Port) uint64 { return (uint64(p) + 4) >> 8 }

func mix(x uint64) uint64 {
	hi, lo := bits.Mul64(x^0x9e3779b97f4a7c15, 0xd1b54a32d192ed03)
	return hi ^ lo
}
