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
		if told(t.ann) || t.hub.Problem() != store.ErrFull || strings.Count(t.log.String(), "disk is full") != 1 {
			t.Errorf("problem %q, log:\n%s", t.hub.Problem(), &t.log)
		}
		t.full.Store(false)
		t.check(t.bob.Do(move))
		t.wantMoves("b1 d1")
		if s := t.ann.State(); t.hub.Problem() != "" || s.Blue.Wins != 0 {
			t.Errorf("problem %q, state %+v", t.hub.Problem(), s)
		}
	})
}

func TestADamagedMatchIsReportedAndKept(t *testing.T) {
	playing(t, wire.Invitation{Size: "2x2"}, func(t *table) {
		const state = `{"game":{"size":"2x2","moves":["b1","b1"]}}`
		t.check(t.hub.store.Save(store.Uptime{}, store.Row{ID: "bad", State: []byte(state)}))
		if _, err := t.hub.Visit("bad", annSecret); why(err) != "storage refusal.storage "+string(store.ErrDamaged) {
			t.Errorf("Visit = %v", err)
		}
		if kept, _ := t.hub.store.Load("bad"); string(kept) != state {
			t.Errorf("the match is now %s", kept)
		}
		t.play("b1")
	})
}

// A match as the first release stored it must load for ever.
func TestTheStoredForm(t *testing.T) {
	const stored = `{"version":9,"boardVersion":8,"gameVersion":7,` +
		`"seats":[{"key":"AQ==","name":"Ann","wins":1},{"key":"Ag==","name":"Bob","wins":0}],"ties":0,"round":2,` +
		`"clock":{"control":{"minutes":1,"increment":5},"left":[65000000000,0],"since":61000000000},` +
		`"offer":{"kind":"rematch","by":"red","declined":true},"result":{"winner":"blue","reason":"time"},` +
		`"expires":"2030-01-02T03:04:05Z","game":{"size":"2x2","start":"icelandic","moves":["b3"]}}`
	m, err := decodeMatch([]byte(stored))
	if err != nil {
		t.Fatal(err)
	}
	if again, _ := m.encode(); string(again) != stored {
		t.Errorf("it is now written as %s", again)
	}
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
		t.pass(sweepEvery)
		if _, err := t.hub.store.Load(t.id); !errors.Is(err, store.ErrNotFound) {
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
		t.pass(time.Second) // the sweep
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
