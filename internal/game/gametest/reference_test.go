package gametest

import (
	"maps"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

func TestReferenceScoresAreThoseOfBruteForce(t *testing.T) {
	rng := Rand(1)
	for range 500 {
		g := Assorted(rng, 1+rng.IntN(14))
		if got, want := ReferenceScores(g.Position()), Scores(g.Position()); !maps.Equal(got, want) {
			t.Fatalf("%v: %v, want %v", g.Spec(), got, want)
		}
	}
}

// One brute force values every set of a position's lines, however oddly it has
// boxes on offer. The sets that are tried here keep most of the lines.
func TestReferenceAtTheLimitOfBruteForce(t *testing.T) {
	rng := Rand(2)
	for i := range 6 {
		g := Mixed(rng, game.Classic(), 20)
		if i%2 == 0 {
			g = Random(rng, game.Size{Cols: 3 + i/4, Rows: 3}, 20, 0)
		}
		r := newReference(g.Position())
		nets := r.bruteForce()
		for range 2000 {
			s := r.stateOf(r.all() & (rng.Uint64() | rng.Uint64() | rng.Uint64()))
			got := greatest(s.boxes, func(goal int) bool { return r.reaches(s, goal) })
			if want := int(nets[s.free]); got != want {
				t.Fatalf("%v with the lines %b free: %d, want %d", g.Spec(), s.free, got, want)
			}
		}
	}
}
