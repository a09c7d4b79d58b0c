package arena

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/bot"
	"github.com/dotsboxes/dotsboxes/internal/dbi"
	"github.com/dotsboxes/dotsboxes/internal/game"
)

func TestEveryoneMeetsEveryoneOnTheSameOpenings(t *testing.T) {
	all := matchOf(level(bot.Easy), level(bot.Easy), 4)
	all.Sides = append(all.Sides, level(bot.Expert), level(bot.Easy))
	for i := range all.Sides {
		all.Sides[i].Name = fmt.Sprint(i)
	}
	games, points := make([][]game.Line, 6*8), map[string]float64{}
	table, err := all.Play(t.Context(), func(m Config, r Round, _ *Tally) error {
		games[r.Number-1] = r.Game.Lines()
		points[m.Sides[0].Name+m.Sides[1].Name] += float64(r.halves()) / 2
		points[m.Sides[1].Name+m.Sides[0].Name] += 1 - float64(r.halves())/2
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for n, lines := range games {
		if !slices.Equal(lines[:3], games[n%8][:3]) {
			t.Errorf("game %d has an opening of its own", n+1)
		}
	}
	if slices.EqualFunc(games[:8], games[16:24], slices.Equal) {
		t.Error("two matches between the same levels repeat one another's games")
	}
	for i := range all.Sides {
		s := table.Standing(i)
		for j, got := range s.Against {
			if want := points[fmt.Sprintf("%d%d", i, j)]; got != want {
				t.Errorf("%d against %d: got %v points, want %v", i, j, got, want)
			}
		}
		if s.Games != 24 || len(s.Against) != 3 {
			t.Errorf("side %d: got %+v", i, s)
		}
	}
}

func TestASideThatDoesNotStartIsFoundBeforeAnyGame(t *testing.T) {
	all, broken := matchOf(level(bot.Easy), level(bot.Easy), 1), errors.New("broken")
	all.Setup.Start = game.American
	all.Sides = append(all.Sides, Side{Open: func(*rand.Rand) (*dbi.Client, error) { return nil, broken }})
	if table, err := all.Play(t.Context(), func(Config, Round, *Tally) error { return nil }); !errors.Is(err, broken) || len(table.Matches) > 0 {
		t.Errorf("got %+v, %v", table, err)
	}
}

// A plodder thinks for as long as it is allowed to, if it is patient, and then for some time more.
type plodder struct {
	patient bool
	more    time.Duration
}

func (s plodder) Move(ctx context.Context, p *game.Position) game.Line {
	if s.patient {
		<-ctx.Done()
	}
	time.Sleep(s.more)
	return append(p.CapturingLines(), p.FreeLines()...)[0]
}

func onClock(player plodder, clock, increment time.Duration) Side {
	s := inside(func(*rand.Rand) bot.Player { return player })
	s.MoveTime, s.Clock, s.Increment = 0, clock, increment
	return s
}

func TestTheRefereeKeepsEachClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		each := [2]time.Duration{time.Second, 3 * time.Second}
		m := matchOf(onClock(plodder{more: each[0]}, time.Minute, 0), onClock(plodder{more: each[1]}, time.Hour, 5*time.Second), 2)
		rounds, tally := play(t, m)
		least := [2]time.Duration{2 * time.Hour, 2 * time.Hour}
		for _, r := range rounds {
			want := [2]time.Duration{time.Minute, time.Hour}
			for _, move := range r.Game.Moves()[m.Opening:] {
				side := slices.Index(r.Colours[:], move.By)
				if want[side] -= each[side]; len(move.Won) == 0 {
					want[side] += m.Sides[side].Increment
				}
			}
			if least = [2]time.Duration{min(least[0], want[0]), min(least[1], want[1])}; r.Left != want || r.Forfeit != nil {
				t.Errorf("game %d: got %v left and forfeit %v, want %v", r.Number, r.Left, r.Forfeit, want)
			}
		}
		if tally.LeastLeft != least {
			t.Errorf("got least left %v, want %v", tally.LeastLeft, least)
		}

		// The grace does not save a side whose third line ends half a second late.
		m.Sides[0].Clock = 2500 * time.Millisecond
		rounds, _ = play(t, m)
		for _, r := range rounds {
			drawn := slices.DeleteFunc(slices.Clone(r.Game.Moves()[m.Opening:]), func(move game.Move) bool { return move.By != r.Colours[0] })
			if r.Forfeit == nil || *r.Forfeit != (Forfeit{0, errOutOfTime}) || len(drawn) != 2 || r.Outcome() != game.WinFor(r.Colours[1]) {
				t.Errorf("game %d: got forfeit %v after %d lines", r.Number, r.Forfeit, len(drawn))
			}
		}
	})
}

func TestASideThatOverrunsEveryShareStillKeepsItsClock(t *testing.T) {
	for _, c := range []struct {
		side             int
		clock, increment time.Duration
	}{{5, time.Second, 0}, {5, 15 * time.Minute, 0}, {5, time.Second, 10 * time.Second}, {12, 2 * time.Second, 0}, {12, time.Minute, time.Second}} {
		synctest.Test(t, func(t *testing.T) {
			greedy := onClock(plodder{true, 3 * time.Millisecond}, c.clock, c.increment)
			m := matchOf(greedy, greedy, 1)
			m.Setup = game.Setup{Size: game.Size{Cols: c.side, Rows: c.side}}
			// It must use its time too: a clock that is saved wins nothing.
			if _, tally := play(t, m); tally.Forfeits != [2]int{} || c.increment == 0 && tally.LeastLeft[0] > c.clock/2 {
				t.Errorf("%+v: got %+v", c, tally)
			}
		})
	}
}
