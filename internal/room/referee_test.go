package room

import (
	"strings"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/api"
)

func TestAMatchOfTwoGames(t *testing.T) {
	playing(t, Invitation{Size: "2x1", Start: "icelandic", Side: "red"}, func(t *table) {
		t.play("b3 d3 c2 e2")
		t.wantResult("blue", "boxes")
		t.refused(t.ann, request(t.ann, Resign, ""), Stale)
		t.do(t.ann, Rematch)
		t.refused(t.ann, request(t.ann, Accept, ""), api.BadRequest)
		t.do(t.bob, Accept)
		t.restart(true, time.Hour)

		s := t.ann.State()
		if s.You != "blue" || s.Round != 2 || s.Red != (Player{"Bob", true, true, 1}) || s.Blue.Wins != 0 || len(s.View.Preset) != 3 {
			t.Errorf("after the rematch: %+v", s)
		}
		t.play("b3 c2 d3")
		t.refused(t.ann, request(t.ann, Rematch, ""), api.BadRequest)
		t.play("e2")
		t.wantResult("tie", "boxes")
		if s := t.bob.State(); s.Ties != 1 || s.Red.Wins != 1 || s.Blue.Wins != 0 {
			t.Errorf("after the tie: %+v", s)
		}
	})
}

func TestIllegalMoves(t *testing.T) {
	playing(t, Invitation{Size: "2x2"}, func(t *table) {
		t.play("b1")
		t.refused(t.ann, request(t.ann, Move, "d1"), api.BadRequest)
		for _, line := range []string{"b1", "b2", "a1", "z99", ""} {
			t.refused(t.bob, request(t.bob, Move, line), api.BadRequest)
		}
		t.refused(t.bob, request(t.bob, "chat", ""), api.BadRequest)
		t.refused(t.bob, request(t.bob, Cancel, ""), api.BadRequest)
		t.refused(t.bob, Request{Type: Move, Line: "d1", Version: 99}, Stale)
		t.do(t.ann, Resign)
		t.wantResult("red", "resignation")
		t.refused(t.bob, request(t.bob, Move, "d1"), api.BadRequest)
		t.wantMoves("b1")
	})
}

func TestSpectatorsAndStrangersCanDoNothing(t *testing.T) {
	playing(t, Invitation{Size: "2x2"}, func(t *table) {
		_, err := t.hub.Create(Invitation{Size: "2x2", Secret: strangerSecret}) // a seat, but elsewhere
		t.check(err)
		outsiders := []*Visitor{t.visit(""), t.visit(strangerSecret), t.visit(t.id + t.id)}
		for _, step := range []func(){
			func() {},
			func() { t.play("b1") },
			func() { t.do(t.ann, TakeBack) },
			func() { t.do(t.ann, Resign) },
			func() { t.do(t.bob, Rematch) },
		} {
			step()
			for _, v := range outsiders {
				for kind := range playerActions {
					t.refused(v, request(v, kind, "d1"), Forbidden)
				}
				t.refused(v, request(v, Cancel, ""), Forbidden)
			}
			t.refused(outsiders[1], Request{Type: Join}, Forbidden)
		}
		if s := outsiders[0].State(); s.You != "nobody" || s.Spectators != 3 {
			t.Errorf("a spectator sees %+v", s)
		}
	})
}

func TestOnlyJoiningTakesTheSeat(t *testing.T) {
	invited(t, Invitation{Size: "2x2", Side: "red"}, func(t *table) {
		watcher := t.visit("") // its empty key must not match the empty seat
		t.refused(watcher, request(watcher, Move, "b1"), Forbidden)
		t.refused(watcher, Request{Type: Join}, api.BadRequest)
		t.refused(t.ann, Request{Type: Join}, Stale)
		t.refused(t.ann, request(t.ann, Resign, ""), api.BadRequest)
		t.refused(t.bob, Request{Type: Join, Name: strings.Repeat("é", 21)}, api.BadRequest)
		if s := t.ann.State(); s.Status != "waiting" || s.Blue.Seated {
			t.Errorf("before anyone joins: %+v", s)
		}
		if n := race([]*Visitor{t.bob, t.visit(strangerSecret)}, Request{Type: Join}); n != 1 {
			t.Errorf("%d guests took the seat", n)
		}
	})
}

func TestARequestSentTwiceActsOnce(t *testing.T) {
	playing(t, Invitation{Size: "2x2"}, func(t *table) {
		var sent []func()
		once := func(v *Visitor, kind, line string) {
			r := request(v, kind, line)
			t.check(v.Do(r))
			sent = append(sent, func() { t.refused(v, r, Stale) })
			for _, again := range sent { // every earlier request too, however late
				again()
			}
		}
		once(t.ann, Move, "b1")
		once(t.ann, TakeBack, "")
		once(t.bob, Accept, "")
		once(t.ann, Move, "d1")
		once(t.ann, TakeBack, "")
		once(t.bob, Decline, "")
		once(t.bob, Resign, "")
		once(t.ann, Rematch, "")
		once(t.bob, Accept, "")
		t.wantMoves("")
	})
}

