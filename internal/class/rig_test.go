package class

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/keeper"
	"github.com/dotsboxes/dotsboxes/internal/solve"
	"github.com/dotsboxes/dotsboxes/internal/store"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

const keepFor = 30 * time.Minute

var (
	names    = strings.Fields("Ann Bob Cai Dee Eli Fay Gus Hal Ivy")
	twoBoxes = wire.Terms{Size: "2x1"}
)

// A rig is a hub on a real database and fake time, with one class.
type rig struct {
	*testing.T
	dir, code string
	rng       *rand.Rand
	keeper    *keeper.Keeper
	hub       *Hub
	think     coach.Thinker
	log       bytes.Buffer
	full      atomic.Bool // makes every write fail
	vanish    atomic.Bool // deletes a class just before its games are read
	// saved, if set, runs after a save of a class, and gives its outcome.
	saved   atomic.Pointer[func() error]
	screens []*screen
	teacher *screen
	pupils  []*screen // in the order that they joined
}

type faultyStore struct {
	keeper.Store
	rig *rig
}

func (s faultyStore) Save(u store.Uptime, changes ...store.Change) error {
	if s.rig.full.Load() {
		return store.ErrFull
	}
	if err := s.Store.Save(u, changes...); err != nil || len(changes) == 0 {
		return err
	}
	if after := s.rig.saved.Swap(nil); after != nil {
		return (*after)()
	}
	return nil
}

func (s faultyStore) Games(id string, after, most int) ([]store.Game, error) {
	if s.rig.vanish.Load() {
		s.rig.check(s.Delete(id))
	}
	return s.Store.Games(id, after, most)
}

func (s faultyStore) Delete(id string) error {
	if s.rig.full.Load() {
		return store.ErrFull
	}
	return s.Store.Delete(id)
}

// teach runs a test on a class that so many pupils have joined.
func teach(t *testing.T, terms wire.Terms, pupils int, test func(*rig)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := &rig{T: t, dir: t.TempDir(), rng: rand.New(rand.NewPCG(1, 2)), think: provesNothing}
		r.start()
		defer r.stop()
		r.newClass(terms, pupils)
		test(r)
	})
}

// provesNothing stands in for the solver, which fake time would never stop.
func provesNothing(context.Context, time.Duration, coach.Search) error { return solve.ErrTooLarge }

func (t *rig) start() {
	log := slog.New(slog.NewTextHandler(&t.log, nil))
	t.keeper = keeper.New(func(create bool) (keeper.Store, error) {
		s, err := keeper.InFolder(t.dir)(create)
		return faultyStore{s, t}, err
	}, 0, log)
	t.hub = NewHub(t.keeper, t.think, keepFor, log)
}

func (t *rig) stop() {
	t.leaveAll()
	t.hub.Close()
	if err := t.keeper.Close(); err != nil && !t.full.Load() {
		t.Error(err)
	}
}

func (t *rig) leaveAll() {
	for _, s := range t.screens {
		s.leave()
	}
}

// crash stops the hub for a while, with nothing more saved. Then everyone who was there comes back.
func (t *rig) crash(downtime time.Duration) {
	there := slices.DeleteFunc(slices.Clone(t.screens), func(s *screen) bool { return s.visitor == nil })
	t.full.Store(true)
	t.stop()
	t.full.Store(false)
	time.Sleep(downtime)
	t.start()
	for _, s := range there {
		s.enter()
	}
}

// newClass makes the class that the rig is about from now on.
func (t *rig) newClass(terms wire.Terms, pupils int) {
	t.Helper()
	secret := t.newSecret()
	code, err := t.hub.Create(wire.NewClass{Terms: terms, Secret: secret})
	t.check(err)
	t.code, t.pupils = code, nil
	t.teacher = t.visit(secret)
	for _, name := range names[:pupils] {
		t.join(name)
	}
}

func (t *rig) newSecret() string { return fmt.Sprintf("secret-%020d", t.rng.Uint64()) }

func (t *rig) visit(secret string) *screen {
	t.Helper()
	s := &screen{rig: t, ticket: wire.ClassTicket{Code: t.code, Secret: secret}}
	s.enter()
	t.screens = append(t.screens, s)
	return s
}

func (t *rig) guest() *screen { return t.visit(t.newSecret()) }

