package class

import (
	"regexp"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func claiming(pass string) wire.ClassRequest {
	return wire.ClassRequest{Type: wire.ClassClaim, Pass: pass}
}

func (s *screen) wrongPass(pass string) {
	s.rig.Helper()
	s.refused(claiming(pass), wire.Forbidden, "refusal.class.wrong-pass")
}

func TestAPassMovesAPupilOnce(t *testing.T) {
	teach(t, twoBoxes, 2, func(t *rig) {
		t.startRound()
		old, _ := t.at(1)
		t.play(1, "b1 b3")
		pass, move, tablet := t.passFor(old), old.move("a2"), t.guest()
		if !regexp.MustCompile(`^\d{6}$`).MatchString(pass) || old.self().Pass != "" {
			t.Fatalf("the teacher sees the pass %q, and the pupil %q", pass, old.self().Pass)
		}
		tablet.do(claiming(" " + pass[:3] + "-" + pass[3:]))
		if tablet.self().ID != old.id || !tablet.toMove() || old.look().class.Role != wire.AsGuest || t.row(old).Pass != "" {
			t.Fatalf("the new device shows %s, and the old %s", tablet.shown(), old.shown())
		}
		old.refused(move, wire.Forbidden, "refusal.class.pupils-only")
		old.wrongPass(pass)
		old.heard = nil
		if tablet.do(move); len(old.look().heard) > 0 {
			t.Errorf("the old device hears %s", t.json(old.heard))
		}
		if t.crash(0); tablet.self().ID != old.id || old.look().class.Role != wire.AsGuest {
			t.Error("a restart undid the move to another device")
		}
	})
}

func TestAPassExpires(t *testing.T) {
	teach(t, twoBoxes, 2, func(t *rig) {
		ann, bob := t.pupils[0], t.pupils[1]
		time.Sleep(betweenTicks)
		first, second := t.passFor(ann), t.passFor(bob)
		time.Sleep(passLasts - time.Millisecond)
		t.guest().do(claiming(first))
		time.Sleep(time.Millisecond)
		if got := why(t.guest().visitor.Do(claiming(second))); got != "forbidden refusal.class.wrong-pass" {
			t.Errorf("an old pass gets %s", got)
		}
		t.passFor(bob)
		if time.Sleep(passLasts + tick); t.row(bob).Pass != "" {
			t.Error("the teacher is still shown an old pass")
		}
	})
}

func TestANewPassCancelsTheOld(t *testing.T) {
	teach(t, twoBoxes, 1, func(t *rig) {
		t.teacher.refused(wire.ClassRequest{Type: wire.IssuePass, Pupil: 2}, wire.Stale, "refusal.class.no-pupil")
		first, second := t.passFor(t.pupils[0]), t.passFor(t.pupils[0])
		t.guest().wrongPass(first)
		t.guest().do(claiming(second))
	})
}

func TestWrongGuessesCancelPasses(t *testing.T) {
	teach(t, twoBoxes, 2, func(t *rig) {
		first, second := t.passFor(t.pupils[0]), t.passFor(t.pupils[1])
		for i := range maxWrongPasses - 1 {
			t.guest().wrongPass((second + "000")[:i] + "x") // a new connection does not start the count again
		}
		t.guest().do(claiming(first))
		if err := t.guest().visitor.Do(claiming("")); err == nil || t.row(t.pupils[1]).Pass != "" {
			t.Errorf("the last guess gets %s, and the teacher sees %+v", why(err), t.class().Pupils)
		}
		t.guest().wrongPass(second)
		t.guest().do(claiming(t.passFor(t.pupils[1])))
	})
}
