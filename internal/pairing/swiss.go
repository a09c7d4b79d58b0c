package pairing

import "math"

// The weights of the Swiss criteria, greatest first. Each exceeds all that those
// below it can add up to in a round of 100 players after 2000 games.
const (
	swissRepeat   = 1 << 49
	swissComputer = 1 << 42
	swissBalance  = 1 << 36
	swissRun      = 1 << 29
	swissTimes    = 1 << 17
	swissRecent   = 1

	// In the minor word.
	swissPoints = 1 << 19
	swissDue    = 1 << 13
	swissRank   = 1
)

// Swiss pairs the next round by points. Of all possible rounds it returns the
// best by these criteria, each of which only breaks the ties of those before:
//
//  1. the fewest repeated pairings;
//  2. the computer for whoever has had it least, and then the lowest ranked;
//  3. the fewest players taken beyond a colour balance of 2;
//  4. the fewest players given a colour three times running;
//  5. repeats of pairs who have met least often, and then longest ago;
//  6. the least sum of squared differences in points;
//  7. the fewest games between players who are due the same colour;
//  8. the least sum of differences in rank.
func Swiss(players []Player, played []Pair) []Pair {
	f := newField(players, played)
	game := func(a, b int) cost {
		met, strain := f.meetings[a][b], f.strain(a, b)
		gap := pointsApart(players[a], players[b])
		return cost{
			swissRepeat*int64(count(met.times > 0)) +
				swissBalance*int64(strain.balance) + swissRun*int64(strain.run) +
				swissTimes*int64(met.times) + swissRecent*int64(met.round),
			swissPoints*gap*gap + swissDue*int64(count(f.dueSameColour(a, b))) + swissRank*int64(b-a),
		}
	}
	computer := func(a int) cost { return cost{major: swissComputer * int64(f.computerTurn(a))} }
	return f.cheapestRound(game, computer)
}

// pointsApart is in quarter points, and capped so that costs cannot overflow.
func pointsApart(a, b Player) int64 {
	const most = 1 << 13
	if gap := 4 * math.Abs(a.Points-b.Points); gap < most {
		return int64(math.Round(gap))
	}
	return most
}
