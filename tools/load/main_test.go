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

func TestAClassPlaysOnAndItsLossesAreFound(t *testing.T) {
	s, err := newServer(t.Context())
	defer s.remove() //nolint:errcheck // only a temporary folder
	if err != nil {
		t.Fatal(err)
	}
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
		s.kill()
		db, err := sql.Open("sqlite", filepath.Join(s.dir, store.FileName))
		if err != nil {
			t.Fatal(err)
		}
		_, err = db.Exec(harm.statement)
		if err := errors.Join(err, db.Close()); err != nil {
			t.Fatal(err)
		}
		wantIn(t, fmt.Sprint(verify(t.Context(), s, players, io.Discard)), harm.want)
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
	h.note(wire.ClassNews{Game: &wire.State{Round: 1, Version: 4, You: "blue"}}, began.Add(6*time.Second))
	h.note(wire.ClassNews{Game: &wire.State{Round: 1, Version: 2, You: "red"}}, began.Add(7*time.Second))
	if !slices.Equal(h.toTeacher, delays{5 * time.Second, 4 * time.Second, 3 * time.Second}) || !slices.Equal(h.toOpponent, delays{7 * time.Second}) {
		t.Errorf("to the teacher %d, and to the opponent %d", h.toTeacher, h.toOpponent)
	}
}

func wantIn(t *testing.T, report string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(report, want) {
			t.Errorf("the report lacks %q:\n%s", want, report)
		}
	}
}