func TestTwoTabsOnOneSeat(t *testing.T) {
	playing(t, Invitation{Size: "2x2"}, func(t *table) {
		t.play("b1 a2 b3")
		tab := t.visit(bobSecret)
		stale := request(tab, Move, "d1")
		if n := race([]*Visitor{t.bob, tab}, request(tab, Move, "c2")); n != 1 {
			t.Errorf("the move was made %d times", n)
		}
		t.refused(tab, stale, Stale) // though the capture has left it Bob's turn
		t.check(tab.Do(request(tab, Move, "d5")))
		t.wantMoves("b1 a2 b3 c2 d5")
	})
}

func TestRequestsThatCross(t *testing.T) {
	playing(t, Invitation{Size: "2x2"}, func(t *table) {
		t.play("b1")
		move, resign := request(t.bob, Move, "d1"), request(t.ann, Resign, "")
		t.do(t.ann, TakeBack)
		accept := request(t.bob, Accept, "")
		t.check(t.bob.Do(move))
		t.refused(t.bob, accept, Stale)
		t.refused(t.bob, request(t.bob, Accept, ""), api.BadRequest) // the move has ended the offer
		t.check(t.ann.Do(resign))
		if n := race([]*Visitor{t.ann, t.bob}, request(t.ann, Rematch, "")); n != 2 || t.ann.State().Round != 2 {
			t.Errorf("both asked for a rematch: %d done, %+v", n, t.ann.State())
		}
	})
}

func TestTakeBack(t *testing.T) {
	playing(t, Invitation{Size: "2x2"}, func(t *table) {
		t.refused(t.ann, request(t.ann, TakeBack, ""), api.BadRequest)
		t.play("b1 a2 b3 c2 d5 e4") // red takes a box and moves again, then blue replies
		t.do(t.bob, TakeBack)
		t.wantMoves("b1 a2 b3 c2 d5 e4")
		t.refused(t.ann, request(t.ann, TakeBack, ""), api.BadRequest)
		t.do(t.ann, Accept)
		t.wantMoves("b1 a2 b3")

		t.do(t.ann, TakeBack)
		t.do(t.bob, Decline)
		t.refused(t.ann, request(t.ann, TakeBack, ""), api.BadRequest) // no nagging
		t.refused(t.bob, request(t.bob, Accept, ""), api.BadRequest)
		t.wantMoves("b1 a2 b3")
	})
}

func TestARematchCanBeAskedForAgain(t *testing.T) {
	playing(t, Invitation{Size: "2x2"}, func(t *table) {
		t.do(t.bob, Resign)
		t.do(t.ann, Rematch)
		t.refused(t.ann, request(t.ann, Rematch, ""), api.BadRequest)
		t.do(t.bob, Decline)
		t.do(t.ann, Rematch)
		t.do(t.bob, Accept)
		if s := t.ann.State(); s.Round != 2 || s.Status != "playing" {
			t.Errorf("after the second offer: %+v", s)
		}
	})
}

func TestBadInvitations(t *testing.T) {
	for want, in := range map[string]Invitation{
		"1x1 to 12x12":    {Size: "99x99", Secret: annSecret},
		"no line to draw": {Size: "1x1", Start: "swedish", Secret: annSecret},
		"or random":       {Size: "5x5", Side: "green", Secret: annSecret},
		"minutes":         {Size: "5x5", Clock: &TimeControl{}, Secret: annSecret},
		"seconds":         {Size: "5x5", Clock: &TimeControl{5, -1}, Secret: annSecret},
		"secret":          {Size: "5x5", Secret: "1234"},
		"at most 20":      {Size: "5x5", Name: strings.Repeat("x", 21), Secret: annSecret},
	} {
		if _, err := newMatch(in, time.Now()); codeOf(err) != api.BadRequest || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: %v, want %q", in, err, want)
		}
	}
}

func TestNames(t *testing.T) {
	for name, want := range map[string]string{
		"  Zoë \n\t Lee ":  "Zoë Lee",
		"<b>'\"&</b>":      "<b>'\"&</b>",
		"a\x00\x1b\u202eb": "ab",
		"👩\u200d🚀 李":       "👩\u200d🚀 李",

		"éééééééééééééééééééé": "éééééééééééééééééééé",
	} {
		if got, err := cleanName(name); got != want || err != nil {
			t.Errorf("cleanName(%q) = %q, %v", name, got, err)
		}
	}
}
