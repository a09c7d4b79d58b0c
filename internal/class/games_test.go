package class

import (
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func TestTheServerReferees(t *testing.T) {
	teach(t, twoBoxes, 2, func(t *rig) {
		t.startRound()
		blue, red := t.at(1)
		red.refused(red.move("b1"), wire.BadRequest, "refusal.not-your-turn")
		first := blue.move("b1")
		blue.do(first)
		blue.refused(first, wire.Stale, "refusal.stale")
		for _, line := range []string{"b1", "z9", "b2", ""} {
			red.refused(red.move(line), wire.BadRequest, "")
		}
		for _, table := range []int{-1, 0, 2} {
			red.refused(wire.ClassRequest{Type: wire.ClassResign, Table: table}, wire.BadRequest, "refusal.class.no-table")
		}
		red.refused(wire.ClassRequest{Type: "takeback"}, wire.BadRequest, "")
		red.resign()
		t.wantResult(1, game.BlueWins, wire.ByResignation)
		blue.refused(wire.ClassRequest{Type: wire.ClassResign, Table: 1}, wire.Stale, "refusal.already-over")
	})
}

func TestOneMoveFromManyTabsIsMadeOnce(t *testing.T) {
	teach(t, twoBoxes, 4, func(t *rig) {
		t.startRound()
		var made atomic.Int64
		var tabs sync.WaitGroup
		start := make(chan struct{})
		for table := 1; table <= 2; table++ {
			blue, _ := t.at(table)
			for _, line := range []string{"b1", "b3", "a2"} {
				tab, move := t.visit(blue.ticket.Secret), blue.move(line)
				tabs.Go(func() {
					if <-start; tab.visitor.Do(move) == nil {
						made.Add(1)
					}
				})
			}
		}
		close(start)
		tabs.Wait()
		if games := t.games(); made.Load() != 2 || len(games[0].Game.Moves) != 1 || len(games[1].Game.Moves) != 1 {
			t.Errorf("%d moves were acknowledged, and the games are %+v", made.Load(), games)
		}
	})
}

func TestAMoveIsToldOnlyToThoseWhoSeeIt(t *testing.T) {
	teach(t, twoBoxes, 4, func(t *rig) {
		t.startRound()
		blue, red := t.at(1)
		other, _ := t.at(2)
		t.everything()
		t.teacher.heard, red.heard, other.heard = nil, nil, nil
		blue.do(blue.move("b1"))
		time.Sleep(time.Second)
		if news := t.teacher.look().heard; len(news) != 1 || news[0].Class != nil || len(news[0].Tables) != 1 {
			t.Errorf("the teacher hears %s", t.json(news))
		}
		if news := red.look().heard; len(news) != 1 || news[0].Class != nil || len(news[0].Game.View.Moves) != 1 {
			t.Errorf("the opponent hears %s", t.json(news))
		}
		if other.look(); len(other.heard) != 0 {
			t.Errorf("another pupil hears %s", t.json(other.heard))
		}
		if other.do(wire.ClassRequest{Type: wire.ClassSync}); t.json(other.look().heard) != "[{}]" {
			t.Errorf("the reply to a sync is %s", t.json(other.heard))
		}
		red.do(red.move("d1"))
		own, table := red.look().heard[1].Game, t.teacher.look().heard[1].Tables[0]
		if got := t.json([]any{own.Known, own.View.Game.Moves, table.Known, table.View.Moves}); got != `[1,["d1"],1,[{"line":"d1","by":"red","boxes":[]}]]` {
			t.Errorf("the second move is told as %s", got)
		}
	})
}

// With each tick the computer draws a line, at every level and on the largest board.
func TestAnOddPupilPlaysTheComputer(t *testing.T) {
	for level, size := range map[wire.Level]string{"beginner": "3x3", "easy": "3x3", "hard": "3x3", "expert": "12x12"} {
		t.Run(string(level), func(t *testing.T) {
			teach(t, wire.Terms{Size: size, Level: level}, 1, func(t *rig) {
				t.startRound()
				ann := t.pupils[0]
				for ann.playing() {
					drawn := len(ann.game.View.Moves)
					if ann.toMove() {
						ann.do(ann.anyMove())
					} else {
						ann.refused(ann.anyMove(), wire.BadRequest, "refusal.not-your-turn")
						time.Sleep(tick)
					}
					if now := len(ann.look().game.View.Moves); now != drawn+1 {
						t.Fatalf("after %d lines there are %d", drawn, now)
					}
				}
				g, row := ann.game, t.row(ann)
				if g.Level != level || !g.Red.Present || g.Result.Reason != wire.ByBoxes || row.Wins+row.Ties+row.Losses != 1 {
					t.Errorf("the game ends as %+v, and the pupil has %+v", g, row)
				}
			})
		})
	}
}

func TestTheTeacherAwardsAndCorrects(t *testing.T) {
	teach(t, twoBoxes, 4, func(t *rig) {
		t.startRound()
		blue, red := t.at(1)
		award := func(table int, winner game.Outcome) wire.ClassRequest {
			return wire.ClassRequest{Type: wire.Award, Table: table, Winner: winner}
		}
		t.teacher.refused(award(1, ""), wire.BadRequest, "")
		t.teacher.refused(award(1, "green"), wire.BadRequest, "")
		t.teacher.refused(award(3, game.Tie), wire.BadRequest, "refusal.class.no-table")
		for _, c := range []struct {
			winner    game.Outcome
			blue, red float64
		}{{game.RedWins, 0, 1}, {game.BlueWins, 1, 0}, {game.Tie, 0.5, 0.5}} {
			t.teacher.do(award(1, c.winner))
			t.wantResult(1, c.winner, wire.ByTeacher)
			if blue.self().Points != c.blue || red.self().Points != c.red || red.game.Result.Winner != c.winner {
				t.Errorf("after an award to %s the points are %v and %v", c.winner, blue.self().Points, red.self().Points)
			}
		}
		t.finish(t.pupils...)
		t.teacher.refused(award(2, game.Tie), wire.Stale, "refusal.already-over")
	})
}
