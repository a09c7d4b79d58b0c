package class

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func joining(name string) wire.ClassRequest {
	return wire.ClassRequest{Type: wire.ClassJoin, Name: name}
}

func TestNames(t *testing.T) {
	teach(t, twoBoxes, 0, func(t *rig) {
		longest := strings.Repeat("é", wire.MaxName)
		for _, c := range [][2]string{
			{"  Mary \n Jane ", "Mary Jane"},
			{"李明", "李明"},
			{"مريم", "مريم"},
			{"अनन्या", "अनन्या"},
			{"🦊", "🦊"},
			{"\u202eBob\x00", "Bob"},
			{"=1+1", "=1+1"},
			{longest, longest},
			{longest, longest + " (2)"},
			{"Zoë", "Zoë"},
			{"Zoë", "Zoë (2)"},
			{"zoË", "zoË (3)"},
			{"Zoë (2)", "Zoë (2) (2)"},
			// These look the same as the first Zoë.
			{"Zoe\u0308", "Zoe\u0308 (4)"},
			{"Zo\u200bë", "Zo\u200bë (5)"},
			{"Zoë \u3164", "Zoë \u3164 (6)"},
		} {
			if s := t.join(c[0]); s.self().Name != c[1] || t.row(s).Name != c[1] {
				t.Errorf("%+q is called %+q, want %+q", c[0], s.self().Name, c[1])
			}
		}
		guest := t.guest()
		for _, blank := range []string{"", " \t", "\u200b", "\u0301", "\u3164", "\u2800", "\uffa0 \u115f"} {
			guest.refused(joining(blank), wire.BadRequest, "refusal.class.no-name")
		}
		guest.refused(joining(longest+"e"), wire.BadRequest, "refusal.long-name")
	})
}

func TestRenaming(t *testing.T) {
	teach(t, twoBoxes, 2, func(t *rig) {
		t.startRound()
		ann, bob := t.pupils[0], t.pupils[1]
		rename := func(id int, name string) wire.ClassRequest {
			return wire.ClassRequest{Type: wire.Rename, Pupil: id, Name: name}
		}
		for _, c := range [][2]string{{"bob", "bob"}, {"Ann", "Ann (2)"}, {"Ann (2)", "Ann (2)"}, {"Robert", "Robert"}} {
			t.teacher.do(rename(bob.id, c[0]))
			if bob.self().Name != c[1] || ann.opponent().Name != c[1] || t.games()[0].Red != c[1] {
				t.Errorf("renamed %q, the pupil is %q to himself and %q to his opponent", c[0], bob.self().Name, ann.opponent().Name)
			}
		}
		t.teacher.refused(rename(bob.id, " "), wire.BadRequest, "refusal.class.no-name")
		t.teacher.refused(rename(9, "Ivy"), wire.Stale, "refusal.class.no-pupil")
	})
}

func TestRemoving(t *testing.T) {
	teach(t, twoBoxes, 2, func(t *rig) {
		ann, bob := t.pupils[0], t.pupils[1]
		t.startRound()
		ann.resign()
		t.startRound()
		pass, remove := t.passFor(bob), wire.ClassRequest{Type: wire.Remove, Pupil: bob.id}
		t.teacher.do(remove)
		t.wantResult(1, game.RedWins, wire.ByResignation)
		t.wantResult(2, game.RedWins, wire.ByTeacher)
		if row := t.row(ann); row.Wins != 1 || row.Losses != 1 || bob.look().class.Role != wire.AsGuest {
			t.Errorf("the opponent has %+v, and the removed pupil is a %s", row, bob.class.Role)
		}
		t.teacher.refused(remove, wire.Stale, "refusal.class.no-pupil")
		t.guest().refused(claiming(pass), wire.Forbidden, "refusal.class.wrong-pass")
		if left := fmt.Sprint(t.rows(), t.games(), ann.shown(), t.teacher.shown()); strings.Contains(left, "Bob") {
			t.Errorf("the name is still in %s", left)
		}

		bob.do(joining("Bob"))
		if again := bob.self(); again.ID == bob.id || again.Wins+again.Losses != 0 {
			t.Errorf("he comes back as %+v", again)
		}
	})
}

func TestAClosedDoorStopsOnlyNewcomers(t *testing.T) {
	teach(t, twoBoxes, 1, func(t *rig) {
		ann, guest, tablet := t.pupils[0], t.guest(), t.guest()
		t.teacher.do(wire.ClassRequest{Type: wire.CloseDoor})
		guest.refused(joining("Bob"), wire.Forbidden, "refusal.class.closed")
		ann.leave()
		if ann.enter(); ann.self().ID != ann.id || guest.look().class.Open {
			t.Error("the pupil lost her place, or the door is shown open")
		}
		tablet.do(claiming(t.passFor(ann)))
		if t.teacher.do(wire.ClassRequest{Type: wire.OpenDoor}); !guest.look().class.Open {
			t.Error("the guest is not told that the door has opened")
		}
		guest.do(joining("Bob"))
	})
}

// A class is filled with pupils and then with games.
func TestTheLimitsOfAClass(t *testing.T) {
	teach(t, wire.Terms{Size: "1x1", Pairing: wire.RoundRobin}, 0, func(t *rig) {
		for i := range wire.MaxPupils {
			t.guest().do(joining(fmt.Sprint("Pupil ", i)))
		}
		t.guest().refused(joining("Zed"), wire.TooLarge, "refusal.class.full")
		for range wire.MaxTables / (wire.MaxPupils / 2) {
			t.startRound()
		}
		t.crash(0)
		t.teacher.refused(wire.ClassRequest{Type: wire.StartRound, Round: t.class().Round}, wire.TooLarge, "refusal.class.too-many-games")
		games := t.games()
		if len(games) != wire.MaxTables {
			t.Fatalf("%d games are listed", len(games))
		}
		for i, g := range games {
			if g.Number != i+1 {
				t.Fatalf("game %d is listed as %+v", i+1, g)
			}
		}
	})
}
