package pairing

import "slices"

// The weights of the criteria for a round off the Berger table, greatest first.
// Each exceeds all that those below it can add up to, as in a Swiss round.
const (
	robinRepeat   = 1 << 40
	robinIdle     = 1 << 20
	robinComputer = 1 << 13
	robinBalance  = 1 << 7
	robinRun      = 1

	// In the minor word.
	robinTimes  = 1 << 23
	robinDue    = 1 << 17
	robinRecent = 1
)

// RoundRobin pairs the next round of everyone against everyone. A group that
// has kept to the Berger table stays on it, whatever its order of rank. Any
// other gets as many as possible of the pairs who have met least.
func RoundRobin(players []Player, played []Pair) []Pair {
	if len(players) == 0 {
		return nil
	}
	table := newBerger(players)
	if rounds, ok := table.followedBy(played); ok {
		return bestFirst(table.round(rounds), players)
	}
	return newField(players, played).catchUp()
}

// catchUp pairs a round after joins or leaves have spoilt the table.
func (f *field) catchUp() []Pair {
	fewest := f.fewestMeetings()
	// Those with the most opponents left decide when the cycle ends, so they are
	// the last to spend a round on a repeat or the computer.
	idle := make([]int64, len(f.players))
	for a, row := range f.meetings {
		left := 0
		for b, met := range row {
			left += count(a != b && met.times == fewest)
		}
		idle[a] = robinIdle * int64(left*left)
	}
	game := func(a, b int) cost {
		met, strain := f.meetings[a][b], f.strain(a, b)
		c := cost{
			robinBalance*int64(strain.balance) + robinRun*int64(strain.run),
			robinTimes*int64(met.times) + robinDue*int64(count(f.dueSameColour(a, b))) + robinRecent*int64(met.round),
		}
		if met.times > fewest {
			c.major += robinRepeat + idle[a] + idle[b]
		}
		return c
	}
	computer := func(a int) cost { return cost{major: idle[a] + robinComputer*int64(f.computerTurn(a))} }
	return f.cheapestRound(game, computer)
}

// bestFirst orders games by their better player, with the computer's last.
func bestFirst(games []Pair, players []Player) []Pair {
	rank := make(map[int]int, len(players))
	for i, p := range players {
		rank[p.ID] = i
	}
	board := func(game Pair) int {
		if game.Red == Computer {
			return len(players)
		}
		return min(rank[game.Blue], rank[game.Red])
	}
	slices.SortFunc(games, func(x, y Pair) int { return board(x) - board(y) })
	return games
}
