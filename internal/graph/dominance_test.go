package graph

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
)

// Every line on the board, valued by the reference solver, is held against the
// moves that are listed.
func TestDominatedMovesAreNeverBetter(t *testing.T) {
	rng, known, passedOver := gametest.Rand(5), plain{}, 0
	var gen Generator
	var buffer [MaxMoves]Move
	for i := range 1200 {
		played := gametest.Assorted(rng, 12+rng.IntN(14))
		if i%2 == 0 {
			played = gametest.Mixed(rng, game.Size{Cols: 7, Rows: 4}, 18+rng.IntN(9))
		}
		p := played.Position()
		p.TakeAll()
		g, _ := reduced(t, p)
		if g.Edges() > 13 || g.Edges() == 0 {
			continue
		}
		moves, _ := gen.Moves(&g, game.MaxBoxes, &buffer)
		passedOver += len(allPorts(&g)) - len(moves)
		paired := g.Boxes() < p.BoxesLeft() // a dropped pair may be the smallest gift
		for l, score := range gametest.ReferenceScores(p) {
			gives := p.After(l).Offered()
			if !slices.ContainsFunc(moves, func(m Move) bool {
				return (paired || int(m.Boxes) <= gives) && p.Lead()+known.worth(g, m.Port) >= score
			}) {
				t.Fatalf("%v: %s is better than every listed move", played.Spec(), p.Size().LineName(l))
			}
		}
	}
	if passedOver < 100 {
		t.Errorf("only %d moves were passed over", passedOver)
	}
}

// anyGraph ties up to three joints to each other and to the ground at random, so
// that parallel edges are the rule, and adds free-standing edges of every kind.
func anyGraph(rng *rand.Rand) (g Graph) {
	var ports []Port
	for joint := range rng.IntN(4) {
		sides := 3 + rng.IntN(2)
		for side := range sides {
			ports = append(ports, Port(4*joint+side))
		}
		g.boxes++
		g.joints |= 1 << joint
		g.threes |= uint64(4-sides) << joint
	}
	rng.Shuffle(len(ports), func(i, j int) { ports[i], ports[j] = ports[j], ports[i] })
	add := func(p, q Port, boxes int) {
		g.boxes += boxes
		g.connect(p, q, uint8(boxes))
	}
	for len(ports) > 0 {
		if len(ports) > 1 && ports[0].joint() != ports[1].joint() && rng.IntN(2) == 0 {
			add(ports[0], ports[1], 1+rng.IntN(4))
			ports = ports[2:]
		} else {
			add(ports[0], grounded, rng.IntN(5))
			ports = ports[1:]
		}
	}
	for range rng.IntN(4) {
		add(grounded, grounded, 1+rng.IntN(5))
	}
	for range rng.IntN(3) {
		boxes := 4 + 2*rng.IntN(2)
		g.boxes += boxes
		g.addLoop(uint8(boxes))
	}
	return g
}

func TestDominanceOnGraphsOfEveryMix(t *testing.T) {
	rng, known := gametest.Rand(7), plain{}
	var gen Generator
	var buffer [MaxMoves]Move
	for i := range 2000 {
		g := anyGraph(rng)
		if g.Edges() > 9 {
			continue
		}
		moves, _ := gen.Moves(&g, game.MaxBoxes, &buffer)
		for _, p := range allPorts(&g) {
			child := g
			offer, worth := child.Cut(p), known.worth(g, p)
			if !slices.ContainsFunc(moves, func(m Move) bool { return m.Boxes <= offer.Boxes && known.worth(g, m.Port) >= worth }) {
				t.Fatalf("graph %d: port %d is better than every listed move", i, p)
			}
		}
	}
}
