package solve

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
)

func randomGame(rng *rand.Rand, linesLeft int) *game.Game {
	size := game.Size{Cols: 1 + rng.IntN(6), Rows: 1 + rng.IntN(5)}
	return gametest.Random(rng, size, linesLeft, []float64{0, 0.05, 0.3, 1}[rng.IntN(4)])
}

func TestAgreesWithBruteForce(t *testing.T) {
	rng, ctx := gametest.Rand(1), context.Background()
	s := New(NewTable(1), 1)
	for range 1500 {
		g := randomGame(rng, 1+rng.IntN(15))
		p := g.Position()
		want := gametest.Scores(p)
		best := gametest.Best(want)
		if r, err := s.Solve(ctx, p); err != nil || r.Bounds != (Bounds{best, best}) || want[r.Line] != best {
			t.Fatalf("%v: Solve = %v, %v; the scores are %v", g.Spec(), r, err, want)
		}
		goal := best - 2 + rng.IntN(5)
		if got, err := s.Reaches(ctx, p, goal); err != nil || got != (best >= goal) {
			t.Fatalf("%v: Reaches(%d) = %v, %v; the score is %d", g.Spec(), goal, got, err, best)
		}
		all, err := s.SolveAll(ctx, p, nil)
		for l, score := range want {
			if err != nil || all[l] != (Bounds{score, score}) {
				t.Fatalf("%v: line %s = %v, %v; want %d", g.Spec(), p.Size().LineName(l), all[l], err, score)
			}
		}
	}
}
