package graph

// Endgame returns the value of a graph that has no joints, for the player who
// must open something. The short chains go first, shortest first.
//
// Proof, by induction, that with no joints a long edge is never better to open
// than a short chain. Let it have n boxes, of which a double-cross leaves h, and
// let the controller net v >= 0 of the long edges with it and u >= 0 without, so
// that v <= n-h+|h-u|. With one short chain of s boxes, opening that gives the
// opponent s-v, and opening the long edge gives n-s+u or more. The difference,
// n+u+v-2s, is not negative: n >= 3, s <= 2, and n+u+v is even. With chains of
// both 1 and 2, opening the 1 gives v-1, and the long edge n-h+|h+1-u|, which is
// no less.
func (g *Graph) Endgame() int {
	chains, loops := g.chains.items[:g.chains.count], g.loops.items[:g.loops.count]
	value := -loonyEndgame{
		boxes: g.boxes - int(g.shorts), chains: len(chains), loops: len(loops),
		threeChains: countOf(chains, 3), fourLoops: countOf(loops, 4),
	}.controllerNets()
	for n := 2; n >= 1; n-- {
		if int(g.shorts)&n != 0 {
			value = -n - value
		}
	}
	return value
}

// A loonyEndgame is long chains and loops alone, by the counts that decide its value.
type loonyEndgame struct{ boxes, chains, loops, threeChains, fourLoops int }

// controllerNets is the closed form of Daniel Allcock, "Best play in Dots and
// Boxes endgames" (arXiv:1811.10747), which counts on loops being even.
//
// Proof, apart from the paper's, for every endgame that fits a board. By
// induction on the edges, a formula is the value if it is 0 with none, and
// otherwise the least that any opening gives away, by the same formula. The
// counts are few enough for TestClosedFormByInduction to check that of them all.
func (e loonyEndgame) controllerNets() int {
	if e.boxes == 0 {
		return 0
	}
	// Keeping control to the end costs 4 a chain and 8 a loop, but for the last.
	controlled := e.boxes - 4*e.chains - 8*e.loops
	switch {
	case e.chains == 0:
		controlled += 8
	case e.loops > 0 && e.threeChains == e.chains:
		controlled += 6
	default:
		controlled += 4
	}
	switch {
	case controlled >= 2:
		return controlled
	case controlled == 0 && e.fourLoops > 0 && (e.loops > 1 || e.chains != 2 || e.threeChains != 2):
		return 0
	case e.threeChains > 1 || e.threeChains == 1 && e.boxes%4 != 3:
		return 2 - e.boxes%2
	case controlled+4*e.fourLoops >= 2:
		return min(controlled&7, -controlled&7)
	}
	return [2][4]int{{4, 3, 2, 3}, {0, 1, 2, 1}}[e.fourLoops%2][e.boxes%4]
}

func countOf(lengths []uint8, n uint8) (count int) {
	for _, length := range lengths {
		if length == n {
			count++
		}
	}
	return count
}