func (t *rig) join(name string) *screen {
	t.Helper()
	s := t.guest()
	s.do(wire.ClassRequest{Type: wire.ClassJoin, Name: name})
	s.id = s.self().ID
	t.pupils = append(t.pupils, s)
	return s
}

func (t *rig) check(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (t *rig) class() wire.Class { return t.teacher.look().class }

// row returns a pupil as the teacher sees them.
func (t *rig) row(s *screen) wire.Pupil {
	t.Helper()
	pupils := t.class().Pupils
	i := slices.IndexFunc(pupils, func(p wire.Pupil) bool { return p.ID == s.id })
	if i < 0 {
		t.Fatalf("the teacher does not see pupil %d", s.id)
	}
	return pupils[i]
}

func (t *rig) startRound() {
	t.Helper()
	t.teacher.do(wire.ClassRequest{Type: wire.StartRound, Round: t.class().Round})
}

func (t *rig) endRound() {
	t.Helper()
	t.teacher.do(wire.ClassRequest{Type: wire.EndRound, Round: t.class().Round})
}

func (t *rig) passFor(s *screen) string {
	t.Helper()
	t.teacher.do(wire.ClassRequest{Type: wire.IssuePass, Pupil: s.id})
	return t.row(s).Pass
}

// at returns the pupils at a table of the wall. Red is nil for the computer.
func (t *rig) at(number int) (blue, red *screen) {
	table := t.teacher.look().tables[number]
	for _, s := range t.pupils {
		switch s.id {
		case table.Blue:
			blue = s
		case table.Red:
			red = s
		}
	}
	return blue, red
}

// play has each line drawn by whoever is to move at a table.
func (t *rig) play(number int, lines string) {
	t.Helper()
	for line := range strings.FieldsSeq(lines) {
		mover, other := t.at(number)
		if !mover.toMove() {
			mover = other
		}
		mover.do(mover.move(line))
	}
}

// finish has some pupils draw lines at random until their games are over.
func (t *rig) finish(pupils ...*screen) {
	t.Helper()
	for range 1000 {
		if !slices.ContainsFunc(pupils, (*screen).playing) {
			return
		}
		if i := slices.IndexFunc(pupils, (*screen).toMove); i >= 0 {
			pupils[i].do(pupils[i].anyMove())
		} else {
			time.Sleep(tick)
		}
	}
	t.Fatal("the games do not end")
}

func (t *rig) games() (all []wire.ListedGame) {
	t.Helper()
	synctest.Wait()
	for more := true; more; {
		list, err := t.hub.Games(t.teacher.ticket, len(all))
		t.check(err)
		all, more = append(all, list.Games...), list.More
	}
	return all
}

func (t *rig) wantResult(number int, winner game.Outcome, reason wire.Ending) {
	t.Helper()
	if got := t.games()[number-1].Result; got == nil || *got != (wire.Result{Winner: winner, Reason: reason}) {
		t.Errorf("game %d has the result %v, want %s by %s", number, got, winner, reason)
	}
}

// rows returns what the database has of the class: its roster, and then its games by number.
func (t *rig) rows() (rows []string) {
	t.Helper()
	synctest.Wait()
	own, err := t.keeper.Load(store.Class, t.code)
	if !errors.Is(err, store.ErrNotFound) {
		t.check(err)
		rows = append(rows, string(own.State))
	}
	games, err := t.keeper.Games(t.code, 0, 2*wire.MaxTables)
	if rows != nil || !errors.Is(err, store.ErrNotFound) {
		t.check(err)
	}
	for _, g := range games {
		rows = append(rows, string(g.State))
	}
	return rows
}

// everything is what the database has, and what everyone who is there would be shown.
func (t *rig) everything() string {
	t.Helper()
	all := t.rows()
	for _, s := range t.screens {
		if s.visitor != nil {
			all = append(all, s.shown())
		}
	}
	return strings.Join(all, "\n")
}

// difference shows where two long texts part.
func difference(before, after string) string {
	same := 0
	for same < min(len(before), len(after)) && before[same] == after[same] {
		same++
	}
	from := max(0, same-60)
	return fmt.Sprintf("\n%.200s\nto\n%.200s", before[from:], after[from:])
}

// why gives a refusal's code and kind.
func why(err error) string {
	if e, ok := errors.AsType[*wire.Refusal](err); ok {
		return fmt.Sprintf("%s %s", e.Code, e.Says.Kind)
	}
	return fmt.Sprint(err)
}
