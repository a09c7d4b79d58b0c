package graph

import "math/rand/v2"

// Random numbers, the same in every run. A graph's key is the sum of one hash an
// edge, so that a cut changes it by a few additions.
var hashes = newHashes()

type hashTables struct {
	pair   [MaxJoints + 1][MaxJoints + 1]uint64
	length [256]uint64 // odd, so that a product loses nothing
	loop   [256]uint64
	shorts [4]uint64
}

func newHashes() (h hashTables) {
	rng := rand.NewPCG(1889, 1982)
	for a := range h.pair {
		for b := range a + 1 {
			h.pair[a][b] = rng.Uint64()
			h.pair[b][a] = h.pair[a][b]
		}
	}
	for n := range h.length {
		h.length[n], h.loop[n] = rng.Uint64()|1, rng.Uint64()
	}
	for i := range h.shorts {
		h.shorts[i] = rng.Uint64()
	}
	return h
}

func edgeHash(a, b, boxes uint8) uint64 { return hashes.pair[a&63][b&63] * hashes.length[boxes] }

func loopHash(boxes uint8) uint64 { return hashes.loop[boxes] }

func keyOf(sum uint64, shorts uint8) uint64 { return sum + hashes.shorts[shorts&3] }

// Key is a 64-bit hash of the edges and the joints that they join. It does not
// depend on the board's size, nor on where the free-standing chains lie.
//
// Proof that graphs with the same edges may share a value: what Cut offers, and
// which edges it leaves, depend only on the edges' lengths and the joints at
// their ends. The sum holds just those, and tells a loop from a chain.
func (g *Graph) Key() uint64 { return keyOf(g.sum, g.shorts) }
