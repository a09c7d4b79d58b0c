package pairing

import (
	"math"
	"slices"
	"strings"
	"testing"
)

// faults scores a round by the documented criteria, straight from the tally.
// lastMet has the round of each pair's last game, under both orders.
func (c *class) faults(round []Pair, lastMet map[Pair]int) []int {
	var repeats, had, rank, beyond, runs, times, recent, points, due, ranks int
	for _, game := range round {
		a, b := c.rankOf(game.Blue), c.rankOf(game.Red)
		if game.Red == Computer {
			had, rank = c.met[game], -a
			continue
		}
		x, y := c.colours[game.Blue], c.colours[game.Red]
		kept, swapped := colourFaults(x+"B", y+"R"), colourFaults(x+"R", y+"B")
		beyond, runs = beyond+min(kept, swapped)/10, runs+min(kept, swapped)%10
		repeats, times, recent = repeats+min(c.met[game], 1), times+c.met[game], recent+lastMet[game]
		gap := int(2 * (c.players[a].Points - c.players[b].Points))
		points, ranks = points+gap*gap, ranks+max(a-b, b-a)
		if x != "" && y != "" && dueBlue(x) == dueBlue(y) {
			due++
		}
	}
	return []int{repeats, had, rank, beyond, runs, times, recent, points, due, ranks}
}

// colourFaults counts 10 for a last game that takes a balance further beyond 2,
// and 1 for a third of a colour running.
func colourFaults(histories ...string) (n int) {
	for _, h := range histories {
		if imbalance(h) > max(2, imbalance(h[:len(h)-1])) {
			n += 10
		}
		if strings.HasSuffix(h, "BBB") || strings.HasSuffix(h, "RRR") {
			n++
		}
	}
	return n
}

func dueBlue(h string) bool {
	blues, reds := strings.Count(h, "B"), strings.Count(h, "R")
	return blues < reds || blues == reds && strings.HasSuffix(h, "R")
}

func TestSwissIsTheBestOfAllRounds(t *testing.T) {
	for seed := range 96 {
		c, lastMet := newClass(t, 2+seed%8, seed), map[Pair]int{}
		for r := 1; r <= 14 && len(c.players) <= 10; r++ {
			round := c.pair(Swiss)
			got := c.faults(round, lastMet)
			c.eachRound(func(other []Pair) {
				if faults := c.faults(other, lastMet); slices.Compare(faults, got) < 0 {
					t.Fatalf("%v after %v: %v has faults %v, but %v only %v", c.players, c.played, round, got, other, faults)
				}
			})
			for _, game := range round {
				x, y := c.colours[game.Blue], c.colours[game.Red]
				if game.Red != Computer && colourFaults(x+"B", y+"R") > colourFaults(x+"R", y+"B") {
					t.Fatalf("Blue goes to %s against %s", x, y)
				}
				lastMet[game], lastMet[Pair{game.Red, game.Blue}] = r, r
			}
			c.play(round)
			if seed/8%2 == 1 {
				c.churn()
			}
		}
	}
}

func TestSwissWithJoinsAndLeaves(t *testing.T) {
	for n := 2; n <= 60; n++ {
		c := newClass(t, n, 0)
		for r := range 12 {
			round := c.pair(Swiss)
			// While each has yet to meet half of the rest, Dirac's theorem gives a
			// cycle of strangers through them all, and so a round without repeats.
			if 2*r+2 <= len(c.players) && c.repeats(round) > 0 {
				t.Fatalf("%d players, round %d: needless repeat in %v", n, r+1, round)
			}
			c.play(round)
			if worst := c.worstImbalance(); worst > 3 || worst > 2 && len(c.players) >= 2*r+2 {
				t.Fatalf("%d players, round %d: colour imbalance of %d", n, r+1, worst)
			}
			c.churn()
		}
	}
}

// Only the rules of colour may keep the unbeaten apart.
func TestSwissFindsOneUnbeaten(t *testing.T) {
	const classes = 200
	found := 0
	for seed := range classes {
		c, strained := newClass(t, 16, seed), false
		for range 4 {
			for _, p := range c.players {
				h := c.colours[p.ID]
				strained = strained || p.Points == float64(len(h)) && (strings.HasSuffix(h, "BB") || strings.HasSuffix(h, "RR"))
			}
			c.score(c.pair(Swiss), func(Pair) float64 { return float64(c.rng.IntN(2)) })
		}
		if c.players[0].Points == 4 && c.players[1].Points < 4 {
			found++
		} else if !strained {
			t.Errorf("seed %d ends with %v", seed, c.players)
		}
	}
	t.Logf("one unbeaten in %d of %d classes", found, classes)
}

func TestSwissTakesAnyPoints(t *testing.T) {
	c := newClass(t, 6, 0)
	for i, points := range []float64{math.Inf(1), math.MaxFloat64, 1e-9, -3, math.Inf(-1), math.NaN()} {
		c.players[i].Points = points
	}
	c.pair(Swiss)
}
