package pairing

import (
	"slices"
	"testing"
)

// mostNewPairs is the size of a largest matching among those who have not met. It shares
// nothing with the blossom algorithm: by Tutte's theorem, as Lovász extended it, that is half
// the rank of a skew-symmetric matrix with a random number for each such pair.
func (c *class) mostNewPairs() int {
	const prime = 1<<31 - 1
	n := len(c.players)
	rows := make([][]uint64, n)
	for a := range rows {
		rows[a] = make([]uint64, n)
		for b := range a {
			if c.met[Pair{c.players[a].ID, c.players[b].ID}] == 0 {
				rows[a][b] = 1 + c.rng.Uint64N(prime-1)
				rows[b][a] = prime - rows[a][b]
			}
		}
	}
	for column := range n {
		i := slices.IndexFunc(rows, func(row []uint64) bool { return row[column] != 0 })
		if i < 0 {
			continue
		}
		pivot := rows[i]
		rows = slices.Delete(rows, i, i+1)
		for _, row := range rows {
			for j, minus := column, prime-row[column]; j < n && minus != prime; j++ {
				row[j] = (row[j]*pivot[column] + pivot[j]*minus) % prime
			}
		}
	}
	return (n - len(rows)) / 2
}

// Each class begins with most of its pairs met, so that new ones are hard to find.
func TestNoRepeatCouldBeAvoided(t *testing.T) {
	for _, s := range systems {
		forced, avoided := 0, 0
		for n := 2; n <= 60; n++ {
			c := newClass(t, n, 1)
			var past []Pair
			for i, a := range c.players {
				for _, b := range c.players[:i] {
					if two := []int{a.ID, b.ID}; c.rng.IntN(n) >= 6 {
						blue := c.rng.IntN(2)
						past = append(past, Pair{two[blue], two[1-blue]})
					}
				}
			}
			c.play(past)
			for range 5 {
				c.churn()
				round := c.pair(s.pair)
				got, least := c.repeats(round), len(c.players)/2-c.mostNewPairs()
				if got != least {
					t.Fatalf("%s of %d players has %d repeats, and needs %d", s.name, len(c.players), got, least)
				}
				forced, avoided = forced+count(n > 20 && least > 0), avoided+count(n > 20 && least == 0)
				c.play(round)
			}
		}
		if forced < 20 || avoided < 20 {
			t.Errorf("%s: in large classes, repeats were forced %d times and avoided %d", s.name, forced, avoided)
		}
	}
}
