package friends

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func timedGame(t *testing.T, test func(*table)) {
	playing(t, wire.Invitation{Size: "2x2", Clock: &wire.TimeControl{Minutes: 1, Increment: 5}}, test)
}

func (t *table) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (t *table) wantClock(blue, red float64, running string) {
	t.Helper()
	if c := t.ann.State().Clock; c.Blue != int64(blue*1000) || c.Red != int64(red*1000) || string(c.Running) != running {
		t.Errorf("the clock is %+v, want %v s and %v s with %s running", *c, blue, red, running)
	}
}

func TestClocksStartWithTheFirstLineAndAddOnceATurn(t *testing.T) {
	timedGame(t, func(t *table) {
		t.pass(2 * time.Minute)
		t.wantClock(60, 60, "nobody")
		t.play("b1")
		t.pass(10 * time.Second)
		t.wantClock(65, 50, "red")
		t.play("a2 b3")
		t.pass(3 * time.Second)
		t.play("c2") // a capture: the same turn
		t.wantClock(70, 52, "red")
		t.play("d5")
		t.wantClock(70, 57, "blue")

		t.do(t.bob, wire.TakeBack)
		t.pass(4 * time.Second)
		t.do(t.ann, wire.Accept)
		t.pass(time.Second)
		t.wantClock(66, 51, "red") // the turn's increment has gone with it
	})
}

func TestATakeBackGainsNoTime(t *testing.T) {
	timedGame(t, func(t *table) {
		for range 3 {
			t.play("b1 a2")
			t.do(t.ann, wire.TakeBack)
			t.do(t.bob, wire.Accept)
			t.wantClock(60, 60, "nobody")
		}
		t.play("b1 a2")
		t.pass(62 * time.Second)
		t.do(t.ann, wire.TakeBack)
		t.do(t.bob, wire.Accept)
		t.wantClock(1, 60, "nobody") // never so little that it ends the game
	})
}

func TestTimeRunsOut(t *testing.T) {
	timedGame(t, func(t *table) {
		t.play("b1")
		told(t.ann)
		t.pass(time.Minute - time.Millisecond)
		if told(t.ann) {
			t.Error("news before the time was up")
		}
		t.pass(time.Millisecond)
		if !told(t.ann) {
			t.Error("no news when the time was up")
		}
		t.wantResult("blue", "time")
		t.refused(t.bob, request(t.bob, wire.Play, "d1"), wire.BadRequest, "refusal.game-over")
		t.wantClock(65, 0, "nobody")
		t.do(t.ann, wire.Rematch)
		t.do(t.bob, wire.Accept)
		t.wantClock(60, 60, "nobody")
	})
}

func TestTimeRunsOutWithNobodyThere(t *testing.T) {
	timedGame(t, func(t *table) {
		t.play("b1")
		t.leaveAll()
		t.pass(70 * time.Second)
		t.restart(true, time.Hour)
		t.wantResult("blue", "time")
	})
}

func TestClocksStopWhenTheGameEnds(t *testing.T) {
	for reason, end := range map[string]func(*table){
		"resignation": func(t *table) { t.do(t.bob, wire.Resign) },
		"boxes":       func(t *table) { t.play("d1 b5 d5 a2 a4 e2 e4 b3 d3 c2 c4") },
	} {
		t.Run(reason, func(t *testing.T) {
			timedGame(t, func(t *table) {
				t.play("b1")
				t.pass(7 * time.Second)
				end(t)
				last := *t.ann.State().Clock
				t.pass(100 * time.Second)
				t.do(t.ann, wire.Rematch)
				t.restart(false, time.Hour)
				if s := t.ann.State(); *s.Clock != last || last.Running != "nobody" || string(s.Result.Reason) != reason {
					t.Errorf("the clock went from %+v to %+v; result %v", last, *s.Clock, s.Result)
				}
			})
		})
	}
}

func TestDowntimeIsChargedToNobody(t *testing.T) {
	timedGame(t, func(t *table) {
		t.play("b1")
		t.pass(10500 * time.Millisecond)
		t.restart(false, 48*time.Hour)
		t.wantClock(65, 49.5, "red")
		t.pass(10500 * time.Millisecond)
		t.restart(true, 48*time.Hour)
		t.wantClock(65, 39.5, "red") // the time since the last pulse is given back
		t.pass(300 * time.Millisecond)
		t.play("d1")
		t.restart(true, time.Hour)
		t.wantClock(65, 44.2, "blue")
		t.pass(65 * time.Second)
		t.wantResult("red", "time")
	})
}

func TestClocksWaitForAFullDisk(t *testing.T) {
	timedGame(t, func(t *table) {
		t.play("b1")
		t.full.Store(true)
		t.pass(5 * time.Minute)
		t.full.Store(false)
		t.pass(2 * time.Second)
		t.wantClock(65, 56, "red") // three seconds before it stopped, and one since
	})
}

func TestTheDiskRestsWhileNoClockRuns(t *testing.T) {
	timedGame(t, func(t *table) {
		t.play("b1")
		t.pass(62 * time.Second)
		before := t.saves.Load()
		t.pass(time.Minute)
		if n := t.saves.Load() - before; n != 0 {
			t.Errorf("%d saves", n)
		}
	})
}
