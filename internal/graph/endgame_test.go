package graph

import (
	"slices"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// opening values free-standing chains and loops (given as negative lengths) by
// opening each in turn.
func opening(parts []int, known map[[9]int]int) int {
	var id [9]int
	copy(id[:], parts)
	best, ok := known[id]
	if ok || len(parts) == 0 {
		return best
	}
	best = -1000
	for i, n := range parts {
		offer := chainOffer(uint8(n))
		if n < 0 {
			offer = loopOffer(uint8(-n))
		}
		best = max(best, -offer.Worth(opening(slices.Delete(slices.Clone(parts), i, i+1), known)))
	}
	known[id] = best
	return best
}

func TestEndgameFormula(t *testing.T) {
	kinds, known := []int{1, 2, 3, 4, 5, 8, -4, -6, -8, -10}, map[[9]int]int{}
	var visit func(g Graph, parts []int, from int)
	visit = func(g Graph, parts []int, from int) {
		if got, want := g.Endgame(), opening(parts, known); got != want {
			t.Fatalf("%v: value %d, want %d", parts, got, want)
		}
		for i := from; i < len(kinds) && len(parts) < 8; i++ {
			next, n := g, kinds[i]
			if next.boxes += max(n, -n); n < 0 {
				next.addLoop(uint8(-n))
			} else {
				next.connect(grounded, grounded, uint8(n))
			}
			visit(next, append(slices.Clip(parts), n), i)
		}
	}
	visit(Graph{}, nil, 0)
}

// This is the inductive step of the proof at controllerNets, for every set of
// counts that the largest board has room for.
func TestClosedFormByInduction(t *testing.T) {
	// Beside the chains of 3 and loops of 4 stand longer chains and longer loops.
	for threes := 0; 3*threes <= game.MaxBoxes; threes++ {
		for fours := 0; 3*threes+4*fours <= game.MaxBoxes; fours++ {
			for chains := 0; 3*threes+4*fours+4*chains <= game.MaxBoxes; chains++ {
				for loops := 0; 3*threes+4*fours+4*chains+6*loops <= game.MaxBoxes; loops++ {
					least := 3*threes + 4*fours + 4*chains + 6*loops
					for spare := 0; least+spare <= game.MaxBoxes; spare++ {
						e := loonyEndgame{least + spare, threes + chains, fours + loops, threes, fours}
						if fits(spare, chains, loops) && e.boxes > 0 && !followsFromSmaller(e, spare, chains, loops) {
							t.Fatalf("%+v: the controller does not net %d", e, e.controllerNets())
						}
					}
				}
			}
		}
	}
	if nets := (loonyEndgame{}).controllerNets(); nets != 0 {
		t.Errorf("the controller nets %d of nothing", nets)
	}
}

// fits reports whether so many chains of 4 and loops of 6 can take spare boxes
// more. A loop grows by two at a time.
func fits(spare, chains, loops int) bool {
	return spare == 0 || spare > 0 && (chains > 0 || loops > 0 && spare%2 == 0)
}

// followsFromSmaller reports whether, however the spare boxes are shared out, no
// opening gives less than the closed form and some opening gives just that.
func followsFromSmaller(e loonyEndgame, spare, chains, loops int) bool {
	want, less := e.controllerNets(), false
	best := func(o Offer, chains, loops, threes, fours int) bool {
		rest := loonyEndgame{e.boxes - int(o.Boxes), e.chains - chains, e.loops - loops, e.threeChains - threes, e.fourLoops - fours}
		gives := o.Worth(-rest.controllerNets())
		less = less || gives < want
		return gives == want
	}
	byThree := e.threeChains > 0 && best(chainOffer(3), 1, 0, 1, 0)
	byFour := e.fourLoops > 0 && best(loopOffer(4), 0, 1, 0, 1)
	// The fewest spare boxes that make a longer chain, or loop, not a best opening.
	chainMisses, loopMisses := game.MaxBoxes+1, game.MaxBoxes+1
	for extra := spare; extra >= 0; extra-- {
		if chains > 0 && fits(spare-extra, chains-1, loops) && !best(chainOffer(uint8(4+extra)), 1, 0, 0, 0) {
			chainMisses = extra
		}
		if loops > 0 && extra%2 == 0 && fits(spare-extra, chains, loops-1) && !best(loopOffer(uint8(6+extra)), 0, 1, 0, 0) {
			loopMisses = extra
		}
	}
	// Only if there are spare boxes enough could every longer edge miss at once.
	return !less && (byThree || byFour || chains*chainMisses+loops*loopMisses > spare)
}
