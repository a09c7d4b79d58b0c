package graph

import "math/bits"

// FormKey is like Key, but names each joint by its surroundings in place of its
// box, so that mirror images and other graphs of one form nearly always share
// it. Different forms do not, because no two joints get the same name.
func (ls *Lister) FormKey(g *Graph, rounds int) uint64 {
	names, next := &ls.names[0], &ls.names[1]
	names[ground], next[ground] = hashes.loop[0], hashes.loop[0]
	for set := g.joints; set != 0; set &= set - 1 {
		names[bits.TrailingZeros64(set)&63] = hashes.loop[1]
	}
	for range rounds {
		for set := g.joints; set != 0; set &= set - 1 {
			joint := uint8(bits.TrailingZeros64(set)) & 63
			next[joint] = mix(g.around(joint, names))
		}
		names, next = next, names
	}
	var seen uint64
	for set := g.joints; set != 0; set &= set - 1 {
		joint := bits.TrailingZeros64(set) & 63
		for name := &names[joint]; seen>>(*name>>58)&1 == 1 && taken(names, g.joints&^set, *name); {
			*name = mix(*name)
		}
		seen |= 1 << (names[joint] >> 58)
	}
	var sum uint64
	for set := g.joints; set != 0; set &= set - 1 {
		joint := uint8(bits.TrailingZeros64(set)) & 63
		sum += mix(mix(names[joint]) + g.around(joint, names))
	}
	for _, n := range g.chains.items[:g.chains.count] {
		sum += linkHash(ground, ground, n)
	}
	for _, n := range g.loops.items[:g.loops.count] {
		sum += loopHash(n)
	}
	return keyOf(sum, g.shorts)
}

// around hashes a joint's links, with the names of their far ends.
func (g *Graph) around(joint uint8, names *[MaxJoints + 1]uint64) (sum uint64) {
	open := uint64(g.open[joint&63])
	for side, e := range (*[4]end)(g.ends[4*joint&252:]) {
		sum += names[e.far.joint()] * hashes.length[e.boxes] & -(open >> side & 1)
	}
	return sum
}

func taken(names *[MaxJoints + 1]uint64, joints, name uint64) bool {
	for ; joints != 0; joints &= joints - 1 {
		if names[bits.TrailingZeros64(joints)&63] == name {
			return true
		}
	}
	return false
}

func mix(x uint64) uint64 {
	hi, lo := bits.Mul64(x^0x9e3779b97f4a7c15, 0xd1b54a32d192ed03)
	return hi ^ lo
}
