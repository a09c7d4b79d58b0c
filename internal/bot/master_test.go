package bot

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

func TestMasterIsPerfectWhereItCanSolve(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
	defer cancel()
	rng, sacrifices, loops := gametest.Rand(1), 0, 0
	m := New(Master, rng, solve.New(solve.NewTable(1), 2))
	for range 1500 {
		g := gametest.Assorted(rng, 1+rng.IntN(14))
		p := g.Position()
		scores := gametest.Scores(p)
		l, best := m.Move(ctx, p), gametest.Best(scores)
		if best >= 0 && scores[l] != best {
			t.Fatalf("%v: played %d of %v", g.Spec(), l, scores)
		}
		switch given := p.After(l).Offered(); {
		case best < 0 || p.Captures(l):
		case p.Offered() == 0 && given > 0 && len(p.SafeLines()) > 0:
			sacrifices++
		case p.Offered() == 4 && given == 4:
			loops++
		}
	}
	if sacrifices == 0 || loops == 0 {
		t.Errorf("it made %d early sacrifices and declined %d loops", sacrifices, loops)
	}
}

func TestMasterFinishesEverySizeAndStart(t *testing.T) {
	rng, solver := gametest.Rand(2), solve.New(solve.NewTable(1), 2)
	for i, size := range []string{"1x1", "12x1", "2x3", "4x4", "5x5", "7x7", "9x8", "12x12"} {
		g, err := game.Spec{Size: size, Start: game.Start(i % 3).String()}.Game()
		if err != nil {
			t.Fatal(err)
		}
		players := [2]Player{New(Master, rng, solver), NewMaster(Strength(1+i%2), rng, solver)}
		for p := g.Position(); !p.Over(); p = g.Position() {
			// Some of these deadlines pass before the search begins.
			ctx, cancel := context.WithTimeout(t.Context(), time.Duration(rng.IntN(8))*time.Millisecond)
			err := g.Play(players[p.Turn()].Move(ctx, p))
			if cancel(); err != nil {
				t.Fatalf("%v: %v", g.Spec(), err)
			}
		}
	}
}

func TestMasterSpendsNothingOnObviousLines(t *testing.T) {
	solver := solve.New(solve.NewTable(1), 1)
	var openings []game.Line
	for seed := range uint64(30) {
		m := New(Master, gametest.Rand(seed), solver)
		openings = append(openings, m.Move(t.Context(), gametest.Game(t, "5x5").Position()))
		if l := m.Move(t.Context(), gametest.Game(t, "5x5 b1 a2 c2").Position()); game.Classic().LineName(l) != "b3" {
			t.Errorf("it left a free box for line %d", l)
		}
	}
	if slices.Sort(openings); solver.Nodes() > 0 || len(slices.Compact(openings)) < 15 {
		t.Errorf("%d nodes searched; openings %v", solver.Nodes(), openings)
	}
}

func TestLowerStrengthsSeeLessFar(t *testing.T) {
	p := gametest.Random(gametest.Rand(3), game.Classic(), 40, 0).Position()
	for _, strength := range []Strength{1, 2} {
		solver := solve.New(solve.NewTable(1), 1)
		if l := NewMaster(strength, gametest.Rand(1), solver).Move(t.Context(), p); solver.Nodes() > 0 || !slices.Contains(byRules(p), l) {
			t.Errorf("strength %d played %d after %d nodes", strength, l, solver.Nodes())
		}
	}
}
