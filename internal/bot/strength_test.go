// The race detector makes these searches far too slow, so scripts/test runs them without it.
// They count visits and not time, so they go the same way on a busy computer.
//go:build !race

package bot

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/mcts"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

func unhurried(s strength, seed uint64) Player {
	s.time = time.Hour
	return &master{s, gametest.Rand(seed), solve.New(solve.NewTable(4), 1)}
}

func TestStrengthAtFindingRareWins(t *testing.T) {
	t.Parallel()
	file, err := os.ReadFile("testdata/rare-wins.tsv")
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(strings.TrimSpace(string(file)), "\n")[1:]
	for visits, least := range map[int]int{0: 58, 300: 75} {
		solver, found := solve.New(solve.NewTable(4), 1), 0
		for _, row := range rows {
			fields := strings.Split(row, "\t")
			p := gametest.Game(t, fields[0]+" "+fields[1]).Position()
			s := mcts.New(p, mcts.Choices(p))
			s.RunFor(t.Context(), solver, visits)
			if slices.Contains(strings.Fields(fields[2]), p.Size().LineName(s.Best(0)[0])) {
				found++
			}
		}
		if t.Logf("%d visits find a win in %d of %d", visits, found, len(rows)); found < least {
			t.Errorf("want at least %d", least)
		}
	}
}

// percent is a's score in games from both sides.
func percent(t *testing.T, size game.Size, games int, a, b Player) int {
	points := 0
	for i := range games {
		seat := []game.Colour{game.Blue, game.Red}[i%2]
		p := playOut(t, game.Setup{Size: size, Turn: game.Blue}, a, seat, b).Position()
		points += 1 + min(max(p.Score(seat)-p.Score(seat.Other()), -1), 1)
	}
	return 50 * points / games
}

// The bounds are 70 and 85%, widened by two standard errors. All get the same few
// visits, which leaves out the two top steps: they need the full search.
func TestStrengthsAreSpacedEvenly(t *testing.T) {
	t.Parallel()
	below := New(Expert, gametest.Rand(0), nil)
	for i := 1; strengths[i].lapses > 0; i++ {
		m := unhurried(strength{lapses: strengths[i].lapses, visits: 8}, uint64(i))
		score := percent(t, game.Classic(), 100, m, below)
		if t.Logf("strength %d scores %d%%", i, score); score < 61 || score > 92 {
			t.Error("want 61 to 92%")
		}
		below = m
	}
}

// Both sides have the same network, so this guards what the search adds to it.
func TestStrengthGrowsWithTheSearch(t *testing.T) {
	t.Parallel()
	score := percent(t, game.Classic(), 30, unhurried(strength{visits: 60}, 1), unhurried(strength{visits: 1}, 2))
	if t.Logf("60 visits score %d%% against one", score); score < 75 {
		t.Error("want at least 75%")
	}
}
