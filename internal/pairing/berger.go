package pairing

import "slices"

// A berger is a Berger table: an odd number of players stand in a circle, in
// order of ID, and each round one of them plays the pivot while the rest pair
// off across the circle.
type berger struct {
	circle []int
	pivot  int // the computer, if the players are odd
}

func newBerger(players []Player) berger {
	ids := make([]int, len(players))
	for i, p := range players {
		ids[i] = p.ID
	}
	slices.Sort(ids)
	if len(ids)%2 == 1 {
		return berger{ids, Computer}
	}
	return berger{ids[:len(ids)-1], ids[len(ids)-1]}
}

func (t berger) boards() int { return (len(t.circle) + 1) / 2 }

// round returns the games of round r, counted from 0.
func (t berger) round(r int) []Pair {
	n := len(t.circle)
	cycle, r := r/n, r%n
	// Turning half the circle a round takes players to the other side of it,
	// which alternates their colours.
	head := r * t.boards() % n
	games := []Pair{{t.circle[head], t.pivot}}
	if r%2 == 1 && t.pivot != Computer {
		games[0] = games[0].reversed()
	}
	for i := 1; i < t.boards(); i++ {
		games = append(games, Pair{t.circle[(head+i)%n], t.circle[(head+n-i)%n]})
	}
	for i, game := range games {
		if cycle%2 == 1 && game.Red != Computer {
			games[i] = game.reversed()
		}
	}
	return games
}

// followedBy reports whether the games are the table's first rounds, and how many.
func (t berger) followedBy(played []Pair) (rounds int, ok bool) {
	rounds = len(played) / t.boards()
	left := make(map[Pair]int, len(played))
	for _, game := range played {
		left[game]++
	}
	for r := range rounds {
		for _, game := range t.round(r) {
			if left[game] == 0 {
				return 0, false
			}
			left[game]--
		}
	}
	return rounds, len(played)%t.boards() == 0
}
