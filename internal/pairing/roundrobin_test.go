package pairing

import (
	"slices"
	"testing"
)

func TestSteadyRoundRobin(t *testing.T) {
	for n := 2; n <= 60; n++ {
		c, rounds := newClass(t, n, 0), n-1+n%2
		play := func() []Pair {
			round := c.pair(RoundRobin)
			c.play(round)
			if worst := c.worstImbalance(); worst > 2 {
				t.Fatalf("%d players: colour imbalance of %d", n, worst)
			}
			return round
		}
		var first [][]Pair
		for r := range rounds {
			if r == rounds-1 && AllMet(c.players, c.played) {
				t.Fatalf("%d players have all met a round early", n)
			}
			first = append(first, play())
		}
		for i, a := range c.players {
			for _, b := range c.players[:i] {
				if times := c.met[Pair{a.ID, b.ID}]; times != 1 {
					t.Fatalf("%d players: %d met %d %d times", n, a.ID, b.ID, times)
				}
			}
			if times := c.met[Pair{a.ID, Computer}]; times != n%2 {
				t.Fatalf("%d players: %d had the computer %d times", n, a.ID, times)
			}
		}
		if !AllMet(c.players, c.played) || c.worstImbalance() != 1-n%2 {
			t.Fatalf("%d players end with imbalance %d, all met: %t", n, c.worstImbalance(), AllMet(c.players, c.played))
		}
		if n > 30 {
			first = first[:2] // to keep the test quick
		}
		for _, before := range first {
			for _, game := range play() {
				if game.Red != Computer {
					game = Pair{game.Red, game.Blue}
				}
				if !slices.Contains(before, game) {
					t.Fatalf("%d players: the second cycle does not reverse %v", n, before)
				}
			}
		}
	}
}

// unmet counts the opponents that a player has yet to meet.
func (c *class) unmet(id int) (n int) {
	for _, p := range c.players {
		if id != Computer && id != p.ID && c.met[Pair{id, p.ID}] == 0 {
			n++
		}
	}
	return n
}

func (c *class) mostUnmet() (most int) {
	for _, p := range c.players {
		most = max(most, c.unmet(p.ID))
	}
	return most
}

func TestRoundRobinEndsAfterJoinsAndLeaves(t *testing.T) {
	for n := 2; n <= 60; n++ {
		c := newClass(t, n, 0)
		for range 1 + c.rng.IntN(min(n, 20)) {
			c.play(c.pair(RoundRobin))
			c.churn()
		}
		// No schedule is shorter than the longest list of opponents left.
		for range c.mostUnmet() + 1 {
			if !AllMet(c.players, c.played) {
				c.play(c.pair(RoundRobin))
			}
		}
		if c.mostUnmet() > 0 || !AllMet(c.players, c.played) {
			t.Errorf("%d players have not all met in time", n)
		}
		if worst := c.worstImbalance(); worst > 3 {
			t.Errorf("%d players end with a colour imbalance of %d", n, worst)
		}
	}
}

func TestRoundRobinMakesTheMostNewPairs(t *testing.T) {
	for seed := range 100 {
		c := newClass(t, 2+seed%8, seed)
		for r := 0; r < 14 && len(c.players) <= 10; r++ {
			round := c.pair(RoundRobin)
			got := c.repeats(round)
			c.eachRound(func(other []Pair) {
				if c.repeats(other) < got {
					t.Fatalf("after %v: %v has more repeats than %v", c.played, round, other)
				}
			})
			c.play(round)
			c.churn()
			if got := AllMet(c.players, c.played); got != (c.mostUnmet() == 0) {
				t.Fatalf("AllMet(%v, %v) = %t", c.players, c.played, got)
			}
		}
	}
}

// waste is a round's repeats, and then how far behind those who meet nobody new are.
func (c *class) waste(round []Pair) []int {
	behind := 0
	for _, game := range round {
		if game.Red == Computer || c.met[game] > 0 {
			a, b := c.unmet(game.Blue), c.unmet(game.Red)
			behind += a*a + b*b
		}
	}
	return []int{c.repeats(round), behind}
}

func TestRoundRobinCatchesUpFromAnyPast(t *testing.T) {
	for seed := range 600 {
		c := newClass(t, 3+seed%6, seed)
		n := len(c.players)
		for range n + c.rng.IntN(n*n) {
			two := c.rng.Perm(n)
			c.play([]Pair{{c.players[two[0]].ID, c.players[two[1]].ID}})
		}
		round := c.pair(RoundRobin)
		got := c.waste(round)
		c.eachRound(func(other []Pair) {
			if slices.Compare(c.waste(other), got) < 0 {
				t.Fatalf("after %v: %v wastes more than %v", c.played, round, other)
			}
		})
	}
}
