package coach_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
)

// oddGame is a few careless lines from a set-up that no game would reach: a share
// of the lines drawn at random, with boxes on offer and boxes that are nobody's.
func oddGame(t *testing.T, rng *rand.Rand, size game.Size, share float64) *game.Game {
	t.Helper()
	setup := game.Setup{Size: size, Start: game.Start(rng.IntN(3)), Turn: game.Colour(rng.IntN(2))}
	for l := range game.Line(size.Lines()) {
		if rng.Float64() < share {
			setup.Drawn = append(setup.Drawn, l)
		}
	}
	g, err := game.New(setup)
	for left := rng.IntN(4); err == nil && left > 0 && !g.Position().Over(); left-- {
		free := g.Position().FreeLines()
		err = g.Play(free[rng.IntN(len(free))])
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// What is checked here holds however far a search gets in its time.
func TestOddSetUpsWithLittleOrNoTime(t *testing.T) {
	rng, think := gametest.Rand(7), coach.Alone(newSolver())
	for _, size := range []game.Size{{Cols: 1, Rows: 1}, {Cols: 1, Rows: 12}, game.Classic(), {Cols: 9, Rows: 7}, {Cols: 12, Rows: 12}} {
		for _, share := range []float64{0, 0.2, 0.5, 0.8, 1} {
			for _, limit := range []time.Duration{0, 10 * time.Millisecond} {
				g := oddGame(t, rng, size, share)
				checkReview(t, think, g, limit)
				if p := g.Position(); !p.Over() {
					if h, err := coach.Advise(t.Context(), think, p, limit); err != nil || p.Drawn(h.Line) || !readable(h.Reason.Says) {
						t.Errorf("%v: the hint is %+v, %v", g.Spec(), h, err)
					}
				}
			}
		}
	}
}

func checkReview(t *testing.T, think coach.Thinker, g *game.Game, limit time.Duration) {
	t.Helper()
	verdicts, err := coach.Review(t.Context(), think, g, limit, func(int, coach.Verdict) error { return nil })
	if err != nil || len(verdicts) != len(g.Moves()) {
		t.Fatalf("%v: %d verdicts, %v", g.Spec(), len(verdicts), err)
	}
	for i, v := range verdicts {
		proved := v.Exact && v.Guess == nil && v.After <= v.Before && (v.Mistake != nil) == (v.After < v.Before)
		guessed := !v.Exact && v.Guess != nil && !g.At(i).Drawn(v.Guess.Line) &&
			v.Guess.Played.Chance >= 0 && v.Guess.Played.Chance <= v.Guess.Best.Chance && v.Guess.Best.Chance <= 1
		if !proved && !guessed {
			t.Errorf("%v, move %d: got %+v and %+v", g.Spec(), i+1, v, v.Guess)
		}
	}
	if d := coach.Decide(g, verdicts); !readable(d.Says) || d.Index >= len(verdicts) {
		t.Errorf("%v: the decider is %+v", g.Spec(), d)
	}
}
