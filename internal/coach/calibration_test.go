package coach

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/bot"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/mcts"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// Estimates are checked from this many free lines to that, where the truth can be had.
const (
	fewestChecked, mostChecked = 38, 44
	proofTime                  = 1500 * time.Millisecond // for a position; a game is checked back to the first that takes longer
)

// hardFoughtGame is between two of Master's middle strengths, whose games are decided early.
func hardFoughtGame(b *testing.B, seed uint64) *game.Game {
	rng, solver := gametest.Rand(seed), solve.New(solve.NewTable(4), 1)
	g := gametest.Random(rng, game.Classic(), 54, 0)
	var players [2]bot.Player
	for i := range players {
		level, _ := bot.Master.At(2 + rng.IntN(2))
		players[i] = bot.New(level, rng, solver)
	}
	for p := g.Position(); !p.Over(); p = g.Position() {
		ctx, cancel := context.WithTimeout(b.Context(), 10*time.Millisecond)
		err := g.Play(players[p.Turn()].Move(ctx, p))
		if cancel(); err != nil {
			b.Fatal(err)
		}
	}
	return g
}

// calibration tallies stated chances in five bands.
type calibration struct {
	stated, won, count [5]float64
	squaredError       float64
}

func (c *calibration) add(chance float64, won bool) {
	band, truth := min(int(5*chance), 4), map[bool]float64{true: 1}[won]
	c.stated[band], c.won[band], c.count[band] = c.stated[band]+chance, c.won[band]+truth, c.count[band]+1
	c.squaredError += (chance - truth) * (chance - truth)
}

func (c *calibration) String() (text string) {
	var all float64
	for band, n := range c.count {
		text, all = text+fmt.Sprintf("%.0f%% stated, %.0f%% won of %.0f; ", 100*c.stated[band]/n, 100*c.won[band]/n, n), all+n
	}
	return text + fmt.Sprintf("Brier %.3f", c.squaredError/all)
}

// BenchmarkEstimates plays a game on each round, and holds estimates of it to proofs. The
// estimates get little time and a table of their own, or else they would be proofs too.
func BenchmarkEstimates(b *testing.B) {
	judge := solve.New(solve.NewTable(512), runtime.GOMAXPROCS(0))
	var alone, searched calibration
	var decided, found, named, right float64
	for seed := uint64(1); b.Loop(); seed++ {
		g := hardFoughtGame(b, seed)
		first, last := g.Size().Lines()-mostChecked, g.Size().Lines()-fewestChecked
		blueWins, truth := map[int]bool{}, -1
		for i := last + 1; i >= first; i-- {
			p := g.At(i)
			var wins bool
			proved, err := Alone(judge).prove(b.Context(), time.Now().Add(proofTime), func(ctx context.Context, solver *solve.Solver) (err error) {
				wins, err = solver.Reaches(ctx, p, 1)
				return err
			})
			if err != nil {
				b.Fatal(err)
			}
			if !proved {
				first = i + 1
				break
			}
			if blueWins[i] = wins == (p.Turn() == game.Blue); i > last {
				continue
			}
			if truth < 0 && blueWins[i] != blueWins[i+1] {
				truth = i
			}
			for c, limit := range map[*calibration]time.Duration{&alone: 0, &searched: 20 * time.Millisecond} {
				_, e, _ := freshThinker().search(b.Context(), mcts.New(p, mcts.Choices(p)), limit)
				c.add(e.Chance, wins)
			}
		}
		likely := likelyDecider(b, g, last)
		if likely.Exact && likely.Index > last {
			continue // a later mistake decided it
		}
		hit := map[bool]float64{true: 1}[likely.Index == truth]
		if truth >= 0 {
			decided, found = decided+1, found+hit
		}
		if likely.Index >= first {
			named, right = named+1, right+hit
		}
	}
	b.Logf("the network alone: %v\nafter 20 ms: %v", &alone, &searched)
	b.Logf("%.0f games were decided there, and %.0f of those moves were named; %.0f moves there were named, and %.0f rightly", decided, found, named, right)
}

func freshThinker() Thinker { return Alone(solve.New(solve.NewTable(4), 1)) }

// likelyDecider reviews a game with proofs only after move last, and half a second for the rest.
func likelyDecider(b *testing.B, g *game.Game, last int) Decider {
	r := review{think: freshThinker(), g: g, start: time.Now(), limit: time.Hour, verdicts: make([]Verdict, len(g.Moves()))}
	for i := range slices.Backward(r.verdicts) {
		if i == last {
			r.start, r.limit = time.Now(), time.Second/2
		}
		step := r.estimate
		if i > last {
			step = func(ctx context.Context, i int) error { _, err := r.prove(ctx, i); return err }
		}
		if err := step(b.Context(), i); err != nil {
			b.Fatal(err)
		}
	}
	return Decide(g, r.verdicts)
}
