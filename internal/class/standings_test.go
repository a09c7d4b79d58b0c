package class

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/solve"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// tally works out a pupil's results from the list of games, and names their opponents.
func tally(name string, games []wire.ListedGame) (p wire.Pupil, opponents []string) {
	for _, g := range games {
		side, boxes, opponent := game.BlueWins, g.Score.Blue, g.Red
		if g.Red == name {
			side, boxes, opponent = game.RedWins, g.Score.Red, g.Blue
		}
		switch {
		case g.Result == nil || g.Blue != name && g.Red != name:
			continue
		case g.Result.Winner == side:
			p.Wins++
		case g.Result.Winner == game.Tie:
			p.Ties++
		default:
			p.Losses++
		}
		if g.Level != "" {
			opponent = name
		}
		p.Boxes, opponents = p.Boxes+boxes, append(opponents, opponent)
	}
	p.Points = float64(p.Wins) + float64(p.Ties)/2
	return p, opponents
}

func merit(p wire.Pupil) []float64 { return []float64{p.Points, p.Opponents, float64(p.Boxes)} }

// wantStandings also notes which part of their merit put neighbours in order: 3 for none.
func (t *rig) wantStandings(games []wire.ListedGame, decidedBy map[int]bool) {
	t.Helper()
	rows := t.class().Pupils
	for i, got := range rows {
		want, opponents := tally(got.Name, games)
		want.ID, want.Name, want.Present, want.Done, want.Rank = got.ID, got.Name, true, []string{}, 1
		for _, name := range opponents {
			other, _ := tally(name, games)
			want.Opponents += other.Points
		}
		for _, other := range rows {
			if slices.Compare(merit(other), merit(want)) > 0 {
				want.Rank++
			}
		}
		if t.json(got) != t.json(want) || i > 0 && got.Rank < rows[i-1].Rank {
			t.Fatalf("row %d of %+v should be %+v", i, rows, want)
		}
		if i > 0 {
			part := 0
			for part < 3 && merit(got)[part] == merit(rows[i-1])[part] {
				part++
			}
			decidedBy[part] = true
		}
	}
}

func TestStandingsAgreeWithTheGames(t *testing.T) {
	teach(t, wire.Terms{Size: "2x1"}, 9, func(t *rig) {
		decidedBy := map[int]bool{}
		for range 5 {
			t.startRound()
			for range 16 {
				time.Sleep(tick)
				if s := t.pupils[t.rng.IntN(len(t.pupils))]; s.playing() && t.rng.IntN(4) == 0 {
					s.resign()
				} else if blue, red := t.at(s.table()); red != nil && t.rng.IntN(2) == 0 {
					t.finish(blue, red)
				}
				t.wantStandings(t.games(), decidedBy)
			}
		}
		if len(decidedBy) != 4 {
			t.Errorf("the order was only ever decided by %v", decidedBy)
		}

		t.endRound()
		games := t.games() // while they still name everyone
		t.teacher.do(wire.ClassRequest{Type: wire.Remove, Pupil: t.class().Pupils[0].ID})
		t.wantStandings(games, decidedBy)
	})
}

// twoChains leaves two chains of three on a 3x2 board. Red opens one, and Blue takes a box of it.
const twoChains = "b1 d1 f1 b3 d3 f3 b5 d5 f5 a2 c2"

func TestDoubleCrossesAreCountedAfterTheGame(t *testing.T) {
	teach(t, wire.Terms{Size: "3x2"}, 4, func(t *rig) {
		think, busy := coach.Alone(solve.New(solve.NewTable(1), 1)), true
		t.think = func(ctx context.Context, limit time.Duration, search coach.Search) error {
			if busy {
				busy = false
				return wire.Busy.Because("refusal.too-many-searches") // and so it is tried again
			}
			return think(ctx, limit, search)
		}
		t.crash(0)
		t.startRound()
		t.play(1, twoChains+" g2")
		t.play(2, twoChains+" e2")
		user, _ := t.at(1)
		misser, _ := t.at(2)
		if time.Sleep(time.Second); user.self().Used+misser.self().Missed != 0 {
			t.Error("a pupil is coached during the game")
		}
		t.play(1, "e2 a4 c4 e4 g4")
		t.play(2, "g2 a4 c4 e4 g4")
		time.Sleep(time.Second)
		for range 2 {
			for _, s := range t.pupils {
				if row := t.row(s); (row.Used == 1) != (s == user) || (row.Missed == 1) != (s == misser) || row.Used+row.Missed > 1 {
					t.Errorf("the teacher sees %+v", row)
				}
			}
			t.crash(0)
		}
	})
}
