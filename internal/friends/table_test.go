package friends

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/keeper"
	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/internal/store"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

const (
	annSecret      = "ann-ann-ann-ann-ann-ann-ann-ann"
	bobSecret      = "bob-bob-bob-bob-bob-bob-bob-bob"
	strangerSecret = "eve-eve-eve-eve-eve-eve-eve-eve"
	inviteFor      = 24 * time.Hour
)

// A table is a hub on a real database and fake time, with one match that Ann
// has sent to Bob.
type table struct {
	*testing.T
	dir, id  string
	keeper   *keeper.Keeper
	keepFor  time.Duration
	hub      *Hub
	log      bytes.Buffer
	full     atomic.Bool // makes every save fail
	vanish   atomic.Bool // deletes a match just before its games are read
	saving   func()      // if set, runs before the next save of a match
	saves    atomic.Int64
	visitors []*Visitor
	ann, bob *Visitor
}

type faultyStore struct {
	keeper.Store
	table *table
}

func (s faultyStore) Save(u store.Uptime, matches ...store.Change) error {
	if s.table.full.Load() {
		return store.ErrFull
	}
	if len(matches) > 0 && s.table.saving != nil {
		s.table.saving()
	}
	s.table.saves.Add(1)
	return s.Store.Save(u, matches...)
}

func (s faultyStore) Games(id string, after, most int) ([]store.Game, error) {
	if s.table.vanish.Load() {
		s.table.check(s.Delete(id))
	}
	return s.Store.Games(id, after, most)
}

// invited runs a test before Bob has joined.
func invited(t *testing.T, in wire.Invitation, test func(*table)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		tb := &table{T: t, dir: t.TempDir()}
		tb.start()
		defer tb.stop()
		in.Name, in.Secret = "Ann", annSecret
		var err error
		tb.id, err = tb.hub.Create(in)
		tb.check(err)
		tb.sit()
		test(tb)
	})
}

// playing runs a test with both seats taken.
func playing(t *testing.T, in wire.Invitation, test func(*table)) {
	invited(t, in, func(t *table) {
		t.check(t.bob.Do(wire.ClientMessage{Type: wire.Join, Name: "Bob"}))
		test(t)
	})
}

func (t *table) start() {
	log := slog.New(slog.NewTextHandler(&t.log, nil))
	t.keeper = keeper.New(func(create bool) (keeper.Store, error) {
		s, err := keeper.InFolder(t.dir)(create)
		return faultyStore{s, t}, err
	}, t.keepFor, log)
	t.hub = NewHub(t.keeper, inviteFor, log)
}

func (t *table) sit() { t.ann, t.bob = t.visit(annSecret), t.visit(bobSecret) }

func (t *table) leaveAll() {
	for _, v := range t.visitors {
		v.Leave()
	}
	t.visitors = nil
}

func (t *table) stop() {
	t.leaveAll()
	if err := t.keeper.Close(); (err != nil) && !t.full.Load() {
		t.Error(err)
	}
}

// restart stops the hub for a while. After a crash it has saved nothing more.
func (t *table) restart(crash bool, downtime time.Duration) {
	t.full.Store(crash)
	t.stop()
	t.full.Store(false)
	time.Sleep(downtime)
	t.start()
	t.sit()
}

func (t *table) visit(secret string) *Visitor {
	t.Helper()
	v, err := t.hub.Visit(t.id, secret)
	t.check(err)
	t.visitors = append(t.visitors, v)
	return v
}

func (t *table) check(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// request makes a request on the latest state.
func request(v *Visitor, kind wire.RequestType, line string) wire.ClientMessage {
	return wire.ClientMessage{Type: kind, Version: v.State().Version, Line: line}
}

func (t *table) do(v *Visitor, kind wire.RequestType) {
	t.Helper()
	t.check(v.Do(request(v, kind, "")))
}

// play has each line drawn by whoever is to move.
func (t *table) play(lines string) {
	t.Helper()
	for line := range strings.FieldsSeq(lines) {
		v := t.bob
		if s := t.ann.State(); string(s.You) == string(s.View.Turn) {
			v = t.ann
		}
		t.check(v.Do(request(v, wire.Play, line)))
	}
}

// refused checks that a request fails with a code and a kind of message, and changes nothing.
func (t *table) refused(v *Visitor, r wire.ClientMessage, code wire.Code, kind string) {
	t.Helper()
	before := v.State().Version
	if got := why(v.Do(r)); !strings.HasPrefix(got, string(code)+" "+kind) || v.State().Version != before {
		t.Errorf("%+v: %s, version %d to %d; want %s %s and no change", r, got, before, v.State().Version, code, kind)
	}
}

// why gives a refusal's code, its kind, and the kind of any cause.
func why(err error) string {
	e, ok := errors.AsType[*wire.Refusal](err)
	if !ok {
		return fmt.Sprint(err)
	}
	if cause, ok := e.Says.Args["cause"].(*message.Message); ok {
		return fmt.Sprintf("%s %s %s", e.Code, e.Says.Kind, cause.Kind)
	}
	return fmt.Sprintf("%s %s", e.Code, e.Says.Kind)
}

func codeOf(err error) wire.Code {
	if e, ok := errors.AsType[*wire.Refusal](err); ok {
		return e.Code
	}
	return ""
}

func (t *table) wantMoves(want string) {
	t.Helper()
	for _, v := range t.visitors {
		if got := strings.Join(v.State().View.Game.Moves, " "); got != want {
			t.Errorf("the moves are %q, want %q", got, want)
		}
	}
}

func (t *table) wantResult(winner game.Outcome, reason wire.Ending) {
	t.Helper()
	if s := t.ann.State(); s.Status != "over" || *s.Result != (wire.Result{Winner: winner, Reason: reason}) {
		t.Errorf("status %s, result %v; want %s by %s", s.Status, s.Result, winner, reason)
	}
}

// told reports whether a visitor has news, and takes it.
func told(v *Visitor) bool { return ready(v.Changed()) }

func ready(news <-chan struct{}) bool {
	synctest.Wait()
	select {
	case <-news:
		return true
	default:
		return false
	}
}

// race sends requests at once and counts those that were done.
func race(visitors []*Visitor, r wire.ClientMessage) int64 {
	var done atomic.Int64
	var wg sync.WaitGroup
	for _, v := range visitors {
		wg.Go(func() {
			if v.Do(r) == nil {
				done.Add(1)
			}
		})
	}
	wg.Wait()
	return done.Load()
}
