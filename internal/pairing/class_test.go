package pairing

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

type system func([]Player, []Pair) []Pair

// A class plays rounds with random results, and keeps its own tally of them.
type class struct {
	tb      testing.TB
	rng     *rand.Rand
	players []Player
	away    []Player
	played  []Pair
	met     map[Pair]int // under both orders
	colours map[int]string
}

func newClass(tb testing.TB, n, seed int) *class {
	c := &class{tb: tb, rng: rand.New(rand.NewPCG(uint64(n), uint64(seed))), met: map[Pair]int{}, colours: map[int]string{}}
	for range n {
		c.join()
	}
	return c
}

func (c *class) join() {
	id := 10*(len(c.players)+len(c.away)) + 1 + c.rng.IntN(10)
	c.players = slices.Insert(c.players, c.rng.IntN(len(c.players)+1), Player{ID: id})
}

// churn lets some players leave, join or come back.
func (c *class) churn() {
	for c.rng.IntN(3) == 0 {
		switch kind := c.rng.IntN(4); {
		case kind < 2 && len(c.players) > 0:
			i := c.rng.IntN(len(c.players))
			c.away = append(c.away, c.players[i])
			c.players = slices.Delete(c.players, i, i+1)
		case kind == 2 && len(c.away) > 0:
			c.players, c.away = append(c.players, c.away[0]), c.away[1:]
		default:
			c.join()
		}
	}
	c.rank()
}

func (c *class) rank() {
	slices.SortStableFunc(c.players, func(a, b Player) int { return cmp.Compare(b.Points, a.Points) })
}

func (c *class) rankOf(id int) int {
	return slices.IndexFunc(c.players, func(p Player) bool { return p.ID == id })
}

// pair returns the next round, having checked what holds of every round.
func (c *class) pair(s system) []Pair {
	c.tb.Helper()
	round := s(c.players, c.played)
	var seated []int
	best := -1
	for i, game := range round {
		ranks := []int{c.rankOf(game.Blue), c.rankOf(game.Red)}
		switch {
		case game.Red == Computer && i == len(round)-1:
			ranks = ranks[:1]
		case slices.Min(ranks) <= best:
			c.tb.Fatalf("round %v of %v is out of order", round, c.players)
		}
		best, seated = slices.Min(ranks), append(seated, ranks...)
	}
	slices.Sort(seated)
	if len(seated) != len(c.players) || len(slices.Compact(seated)) != len(c.players) || slices.Contains(seated, -1) {
		c.tb.Fatalf("round %v does not seat each of %v once", round, c.players)
	}
	return round
}

// play gives each game a random result.
func (c *class) play(round []Pair) {
	c.score(round, func(Pair) float64 { return []float64{0, 0, 0.5, 1, 1}[c.rng.IntN(5)] })
}

func (c *class) score(round []Pair, forBlue func(Pair) float64) {
	for _, game := range round {
		points := forBlue(game)
		c.players[c.rankOf(game.Blue)].Points += points
		c.met[game]++
		c.met[Pair{game.Red, game.Blue}]++
		if game.Red != Computer {
			c.players[c.rankOf(game.Red)].Points += 1 - points
			c.colours[game.Blue] += "B"
			c.colours[game.Red] += "R"
		}
	}
	c.played = append(c.played, round...)
	c.rank()
}

func (c *class) repeats(round []Pair) (n int) {
	for _, game := range round {
		if game.Red != Computer && c.met[game] > 0 {
			n++
		}
	}
	return n
}

func (c *class) worstImbalance() (worst int) {
	for _, p := range c.players {
		worst = max(worst, imbalance(c.colours[p.ID]))
	}
	return worst
}

func imbalance(colours string) int {
	lead := 2*strings.Count(colours, "B") - len(colours)
	return max(lead, -lead)
}

// eachRound visits every way to pair the players, with the better ranked as Blue.
func (c *class) eachRound(visit func([]Pair)) {
	var ids []int
	for _, p := range c.players {
		ids = append(ids, p.ID)
	}
	if len(ids)%2 == 1 {
		ids = append(ids, Computer)
	}
	eachMatching(ids, nil, visit)
}

func eachMatching(ids []int, pairs []Pair, visit func([]Pair)) {
	if len(ids) == 0 {
		visit(pairs)
	}
	for i := 1; i < len(ids); i++ {
		eachMatching(slices.Concat(ids[1:i], ids[i+1:]), append(pairs, Pair{ids[0], ids[i]}), visit)
	}
}
