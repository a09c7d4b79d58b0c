package graph

// The rules that hold one edge to be no better than another. They rest on a
// lemma: one more box in a long edge changes a graph's value by one at most.
//
// Proof, by induction on the edges. The two graphs have the same cuts. One that
// takes this edge leaves the same graph, and offers one more box with the same
// double-cross. Any other makes the same offer, and leaves two graphs
// that again differ by one box of a long edge. Either way Offer.Worth moves by
// one at most. The same goes for a free-standing chain of one box against one
// of two. It fails from two boxes to three, where the double-cross begins, and
// so for any short edge at a joint, which may yet grow.

// freeStandingMoves adds the shortest of the short chains, of the long chains
// and of the loops. One of more than most boxes lowers beyond instead.
//
// Proof that an edge of the same kind and d boxes more is no better. Opening it
// offers d more boxes with the same double-cross, and leaves the same
// graph but for an edge that is d shorter. By the lemma that wins back d at most.
// Nothing ranks one kind against another: while joints remain, opening a long
// chain can be better than opening a short one.
func (g *Graph) freeStandingMoves(most, beyond uint8, moves []Move) ([]Move, uint8) {
	if n := g.shortestShort(); n <= most {
		moves = append(moves, Move{keyOf(g.sum, g.shorts^n), shapeOf(n, atGround, atGround), shortChain, chainOffer(n)})
	} else {
		beyond = min(beyond, n)
	}
	if n := g.chains.shortest(); n <= most {
		moves = append(moves, Move{g.Key() - edgeHash(ground, ground, n), shapeOf(n, atGround, atGround), longChain, chainOffer(n)})
	} else {
		beyond = min(beyond, n)
	}
	if n := g.loops.shortest(); n <= most {
		moves = append(moves, Move{g.Key() - loopHash(n), shapeOf(n, setsFree, setsFree), loop, loopOffer(n)})
	} else {
		beyond = min(beyond, n)
	}
	return moves, beyond
}

// dropLonger compares two edges between the same places. When one is cut the
// other grows by gain or more, and the longer is dropped if even the shorter
// would then be long. Of two that are equal, the one at q is dropped.
//
// Proof. Cutting an edge that is d boxes longer offers d more, with no less
// right to double-cross. It leaves the same graph but for a long edge that is d
// shorter, and by the lemma that wins back d at most. Equal edges leave equal
// graphs, and Moves heeds only the mark at an edge's lesser port, so one stays.
func (gen *Generator) dropLonger(g *Graph, p, q Port, gain uint8) {
	x, y := g.ends[p].boxes, g.ends[q].boxes
	switch {
	case x == y || x < y && x+gain >= 3:
		gen.effects[q].dominated = 1
	case y < x && y+gain >= 3:
		gen.effects[p].dominated = 1
	}
}
