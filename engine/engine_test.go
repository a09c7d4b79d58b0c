package engine_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/dotsboxes/dotsboxes/engine"
	"github.com/dotsboxes/dotsboxes/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
)

// solved returns a seeded position, with the brute force's scores and the best of them.
func solved(t *testing.T, seed uint64) (g game.Game, scores map[string]int, best int) {
	inner := gametest.Assorted(gametest.Rand(seed), 13)
	g, err := game.New(inner.Size().String(), inner.Spec().Moves...)
	if err != nil {
		t.Error(err)
	}
	scores = map[string]int{}
	for l, score := range gametest.Scores(inner.Position()) {
		scores[inner.Size().LineName(l)] = score
	}
	return g, scores, slices.Max(slices.Collect(maps.Values(scores)))
}

func TestASharedSolverAgreesWithBruteForce(t *testing.T) {
	solver := &engine.Solver{Threads: 2, HashMB: 1}
	var all sync.WaitGroup
	for seed := range uint64(24) {
		all.Go(func() {
			g, want, best := solved(t, seed)
			if got, err := solver.Solve(t.Context(), g); err != nil || got.Score != best || want[got.Line] != best {
				t.Errorf("seed %d: got %v, %v; want the best of %v", seed, got, err, want)
			}
			if got, err := solver.Scores(t.Context(), g); !maps.Equal(got, want) {
				t.Errorf("seed %d: got %v, %v; want %v", seed, got, err, want)
			}
			for _, level := range []engine.Level{engine.Expert, engine.Master} {
				line, err := engine.Player{Level: level, Solver: solver, Time: time.Minute}.Move(t.Context(), g)
				if score, free := want[line]; !free || best > 0 && score != best {
					t.Errorf("seed %d: %s played %q, %v, among %v", seed, level, line, err, want)
				}
			}
		})
	}
	all.Wait()
}

// ask makes each of the calls, and returns their errors. A call that fails must return nothing else.
func ask(ctx context.Context, t *testing.T, solver *engine.Solver, g game.Game) []error {
	best, errSolve := solver.Solve(ctx, g)
	scores, errScores := solver.Scores(ctx, g)
	line, errMove := engine.Player{Solver: solver}.Move(ctx, g)
	if errSolve != nil && best != (engine.Solution{}) || errScores != nil && scores != nil || errMove != nil && line != "" {
		t.Errorf("got %v, %v and %q with errors", best, scores, line)
	}
	return []error{errSolve, errScores, errMove}
}

func TestRefusals(t *testing.T) {
	open, _ := game.New("1x1")
	over, _ := open.Play(open.Free()...)
	three, _ := game.Setup{Size: "1x1", Players: 3}.Game()
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range []struct {
		ctx    context.Context
		solver *engine.Solver
		game   game.Game
		want   any
	}{
		{t.Context(), nil, open, nil},
		{t.Context(), nil, game.Game{}, engine.ErrOver},
		{t.Context(), nil, over, engine.ErrOver},
		{t.Context(), nil, three, engine.ErrForTwo},
		{cancelled, nil, open, context.Canceled},
		{nil, nil, open, "the context is nil"},
		{t.Context(), &engine.Solver{Threads: -1}, open, "threads -1: choose from 1 to 1024"},
		{t.Context(), &engine.Solver{HashMB: 1 << 30}, open, "hash 1073741824: choose from 1 to"},
	} {
		for i, err := range ask(c.ctx, t, c.solver, c.game) {
			if want, isError := c.want.(error); isError && !errors.Is(err, want) || !strings.HasPrefix(fmt.Sprint(err), fmt.Sprint(c.want)) {
				t.Errorf("call %d: got %v, want %v", i, err, c.want)
			}
		}
	}
	large, _ := game.New("12x12")
	_, errSolve := new(engine.Solver).Solve(t.Context(), large)
	if _, err := new(engine.Solver).Scores(t.Context(), large); !errors.Is(err, engine.ErrTooOpen) || !errors.Is(errSolve, engine.ErrTooOpen) {
		t.Errorf("got %v and %v", errSolve, err)
	}
	for player, want := range map[engine.Player]string{
		{Level: engine.Beginner}: "<nil>", {Level: engine.Easy}: "<nil>", {Level: engine.Hard}: "<nil>",
		{Level: engine.Expert}: "for two", {Level: "best"}: `level "best"`, {Time: -1}: "time -1ns",
	} {
		if _, err := player.Move(t.Context(), three); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%v: got %v, want %s", player, err, want)
		}
	}
}

func TestCancellingStopsASearch(t *testing.T) {
	g, _ := game.New("5x5")
	solver := &engine.Solver{HashMB: 1}
	soon := func() context.Context {
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(10*time.Millisecond, cancel)
		return ctx
	}
	best, errSolve := solver.Solve(soon(), g)
	scores, errScores := solver.Scores(soon(), g)
	line, errMove := engine.Player{Solver: solver, Time: time.Hour}.Move(soon(), g)
	for _, err := range []error{errSolve, errScores, errMove} {
		if !errors.Is(err, context.Canceled) || best.Line != "" || scores != nil || line != "" {
			t.Errorf("got %v, with %v, %v and %q", err, best, scores, line)
		}
	}
}

// A stalling context holds up its first few users for longer than Expert thinks.
type stalling struct {
	context.Context
	stalls *int
}

func (s stalling) Deadline() (time.Time, bool) {
	if *s.stalls--; *s.stalls >= 0 {
		time.Sleep(time.Second)
	}
	return s.Context.Deadline()
}

func TestAStalledExpertPlaysTheSameLine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for seed := range uint64(10) {
			g, _, _ := solved(t, seed)
			expert := engine.Player{Level: engine.Expert, Seed: seed}
			want, _ := expert.Move(t.Context(), g)
			if got, err := expert.Move(stalling{t.Context(), new(3)}, g); err != nil || got != want {
				t.Errorf("seed %d: got %q, %v; want %s", seed, got, err, want)
			}
		}
	})
}
