package solve

import (
	"errors"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/graph"
)

// asReleased has crossed bounds give an error, as they do outside tests.
func asReleased(t *testing.T) {
	panicOnFault = false
	t.Cleanup(func() { panicOnFault = true })
}

// misled returns a solver whose table has false bounds on a position's graph.
func misled(p *game.Position, threads, lo, hi int) *Solver {
	s := New(NewTable(1), threads)
	g, _, _ := graph.Reduce(p)
	s.table.ready()
	s.table.store(g.Key(), newPayload(lo, hi, 0, 0, 0))
	return s
}

func TestCrossedBoundsPanicInTests(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("a test that ignores the error would pass")
		}
	}()
	_ = New(NewTable(1), 1).Check(1, -1)
}

// The empty 2x2 is won by 2.
func TestAScoreThatNoLineBearsOutIsNoResult(t *testing.T) {
	asReleased(t)
	p := gametest.Game(t, "2x2").Position()
	s := misled(p, 1, 4, 4)
	if r, err := s.Solve(t.Context(), p); !errors.Is(err, ErrFault) || r.Bounds != (Bounds{-4, 4}) {
		t.Errorf("Solve = %v, %v", r, err)
	}
	if r, err := s.Solve(t.Context(), p); err != nil || r.Bounds != (Bounds{2, 2}) {
		t.Errorf("with the false entry forgotten, Solve = %v, %v", r, err)
	}
}

func TestALineThatBeatsItsPositionIsNoResult(t *testing.T) {
	asReleased(t)
	p := gametest.Game(t, "2x2").Position()
	all, err := misled(p, 1, 0, 0).SolveAll(t.Context(), p, func(l game.Line, b Bounds) {
		if b.Lo > 0 {
			t.Errorf("line %d is reported as %v", l, b)
		}
	})
	for _, l := range p.FreeLines() {
		if !errors.Is(err, ErrFault) || all[l] != (Bounds{-4, 4}) {
			t.Fatalf("line %d = %v, %v", l, all[l], err)
		}
	}
}

func TestASearchThatContradictsTheTableIsNoResult(t *testing.T) {
	asReleased(t)
	p := gametest.Game(t, "3x3").Position() // lost by 3, and large enough for a team
	g, _, _ := graph.Reduce(p)
	// The position's entry says -1 or more, and those of its moves say that each loses by 9.
	atOdds := func(threads int) *Solver {
		s := misled(p, threads, -1, 9)
		for _, m := range movesOf(&g) {
			s.table.store(m.Key, newPayload(9, 9, 0, 0, 0))
		}
		return s
	}
	if bound, ok := atOdds(1).Provers()[0].Test(t.Context(), &g, 1, 1000); ok {
		t.Errorf("Test proves %d", bound)
	}
	for threads := 1; threads <= 2; threads++ {
		s := atOdds(threads)
		if _, err := s.Reaches(t.Context(), p, 1); !errors.Is(err, ErrFault) || s.table.probe(g.Key()) != 0 {
			t.Errorf("%d threads: Reaches fails with %v, and leaves %x", threads, err, s.table.probe(g.Key()))
		}
	}
}

// An entry for more boxes than the graph has is what a collision of keys leaves.
func TestAnotherGraphsEntryIsNoResult(t *testing.T) {
	asReleased(t)
	p := gametest.Game(t, "2x2").Position()
	g, _, _ := graph.Reduce(p)
	if _, err := misled(p, 1, 10, 10).Reaches(t.Context(), p, 1); !errors.Is(err, ErrFault) {
		t.Errorf("Reaches fails with %v", err)
	}
	if bound, ok := misled(p, 1, 10, 10).Provers()[0].Test(t.Context(), &g, 1, 1000); ok {
		t.Errorf("Test proves %d", bound)
	}
}
