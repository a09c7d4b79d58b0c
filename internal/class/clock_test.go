package class

import (
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func timed(increment int) wire.Terms {
	return wire.Terms{Size: "2x1", Clock: &wire.TimeControl{Minutes: 1, Increment: increment}}
}

func TestAFlagFallsByItself(t *testing.T) {
	teach(t, timed(2), 2, func(t *rig) {
		t.startRound()
		blue, red := t.at(1)
		time.Sleep(2 * time.Minute) // the clocks wait for the first line
		t.play(1, "b1")
		time.Sleep(10 * time.Second)
		t.play(1, "b3")
		if c := red.look().game.Clock; c.Blue != 62_000 || c.Red != 52_000 || c.Running != "blue" || *t.teacher.look().tables[1].Clock != *c {
			t.Errorf("the clock is %+v", c)
		}
		time.Sleep(62*time.Second - time.Millisecond)
		if !blue.playing() {
			t.Fatal("the flag fell early")
		}
		time.Sleep(tick)
		if blue.playing() || blue.game.Clock.Blue != 0 || t.row(red).Wins != 1 || t.class().Playing {
			t.Errorf("after the flag the game is %s", t.json(blue.game))
		}
		t.wantResult(1, game.RedWins, wire.ByTime)
	})
}

// betweenTicks puts a deadline of whole minutes where no tick will notice it first.
const betweenTicks = tick / 3

func TestNoRequestGetsPastAFallenFlag(t *testing.T) {
	for _, kind := range []wire.ClassRequestType{wire.ClassMove, wire.ClassResign, wire.EndRound, wire.StartRound, wire.Remove} {
		t.Run(string(kind), func(t *testing.T) {
			teach(t, timed(5), 2, func(t *rig) {
				t.startRound()
				blue, red := t.at(1)
				time.Sleep(betweenTicks)
				t.play(1, "b1")
				time.Sleep(time.Minute)
				sender, request := t.teacher, red.move("b3")
				request.Type, request.Round, request.Pupil = kind, 1, blue.id
				switch kind {
				case wire.ClassMove:
					sender = red
				case wire.ClassResign:
					sender = blue
				}
				if err := sender.visitor.Do(request); (err == nil) != (sender == t.teacher) {
					t.Errorf("the request gets %s", why(err))
				}
				t.wantResult(1, game.BlueWins, wire.ByTime)
			})
		})
	}
}

// While one flag is being saved, another table's time runs out.
func TestAMoveIsJudgedAndChargedAtOneMoment(t *testing.T) {
	teach(t, timed(0), 4, func(t *rig) {
		const moment = 10 * time.Millisecond
		t.startRound()
		time.Sleep(betweenTicks)
		t.play(1, "b1")
		time.Sleep(2 * moment)
		t.play(2, "b1")
		time.Sleep(time.Minute - moment)
		t.saved.Store(new(func() error { //nolint:unparam // the rig asks for an outcome
			time.Sleep(5 * moment)
			return nil
		}))
		_, red := t.at(2)
		red.do(red.move("b3"))
		t.wantResult(1, game.BlueWins, wire.ByTime)
		if left := red.look().game.Clock.Red; left != moment.Milliseconds() {
			t.Errorf("the move stands with %d ms left", left)
		}
	})
}

func TestClocksStopWhileTheServerIsDown(t *testing.T) {
	teach(t, timed(0), 2, func(t *rig) {
		t.startRound()
		t.play(1, "b1")
		time.Sleep(20*time.Second + tick)
		t.crash(10 * time.Minute)
		if c := t.pupils[0].look().game.Clock; c.Red != 40_000 || c.Running != "red" {
			t.Errorf("the clock is %+v", c)
		}
		time.Sleep(40*time.Second + tick)
		t.wantResult(1, game.BlueWins, wire.ByTime)
	})
}

func TestAClockRunsInAClassThatNobodyIsIn(t *testing.T) {
	teach(t, wire.Terms{Size: "2x1", Clock: &wire.TimeControl{Minutes: 3}}, 2, func(t *rig) {
		t.startRound()
		t.play(1, "b1")
		t.leaveAll()
		time.Sleep(4 * time.Minute)
		t.wantResult(1, game.BlueWins, wire.ByTime)
	})
}

func TestTheComputerNeverLosesOnTime(t *testing.T) {
	teach(t, timed(0), 1, func(t *rig) {
		t.startRound()
		ann := t.pupils[0]
		ann.do(ann.move("b1"))
		t.leaveAll()
		t.crash(0)
		_ = t.keeper.Problem() // opens the store, as a server does, while the class is not in memory
		time.Sleep(2 * time.Minute)
		ann.enter()
		time.Sleep(tick)
		if !ann.toMove() || ann.game.Clock.Red != 0 {
			t.Errorf("the game is %s", t.json(ann.game))
		}
	})
}
