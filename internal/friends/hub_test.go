package friends

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/store"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func TestAMoveIsSavedBeforeAnyoneIsTold(t *testing.T) {
	playing(t, wire.Invitation{Size: "2x2"}, func(t *table) {
		told(t.bob)
		early := true
		t.saving = func() { early = told(t.bob) }
		t.play("b1")
		if early || !told(t.bob) {
			t.Errorf("told before the save: %v", early)
		}
		t.restart(true, time.Second)
		t.wantMoves("b1")
	})
}

func TestAMoveThatCannotBeSavedIsNotMade(t *testing.T) {
	playing(t, wire.Invitation{Size: "2x2"}, func(t *table) {
		t.play("b1")
		told(t.ann)
		t.full.Store(true)
		move := request(t.bob, wire.Play, "d1")
		t.refused(t.bob, move, wire.Storage, "refusal.storage")
		t.refused(t.bob, request(t.bob, wire.Resign, ""), wire.Storage, "refusal.storage")
		t.wantMoves("b1")
		if told(t.ann) || t.keeper.Problem() != store.ErrFull || strings.Count(t.log.String(), "disk is full") != 1 {
			t.Errorf("problem %q, log:\n%s", t.keeper.Problem(), &t.log)
		}
		t.full.Store(false)
		t.check(t.bob.Do(move))
		t.wantMoves("b1 d1")
		if s := t.ann.State(); t.keeper.Problem() != "" || s.Blue.Wins != 0 {
			t.Errorf("problem %q, state %+v", t.keeper.Problem(), s)
		}
	})
}

func TestPresence(t *testing.T) {
	playing(t, wire.Invitation{Size: "2x2"}, func(t *table) {
		t.leaveAll()
		if len(t.hub.rooms) != 0 {
			t.Error("an empty room is still in memory")
		}
		ann := t.visit(annSecret)
		if s, err := t.hub.Peek(t.id, bobSecret); err != nil || s.You != "red" || s.Red.Present || !s.Blue.Present {
			t.Errorf("Peek = %+v, %v", s, err)
		}
		first, _ := t.hub.Visit(t.id, bobSecret)
		second, _ := t.hub.Visit(t.id, bobSecret)
		first.Leave()
		if !ready(ann.PresenceChanged()) || !ann.State().Red.Present {
			t.Error("Bob is away with a tab still open")
		}
		second.Leave()
		if !ready(ann.PresenceChanged()) || ann.State().Red.Present {
			t.Error("Bob is present with no tab open")
		}
	})
}

func TestAnInvitationExpires(t *testing.T) {
	invited(t, wire.Invitation{Size: "2x2"}, func(t *table) {
		t.restart(false, inviteFor-time.Second)
		told(t.ann)
		t.pass(time.Second)
		if !told(t.ann) || t.ann.State().Status != "expired" {
			t.Errorf("the sender sees %+v", t.ann.State())
		}
		t.refused(t.bob, wire.ClientMessage{Type: wire.Join}, wire.NotFound, "refusal.no-game")
		if _, err := t.hub.Visit(t.id, ""); codeOf(err) != wire.NotFound {
			t.Errorf("Visit = %v", err)
		}
		t.pass(time.Hour) // the sweep
		if _, err := t.keeper.Load(store.Match, t.id); !errors.Is(err, store.ErrNotFound) {
			t.Errorf("it is still stored: %v", err)
		}
	})
}

func TestAnInvitationIsCancelled(t *testing.T) {
	invited(t, wire.Invitation{Size: "2x2"}, func(t *table) {
		t.do(t.ann, wire.Cancel)
		t.refused(t.bob, wire.ClientMessage{Type: wire.Join}, wire.NotFound, "refusal.no-game")
	})
}

func TestAGameNeverExpires(t *testing.T) {
	playing(t, wire.Invitation{Size: "2x2"}, func(t *table) {
		t.restart(false, 400*inviteFor)
		t.restart(false, 0)
		t.play("b1")
	})
}

func TestSecretsAreNeitherStoredNorLogged(t *testing.T) {
	playing(t, wire.Invitation{Size: "2x2"}, func(t *table) {
		t.do(t.bob, wire.Resign)
		var disk []byte
		files, _ := filepath.Glob(filepath.Join(t.dir, "*"))
		for _, file := range files {
			data, _ := os.ReadFile(file)
			disk = append(disk, data...)
		}
		if !bytes.Contains(disk, []byte("Bob")) || !strings.Contains(t.log.String(), "game over") {
			t.Fatal("the match is not where this test looks")
		}
		for _, secret := range []string{annSecret, bobSecret} {
			if bytes.Contains(disk, []byte(secret)) {
				t.Errorf("%s is on the disk", secret)
			}
		}
		for _, private := range []string{annSecret, bobSecret, t.id, "Ann", "Bob"} {
			if strings.Contains(t.log.String(), private) {
				t.Errorf("%s is in the log", private)
			}
		}
	})
}
