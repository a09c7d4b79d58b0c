package pairing

import "math"

// A field is the players who are here, with their past. It knows them by rank,
// counted from 0.
type field struct {
	players  []Player
	records  []record
	meetings [][]meeting
}

// A record is what one player has had.
type record struct {
	colours  []colour // against people, in order
	balance  int      // games as Blue less games as Red
	computer int      // games against the computer
}

// A meeting is what one player has had against another.
type meeting struct {
	times  int
	round  int    // of their last game
	colour colour // the first one's in that game
}

func newField(players []Player, played []Pair) *field {
	n := len(players)
	f := &field{players, make([]record, n), make([][]meeting, n)}
	rank := make(map[int]int, n)
	for i, p := range players {
		rank[p.ID] = i
		f.meetings[i] = make([]meeting, n)
	}
	round, busy := 1, make([]int, n)
	for _, game := range played {
		a, hasBlue := rank[game.Blue]
		b, hasRed := rank[game.Red]
		if hasBlue && busy[a] == round || hasRed && busy[b] == round {
			round++ // nobody plays twice in one
		}
		if hasBlue {
			busy[a] = round
			if game.Red == Computer {
				f.records[a].computer++
			} else {
				f.records[a].add(blue)
			}
		}
		if hasRed {
			busy[b] = round
			f.records[b].add(red)
		}
		if hasBlue && hasRed {
			times := f.meetings[a][b].times + 1
			f.meetings[a][b], f.meetings[b][a] = meeting{times, round, blue}, meeting{times, round, red}
		}
	}
	return f
}

func (r *record) add(c colour) {
	r.colours = append(r.colours, c)
	r.balance += int(c)
}

func (f *field) fewestMeetings() int {
	fewest := math.MaxInt
	for a, row := range f.meetings {
		for _, m := range row[:a] {
			fewest = min(fewest, m.times)
		}
	}
	return fewest
}

// computerTurn is a's place in the queue for the computer: those who have had
// it least come first, and of them the lowest ranked.
func (f *field) computerTurn(a int) int {
	turn, had := 0, f.records[a].computer
	for b, r := range f.records {
		if r.computer < had || r.computer == had && b > a {
			turn++
		}
	}
	return turn
}

// cheapestRound returns the round of least total cost, given the cost of a game
// between ranks a < b and that of a game against the computer.
func (f *field) cheapestRound(game func(a, b int) cost, computer func(a int) cost) []Pair {
	n := len(f.players)
	costs := make([][]cost, n+n%2) // the computer is vertex n
	for b := range costs {
		costs[b] = make([]cost, len(costs))
		for a := range b {
			if b == n {
				costs[b][a] = computer(a)
			} else {
				costs[b][a] = game(a, b)
			}
			costs[a][b] = costs[b][a]
		}
	}
	mate := cheapestMatching(costs)
	var round []Pair
	for a, b := range mate {
		if a < b && b < n {
			round = append(round, f.seat(a, b))
		}
	}
	if n%2 == 1 {
		round = append(round, Pair{f.players[mate[n]].ID, Computer})
	}
	return round
}
