package main

import (
	"database/sql"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/store"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func TestNoAcknowledgedMoveIsLostToAKill(t *testing.T) {
	var out strings.Builder
	if err := run(plan{games: 20, moves: 30, thinkers: 1, interval: time.Millisecond}, &out); err != nil {
		t.Fatal(err)
	}
	wantIn(t, out.String(), "moves: 600 in", "lost after a kill: 0")
}

func TestFriendsBehindTheirTimetableAreLateAndTheirLossesAreFound(t *testing.T) {
	s := built(t)
	if err := s.start(t.Context()); err != nil {
		t.Fatal(err)
	}
	pair, err := seat(t.Context(), s.url, 5)
	if err == nil {
		err = pair.play(t.Context(), time.Now().Add(-time.Hour), time.Minute)
	}
	if err != nil {
		t.Fatal(err)
	}
	if len(pair.delays) != 5 || slices.Min(pair.delays) < 56*time.Minute {
		t.Errorf("five moves that were due from an hour ago took %s", pair.delays)
	}
	wantIn(t, harmed(t, s, friends{pair}, "UPDATE games SET state = json_remove(state, '$.game.moves[#-1]')"), "moves 1,")
	wantIn(t, harmed(t, s, friends{pair}, "DELETE FROM rooms"), "moves 5,")
}

func TestAClassPlaysOnAndItsLossesAreFound(t *testing.T) {
	s := built(t)
	// The second class has a head start of 30 moves, so both end one round and begin another.
	var out strings.Builder
	players, err := measure(t.Context(), s, plan{classes: 2, pupils: 4, moves: 70, interval: time.Millisecond}, &out)
	if err == nil {
		err = verify(t.Context(), s, players, &out)
	}
	if err != nil {
		t.Fatal(err)
	}
	wantIn(t, out.String(), "moves: 280 in", "move to teacher: median", "8 pairings, 4 results", "lost after a kill: 0")
	for _, c := range players.(school) {
		if len(c.toOpponent) != 140 || len(c.toTeacher) != 140 {
			t.Errorf("of 140 moves, %d were timed to the opponent and %d to the teacher", len(c.toOpponent), len(c.toTeacher))
		}
	}

	// Each harm adds to those before it.
	for _, harm := range []struct{ statement, want string }{
		{"UPDATE games SET state = json_remove(state, '$.game.moves[#-1]') WHERE number = 3", "moves 2, pairings 0, results 0"},
		{"UPDATE games SET state = json_set(state, '$.seats[0]', state -> '$.seats[1]') WHERE number = 4", "moves 2, pairings 2, results 0"},
		{"UPDATE games SET state = json_remove(state, '$.result') WHERE number = 1", "moves 2, pairings 2, results 2"},
		{"DELETE FROM rooms", "moves 340, pairings 8, results 4"},
	} {
		wantIn(t, harmed(t, s, players, harm.statement), harm.want)
	}
}

func TestNewsThatSkipsVersionsTimesEachMoveFromWhenItWasDue(t *testing.T) {
	h, began := newHeard(), time.Now()
	for i := range 3 {
		h.expect(h.board(1), sending{game.Blue, began.Add(time.Duration(i) * time.Second)})
	}
	for _, version := range []int{3, 3, 5} { // the last is the judge's
		h.note(wire.ClassNews{Tables: []wire.Table{{Number: 1, Version: version}}}, began.Add(5*time.Second))
	}
	h.note(wire.ClassNews{Game: &wire.OwnGame{State: wire.State{Round: 1, Version: 4, You: "blue"}}}, began.Add(6*time.Second))
	h.note(wire.ClassNews{Game: &wire.OwnGame{State: wire.State{Round: 1, Version: 2, You: "red"}}}, began.Add(7*time.Second))
	if !slices.Equal(h.toTeacher, delays{5 * time.Second, 4 * time.Second, 3 * time.Second}) || !slices.Equal(h.toOpponent, delays{7 * time.Second}) {
		t.Errorf("to the teacher %d, and to the opponent %d", h.toTeacher, h.toOpponent)
	}
}

func built(t *testing.T) *server {
	t.Helper()
	s, err := newServer(t.Context())
	t.Cleanup(func() { _ = s.remove() }) // only a temporary folder
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// harmed kills the server, runs a statement on its database, and returns what verify makes of that.
func harmed(t *testing.T, s *server, players crowd, statement string) string {
	t.Helper()
	s.kill()
	db, err := sql.Open("sqlite", filepath.Join(s.dir, store.FileName))
	if err != nil {
		t.Fatal(err)
	}
	_, err = db.Exec(statement)
	if err := errors.Join(err, db.Close()); err != nil {
		t.Fatal(err)
	}
	return fmt.Sprint(verify(t.Context(), s, players, io.Discard))
}

func wantIn(t *testing.T, report string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(report, want) {
			t.Errorf("the report lacks %q:\n%s", want, report)
		}
	}
}
