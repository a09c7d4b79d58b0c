package graph

// Endgame returns the value of a graph that has no joints, for the player who
// must open something. The short chains go first, shortest first.
func (g *Graph) Endgame() int {
	value := -g.controllerNets()
	for n := 2; n >= 1; n-- {
		if int(g.shorts)&n != 0 {
			value = -n - value
		}
	}
	return value
}

// controllerNets is the closed form for long chains and loops alone, from
// Daniel Allcock, "Best play in Dots and Boxes endgames" (arXiv:1811.10747).
func (g *Graph) controllerNets() int {
	chains, loops := g.chains.items[:g.chains.count], g.loops.items[:g.loops.count]
	size := g.boxes - int(g.shorts)
	if size == 0 {
		return 0
	}
	threeChains, fourLoops := countOf(chains, 3), countOf(loops, 4)
	// Keeping control to the end costs 4 a chain and 8 a loop, but for the last.
	controlled := size - 4*len(chains) - 8*len(loops)
	switch {
	case len(chains) == 0:
		controlled += 8
	case len(loops) > 0 && threeChains == len(chains):
		controlled += 6
	default:
		controlled += 4
	}
	switch {
	case controlled >= 2:
		return controlled
	case controlled == 0 && fourLoops > 0 && (len(loops) > 1 || len(chains) != 2 || threeChains != 2):
		return 0
	case threeChains > 1 || threeChains == 1 && size%4 != 3:
		return 2 - size%2
	case controlled+4*fourLoops >= 2:
		return min(controlled&7, -controlled&7)
	}
	return [2][4]int{{4, 3, 2, 3}, {0, 1, 2, 1}}[fourLoops%2][size%4]
}

func countOf(lengths []uint8, n uint8) (count int) {
	for _, length := range lengths {
		if length == n {
			count++
		}
	}
	return count
}
