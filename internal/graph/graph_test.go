package graph

import (
	"math/bits"
	"slices"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
)

// allPorts lists every edge at a joint, and the shortest free-standing one of each kind.
func allPorts(g *Graph) (ports []Port) {
	for set := g.joints; set != 0; set &= set - 1 {
		joint := bits.TrailingZeros64(set)
		for side := range 4 {
			if p := Port(4*joint + side); g.open[joint]>>side&1 == 1 && p < g.ends[p].far {
				ports = append(ports, p)
			}
		}
	}
	if g.shorts != 0 {
		ports = append(ports, shortChain)
	}
	if g.chains.count > 0 {
		ports = append(ports, longChain)
	}
	if g.HasLoop() {
		ports = append(ports, loop)
	}
	return ports
}

// A plain search tries all of those, with no closed form and no bounds. Brute
// force vouches for it, and it then reaches graphs that brute force cannot.
type plain map[uint64]int

func (known plain) value(g Graph) int {
	best, ok := known[g.Key()]
	if !ok && g.Edges() > 0 {
		best = -game.MaxBoxes
		for _, p := range allPorts(&g) {
			best = max(best, known.worth(g, p))
		}
		known[g.Key()] = best
	}
	return best
}

func (known plain) worth(g Graph, p Port) int {
	offer := g.Cut(p)
	return -offer.Worth(known.value(g))
}

func reduced(t *testing.T, p *game.Position) (Graph, BoardOffer) {
	t.Helper()
	g, h, ok := Reduce(p)
	if !ok {
		t.Fatal("the position does not fit")
	}
	return g, h
}

// This holds the reduction itself: edges as single moves, the middle cut of a
// two-chain, the loop on a stalk and the dropped pairs.
func TestReducedValueIsTheBruteForceValue(t *testing.T) {
	rng, known, dropped := gametest.Rand(1), plain{}, 0
	for range 1500 {
		played := gametest.Assorted(rng, 1+rng.IntN(14))
		p := played.Position()
		g, h := reduced(t, p)
		if got, want := p.Lead()+h.Worth(known.value(g)), gametest.Best(gametest.Scores(p)); got != want {
			t.Fatalf("%v: score %d, want %d", played.Spec(), got, want)
		}
		if g.Boxes()+int(h.Boxes) < p.BoxesLeft() {
			dropped++
		}
	}
	if dropped < 20 {
		t.Errorf("only %d positions had a pair of short chains", dropped)
	}
}

func TestOfferInNamesTheRightLines(t *testing.T) {
	rng, known, choices := gametest.Rand(2), plain{}, map[uint8]int{}
	for range 4000 {
		played := gametest.Assorted(rng, 2+rng.IntN(10))
		p := played.Position()
		g, h := reduced(t, p)
		if h.Boxes == 0 {
			continue
		}
		scores := gametest.Scores(p)
		best := scores[h.Take]
		if h.Now {
			choices[h.DoubleCrossSize]++
			if got, want := scores[h.DoubleCross], p.Lead()+h.DoubleCrossing(known.value(g)); got != want || p.Captures(h.DoubleCross) {
				t.Fatalf("%v: the double-cross scores %d, want %d", played.Spec(), got, want)
			}
			best = max(best, scores[h.DoubleCross])
		}
		if best != gametest.Best(scores) || !p.Captures(h.Take) {
			t.Fatalf("%v: %+v misses the best of %v", played.Spec(), h, scores)
		}
	}
	if choices[2] < 50 || choices[4] < 5 {
		t.Errorf("too few double-crosses were met: %v", choices)
	}
}

func TestMovesForeseeTheirCuts(t *testing.T) {
	rng := gametest.Rand(3)
	var gen Generator
	var buffer [MaxMoves]Move
	var child Graph
	for range 300 {
		size := game.Size{Cols: 1 + rng.IntN(7), Rows: 1 + rng.IntN(7)}
		empty := game.Empty(size)
		for g, _ := reduced(t, &empty); g.Edges() > 0; {
			most := uint8(2 + rng.IntN(6))
			_, beyond := gen.Moves(&g, most, &buffer)
			moves, _ := gen.Moves(&g, game.MaxBoxes, &buffer)
			for _, m := range moves {
				child.Set(&g) // over the ends of earlier graphs
				offer := child.Cut(g.PortOf(g.EdgeAt(m.Port)))
				if offer != m.Offer || child.Key() != m.Key || child.Edges() >= g.Edges() {
					t.Fatalf("%s: %+v cuts to key %x with %+v", size, m, child.Key(), offer)
				}
				if n := g.ends[m.Port].boxes; m.Port < grounded && n > most && n < beyond {
					t.Fatalf("%s: an edge of %d lies between %d and %d", size, n, most, beyond)
				}
			}
			g.Cut(moves[rng.IntN(len(moves))].Port)
		}
	}
}

func TestEveryCutIsALineOnTheBoard(t *testing.T) {
	rng := gametest.Rand(4)
	for range 300 {
		played := gametest.Assorted(rng, 5+rng.IntN(40))
		p := played.Position()
		p.TakeAll()
		g, _ := reduced(t, p)
		var byLine []Move
		for _, l := range p.FreeLines() {
			after, h := reduced(t, p.After(l))
			byLine = append(byLine, Move{Key: after.Key(), Offer: h.Offer})
		}
		for _, port := range allPorts(&g) {
			child := g
			if offer := child.Cut(port); !slices.Contains(byLine, Move{Key: child.Key(), Offer: offer}) {
				t.Fatalf("%v: no line does what port %d does", played.Spec(), port)
			}
		}
	}
}

func TestTooManyJoints(t *testing.T) {
	fits, over := game.Empty(game.Size{Cols: 9, Rows: 7}), game.Empty(game.Size{Cols: 8, Rows: 8})
	if g, _, ok := Reduce(&fits); !ok || g.Joints() != MaxJoints || g.Edges() != fits.LinesLeft() {
		t.Errorf("9x7 has %d joints and %d edges; fits: %v", g.Joints(), g.Edges(), ok)
	}
	if _, _, ok := Reduce(&over); ok {
		t.Error("8x8 fits")
	}
}
