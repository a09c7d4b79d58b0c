package arena

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/bot"
	"github.com/dotsboxes/dotsboxes/internal/dbi"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// TestMain lets the test binary stand in for a faulty outside engine.
func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == "answer-go-with" {
		misbehave(os.Args[2])
		return
	}
	m.Run()
}

func misbehave(answer string) {
	for scanner := bufio.NewScanner(os.Stdin); scanner.Scan(); {
		switch word := strings.Fields(scanner.Text())[0]; {
		case word == "dbi":
			fmt.Println("dbiok")
		case word == "isready":
			fmt.Println("readyok")
		case word == "go" && answer == "crash":
			os.Exit(3)
		case word == "go" && answer == "hang":
			time.Sleep(time.Hour)
		case word == "go":
			fmt.Println(answer)
		}
	}
}

func inside(player func(*rand.Rand) bot.Player) Side {
	return Side{MoveTime: time.Minute, Open: func(rng *rand.Rand) (*dbi.Client, error) {
		return dbi.Engine{Threads: 1, HashMB: 1, NewPlayer: func(*solve.Solver) bot.Player { return player(rng) }}.Connect(), nil
	}}
}

func level(l bot.Level) Side {
	return inside(func(rng *rand.Rand) bot.Player { return bot.New(l, rng, nil) })
}

func matchOf(first, second Side, pairs int) Tournament {
	return Tournament{Sides: []Side{first, second}, Rules: Rules{
		Setup: game.Setup{Size: game.Size{Cols: 3, Rows: 2}, Start: game.Icelandic},
		Pairs: pairs, Opening: 3, Seed: 7, Concurrency: 2, Grace: time.Minute,
	}}
}

// play returns the games in the order of their numbers.
func play(t *testing.T, m Tournament) ([]Round, *Tally) {
	t.Helper()
	rounds := make([]Round, 2*m.Pairs)
	table, err := m.Play(t.Context(), func(_ Config, r Round, _ *Tally) error {
		rounds[r.Number-1] = r
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return rounds, table.Matches[0].Tally
}

func TestPairsShareAnOpeningAndASeedRepeatsTheMatch(t *testing.T) {
	m := matchOf(level(bot.Hard), level(bot.Easy), 9)
	rounds, tally := play(t, m)
	again, _ := play(t, m)
	openings, wins, margins := map[string]bool{}, 0, 0
	for i, r := range rounds {
		p, twin := r.Game.Position(), rounds[i^1]
		if !p.Over() || r.Colours[0] != twin.Colours[1] || !slices.Equal(r.Game.Lines()[:3], twin.Game.Lines()[:3]) {
			t.Errorf("game %d does not pair with its twin: %v, %v", r.Number, r.Game.Spec(), twin.Game.Spec())
		}
		if !slices.Equal(r.Game.Lines(), again[i].Game.Lines()) {
			t.Errorf("game %d differs on a second run", r.Number)
		}
		openings[fmt.Sprint(r.Game.Lines()[:3])] = true
		lead := p.Score(r.Colours[0]) - p.Score(r.Colours[1])
		if margins += lead; lead > 0 {
			wins++
		}
	}
	if len(openings) < 5 || tally.Games() != 18 || tally.Wins != wins || tally.Margin() != float64(margins)/18 {
		t.Errorf("%d openings, %d wins, margins %d: got %+v", len(openings), wins, margins, tally)
	}
}

func TestForfeits(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	for answer, want := range map[string]string{
		"crash":       "ended before its bestmove",
		"hang":        "gave no bestmove in time",
		"bestmove b1": "b1: already drawn before the first move",
		"bestmove b2": "that is a box",
		"bestmove":    "names none",
		"error no":    `answered "error no"`,
	} {
		t.Run(answer, func(t *testing.T) {
			t.Parallel()
			m := matchOf(level(bot.Easy), Side{MoveTime: time.Minute, Open: func(*rand.Rand) (*dbi.Client, error) {
				return dbi.Start(`"`+self+`" answer-go-with "`+answer+`"`, nil)
			}}, 1)
			if answer == "hang" {
				m.Sides[1].MoveTime, m.Grace = time.Millisecond, 0
			}
			rounds, tally := play(t, m)
			for _, r := range rounds {
				if r.Forfeit == nil || !strings.Contains(r.Forfeit.Cause.Error(), want) {
					t.Errorf("game %d: got forfeit %v, want %q", r.Number, r.Forfeit, want)
				}
			}
			if tally.Wins != 2 || tally.Forfeits != [2]int{0, 2} || tally.Pairs != [5]int{4: 1} {
				t.Errorf("got %+v", tally)
			}
		})
	}
}

// ponderer thinks for as long as it is allowed to.
type ponderer struct{}

func (ponderer) Move(ctx context.Context, p *game.Position) game.Line {
	<-ctx.Done()
	return p.FreeLines()[0]
}

func TestEachSideHasItsOwnTimeAndAnInterruptionIsNoForfeit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		slow := inside(func(*rand.Rand) bot.Player { return ponderer{} })
		m := matchOf(slow, slow, 1000)
		m.Sides[0].MoveTime, m.Sides[1].MoveTime = 100*time.Millisecond, 300*time.Millisecond
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
		defer cancel()
		table, err := m.Play(ctx, func(Config, Round, *Tally) error { return nil })
		tally := table.Matches[0].Tally
		if !errors.Is(err, context.DeadlineExceeded) || tally.Games() == 0 || tally.Forfeits != [2]int{} ||
			tally.Slowest != [2]time.Duration{90 * time.Millisecond, 290 * time.Millisecond} {
			t.Errorf("got %+v, %v", tally, err)
		}
	})
}

func TestElo(t *testing.T) {
	for score, want := range map[float64]float64{0: math.Inf(-1), 0.25: -191, 0.5: 0, 10.0 / 11: 400, 1: math.Inf(1)} {
		if got := math.Round(Elo(score)); got != want {
			t.Errorf("Elo(%v) = %v, want %v", score, got, want)
		}
	}
}

// Matches are simulated in which a share of the openings decide the game,
// whoever plays them. The interval must cover the true score, and not be idly wide.
func TestIntervalCoversTheTrueScore(t *testing.T) {
	const matches, pairs = 1000, 100
	rng := gametest.Rand(1)
	for _, c := range []struct{ skill, decided, widest float64 }{{0.5, 0, 0.15}, {0.8, 0.5, 0.12}, {0.5, 0.9, 0.07}, {0.99, 0, 0.09}} {
		truth, covered, widths := c.decided/2+(1-c.decided)*c.skill, 0, 0.0
		for range matches {
			var tally Tally
			for range pairs {
				wins := 1
				if rng.Float64() >= c.decided {
					wins = int(rng.Float64()+c.skill) + int(rng.Float64()+c.skill)
				}
				tally.Wins, tally.Losses = tally.Wins+wins, tally.Losses+2-wins
				tally.Pairs[2*wins]++
			}
			low, high := tally.Interval()
			if widths += high - low; low <= truth && truth <= high {
				covered++
			}
		}
		if covered < matches*93/100 || widths/matches > c.widest {
			t.Errorf("%+v: covered %d of %d, mean width %.3f", c, covered, matches, widths/matches)
		}
	}
}
