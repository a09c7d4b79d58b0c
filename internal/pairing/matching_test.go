package pairing

import (
	"math/bits"
	"math/rand/v2"
	"testing"
)

// randomCosts mixes in distances on a plane, whose clusters make nested blossoms.
func randomCosts(rng *rand.Rand, n int) [][]cost {
	spread, scale := []int64{1, 2, 5, 1000}[rng.IntN(4)], rng.Int64N(2)
	minor := 1 + 9*rng.Int64N(2)
	x, y := make([]int64, n), make([]int64, n)
	costs := make([][]cost, n)
	for a := range n {
		x[a], y[a], costs[a] = rng.Int64N(30), rng.Int64N(30), make([]cost, n)
		for b := range a {
			distance := max(x[a]-x[b], x[b]-x[a]) + max(y[a]-y[b], y[b]-y[a])
			costs[a][b] = cost{scale*distance + rng.Int64N(spread), rng.Int64N(minor)}
			costs[b][a] = costs[a][b]
		}
	}
	return costs
}

func flat(c cost) int64 { return c.major<<20 + c.minor }

// leastCost tries every mate for the first vertex of every subset.
func leastCost(costs [][]cost, set uint, known map[uint]int64) int64 {
	if least, ok := known[set]; ok || set == 0 {
		return least
	}
	a, least := bits.TrailingZeros(set), int64(1<<62)
	for b := a + 1; b < len(costs); b++ {
		if set>>b&1 == 1 {
			least = min(least, flat(costs[a][b])+leastCost(costs, set^1<<a^1<<b, known))
		}
	}
	known[set] = least
	return least
}

func matchedCost(t *testing.T, costs [][]cost) (total int64) {
	t.Helper()
	mate := cheapestMatching(costs)
	for a, b := range mate {
		if b < 0 || b == a || mate[b] != a {
			t.Fatalf("%v is no perfect matching", mate)
		}
		total += flat(costs[a][b])
	}
	return total / 2
}

func TestMatchingIsCheapest(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 1500 {
		n := i % 9 * 2
		costs := randomCosts(rng, n)
		if got, want := matchedCost(t, costs), leastCost(costs, 1<<n-1, map[uint]int64{}); got != want {
			t.Fatalf("cost %d, want %d, for %v", got, want, costs)
		}
	}
}

// Large graphs are beyond the oracle, but their least cost cannot depend on the
// numbering of the vertices, as the search does.
func TestMatchingIgnoresOrder(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for i := range 80 {
		n := 22 + i%40*2
		costs, order := randomCosts(rng, n), rng.Perm(n)
		shuffled := make([][]cost, n)
		for i, a := range order {
			for _, b := range order {
				shuffled[i] = append(shuffled[i], costs[a][b])
			}
		}
		if a, b := matchedCost(t, costs), matchedCost(t, shuffled); a != b {
			t.Fatalf("graph %d costs %d one way and %d another", i, a, b)
		}
	}
}
