package arena

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
)

// tableOf has one opening for each pair of games. points gives the first side's in a pair.
func tableOf(sides, pairs int, points func(first, second, opening int) int) Table {
	table := Table{Sides: sides}
	for i := range sides {
		for j := i + 1; j < sides; j++ {
			tally := &Tally{}
			for n := range pairs {
				won := points(i, j, n)
				tally.Wins, tally.Losses = tally.Wins+won, tally.Losses+2-won
				tally.byOpening = append(tally.byOpening, result{2, float64(won)})
			}
			table.Matches = append(table.Matches, Match{[2]int{i, j}, tally})
		}
	}
	return table
}

func winsOfTwo(rng *rand.Rand, elo float64) int {
	chance := 1 / (1 + math.Pow(10, -elo/400))
	return int(rng.Float64()+chance) + int(rng.Float64()+chance)
}

// zermelo finds the same ratings by another road: each side's weight is scaled
// until it is expected to win as many points as it did.
func zermelo(table Table) []float64 {
	weights := make([]float64, table.Sides)
	var standings []Standing
	for i := range weights {
		weights[i], standings = 1, append(standings, table.Standing(i))
	}
	for range 20_000 {
		for i, s := range standings {
			var sum float64
			for j, other := range standings {
				if j != i {
					sum += (s.Against[j] + other.Against[i] + 1/float64(table.Sides-1)) / (weights[i] + weights[j])
				}
			}
			weights[i] = (s.Points + 0.5) / sum
		}
	}
	for i, w := range weights {
		weights[i] = 400 * math.Log10(w)
	}
	return weights
}

func TestRatingsAgreeWithZermelosIteration(t *testing.T) {
	for seed := range uint64(12) {
		rng := gametest.Rand(seed)
		gap := []float64{30, 300, 3000}[seed%3]
		table := tableOf(3+rng.IntN(3), 1+rng.IntN(10), func(i, j, _ int) int { return winsOfTwo(rng, gap*float64(i-j)) })
		table.Matches = table.Matches[:len(table.Matches)-int(seed%2)*2] // as after Ctrl-C
		got, want, sum := table.Ratings(), zermelo(table), 0.0
		for i, r := range got {
			if !(math.Abs(r.Elo-got[0].Elo-want[i]+want[0]) < 0.01) {
				t.Errorf("seed %d: got %v, want the gaps of %v", seed, got, want)
			}
			if r.InBase {
				sum += r.Elo
			}
		}
		if math.Abs(sum) > 1e-6 {
			t.Errorf("seed %d: the base of %v does not centre on 0", seed, got)
		}
	}
}

// With 30 wins in 40 and the added tie, the gap is ln(30.5/10.5), and its variance
// 1/30.5 + 1/10.5. The tie holds it back by that variance times 30 - 40(30.5/41).
// Each side is half the gap from the mean.
func TestTheIntervalOfTwoSidesByHand(t *testing.T) {
	got := tableOf(2, 20, func(_, _, n int) int { return 1 + n%2 }).Ratings()[0]
	if math.Round(got.Elo) != 93 || math.Round(got.Low) != 32 || math.Round(got.High) != 156 {
		t.Errorf("got %+v", got)
	}
}

func TestACleanSweepIsFiniteButBoundedOnOneSideOnly(t *testing.T) {
	// Side 0 loses every game, 3 wins every game, and 1 and 2 share theirs.
	r := tableOf(4, 50, func(i, j, _ int) int { return map[[2]int]int{{1, 2}: 1}[[2]int{i, j}] }).Ratings()
	finite := func(x float64) bool { return math.Abs(x) < 2000 }
	if !finite(r[0].Elo) || !math.IsInf(r[0].Low, -1) || r[0].High >= 0 || r[0].InBase ||
		!finite(r[3].Elo) || !math.IsInf(r[3].High, 1) || r[3].Low <= 0 || r[3].InBase ||
		math.Round(r[1].Elo) != 0 || math.Round(r[1].High) != 34 || !r[1].InBase || !r[2].InBase {
		t.Errorf("got %+v", r)
	}
}

// Where results repeat, one draw of luck serves both games of a pair, as when an
// opening suits an engine from either side. The model's variance alone is then too small.
func TestRatingIntervalsCoverTheTruth(t *testing.T) {
	const tournaments = 400
	rng := gametest.Rand(1)
	for _, c := range []struct {
		elo    []float64
		pairs  int
		repeat bool
		widest float64
	}{
		{[]float64{-100, 0, 100}, 50, false, 80},
		{[]float64{-150, -50, 50, 150}, 50, true, 105},
		{[]float64{-100, 0, 100}, 3, false, 370},
		{[]float64{-900, -300, 0, 200, 1000}, 10, false, 370},
	} {
		var covered, counted, bounded, widths float64
		for range tournaments {
			ratings := tableOf(len(c.elo), c.pairs, func(i, j, _ int) int {
				won := winsOfTwo(rng, c.elo[i]-c.elo[j])
				if c.repeat && won == 1 {
					return 2 * rng.IntN(2)
				}
				return won
			}).Ratings()
			var sum, members float64
			for i, r := range ratings {
				if r.InBase {
					sum, members = sum+c.elo[i], members+1
				}
			}
			for i, r := range ratings {
				if counted++; r.Low <= c.elo[i]-sum/members && c.elo[i]-sum/members <= r.High {
					covered++
				}
				if width := r.High - r.Low; !math.IsInf(width, 0) {
					bounded, widths = bounded+1, widths+width
				}
			}
		}
		t.Logf("%+v: covered %.1f%%, mean width %.0f", c, 100*covered/counted, widths/bounded)
		if covered/counted < 0.93 || widths/bounded > c.widest {
			t.Fail()
		}
	}
}
