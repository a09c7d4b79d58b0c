package bot

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/solve"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func masterAt(t *testing.T, strength int) Level {
	t.Helper()
	level, err := Master.At(strength)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func TestOnlyMasterHeedsAStrength(t *testing.T) {
	for level, want := range map[Level]string{Easy: "easy", Hard: "hard", Expert: "expert", Master: "master:5"} {
		if got, err := level.At(5); err != nil || got.String() != want || (got.Time() > level.Time()) != level.Searches() {
			t.Errorf("%v at 5 is %v, with %v to think: %v", level, got, got.Time(), err)
		}
	}
}

func TestMasterIsPerfectWhereItCanSolve(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
	defer cancel()
	rng, sacrifices := gametest.Rand(1), 0
	m := New(Master, gametest.Rand(2), solve.New(solve.NewTable(1), 2))
	for range 1500 {
		g := gametest.Assorted(rng, 1+rng.IntN(14))
		p := g.Position()
		scores := gametest.Scores(p)
		l, best := m.Move(ctx, p), gametest.Best(scores)
		if best >= 0 && scores[l] != best {
			t.Fatalf("%v: played %d of %v", g.Spec(), l, scores)
		}
		if best >= 0 && p.Offered() == 0 && !p.Safe(l) && len(p.SafeLines()) > 0 {
			sacrifices++
		}
	}
	if sacrifices == 0 {
		t.Error("it never sacrificed while a line was safe")
	}
}

func TestMasterOpensALongChainWhereOnlyThatWins(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
	defer cancel()
	p := gametest.Game(t, gametest.LongFirst).Position()
	l := New(Master, gametest.Rand(1), solve.New(solve.NewTable(1), 1)).Move(ctx, p)
	if score := gametest.ReferenceScores(p)[l]; score != 1 {
		t.Errorf("%s scores %d", p.Size().LineName(l), score)
	}
}

func TestMasterDoubleCrossesALoop(t *testing.T) {
	// A loop of four, opened at c2, and a chain of eight.
	free := strings.Fields("b3 d3 c4 f1 g2 i2 k2 l3 k4 i4 g4 f5")
	p := game.Empty(game.Size{Cols: 6, Rows: 2})
	for _, l := range p.FreeLines() {
		if !slices.Contains(free, p.Size().LineName(l)) {
			p.Play(l)
		}
	}
	for strength := 1; strength <= wire.MaxStrength; strength++ {
		m := New(masterAt(t, strength), gametest.Rand(1), solve.New(solve.NewTable(1), 1))
		if got := p.Size().LineName(m.Move(t.Context(), &p)); got != "c4" {
			t.Errorf("strength %d played %s", strength, got)
		}
	}
}

func TestMasterFinishesEverySizeAndStart(t *testing.T) {
	rng, solver := gametest.Rand(2), solve.New(solve.NewTable(1), 2)
	for i, size := range []string{"1x1", "12x1", "2x3", "4x4", "5x5", "7x7", "9x8", "12x12"} {
		g, err := game.Spec{Size: size, Start: game.Start(i % 3).String()}.Game()
		if err != nil {
			t.Fatal(err)
		}
		players := [2]Player{New(Master, rng, solver), New(masterAt(t, 1+i%3), rng, solver)}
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

func TestMasterTakesAFreeBoxWithoutThought(t *testing.T) {
	for strength := 1; strength <= wire.MaxStrength; strength++ {
		l := New(masterAt(t, strength), gametest.Rand(1), nil).Move(t.Context(), gametest.Game(t, "5x5 b1 a2 c2").Position())
		if game.Classic().LineName(l) != "b3" {
			t.Errorf("strength %d left a free box for line %d", strength, l)
		}
	}
}

func TestMasterVariesItsOpening(t *testing.T) {
	solver, openings := solve.New(solve.NewTable(1), 1), map[game.Line]bool{}
	for seed := range uint64(30) {
		m := &master{strength{visits: 50, time: time.Hour}, gametest.Rand(seed), solver}
		openings[m.Move(t.Context(), gametest.Game(t, "5x5").Position())] = true
	}
	// A line has eight mirror images at most.
	if len(openings) < 15 {
		t.Errorf("openings: %v", openings)
	}
}

// The time is ample, so only Master's own judgement can end these searches.
func TestMasterDoesNotPonderWhereNoSearchCanHelp(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
	defer cancel()
	for _, text := range []string{"10x10", "1x1", "5x1 b1 b3 d1 d3 f1 f3 h1 h3 j1 j3"} {
		p := gametest.Game(t, text).Position()
		if l := New(Master, gametest.Rand(1), solve.New(solve.NewTable(1), 1)).Move(ctx, p); p.Drawn(l) || ctx.Err() != nil {
			t.Errorf("%s: line %d, %v", text, l, ctx.Err())
		}
	}
}
