package engine

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"
	"sync"

	"github.com/dotsboxes/dotsboxes/game"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

const (
	maxThreads = 1024
	maxHashMB  = min(1<<16, math.MaxInt>>21)
)

// A Solver proves scores, and remembers what it has searched, so keep one for
// many positions. The zero Solver is ready to use, and a nil one stands for a
// new one at each call.
//
// Several goroutines may use it at once, and share its memory. It must not be
// copied or have its fields changed after its first use.
type Solver struct {
	// Threads is how many each search uses: up to 1,024, and by default every core.
	Threads int
	// HashMB is its memory in megabytes, by default 64. It is all taken at the
	// first search, so the computer must have that much.
	HashMB int

	setUp sync.Once
	idle  sync.Pool // of *solve.Solver, which share one table
}

// A Solution is a position's score, and a line that secures it.
type Solution struct {
	Line  string
	Score int
}

// Solve proves the position's score. Where several lines are best, it may give
// any of them. If ctx ends first, it returns only the context's error.
func (s *Solver) Solve(ctx context.Context, g game.Game) (best Solution, err error) {
	inner, err := unfinished(ctx, g, true)
	if err != nil {
		return best, err
	}
	err = s.search(func(solver *solve.Solver) error {
		result, err := solver.Solve(ctx, inner.Position())
		if err == nil {
			best = Solution{inner.Size().LineName(result.Line), result.Lo}
		}
		return err
	})
	return best, err
}

// Scores proves the score that each free line leads to, for the player who
// draws it. That takes longer than [Solver.Solve]. If ctx ends first, it
// returns only the context's error.
func (s *Solver) Scores(ctx context.Context, g game.Game) (scores map[string]int, err error) {
	inner, err := unfinished(ctx, g, true)
	if err != nil {
		return nil, err
	}
	err = s.search(func(solver *solve.Solver) error {
		all, err := solver.SolveAll(ctx, inner.Position(), nil)
		if err != nil {
			return err
		}
		scores = make(map[string]int, len(all))
		for l, bounds := range all {
			scores[inner.Size().LineName(l)] = bounds.Lo
		}
		return nil
	})
	return scores, err
}

// search lends a solver that no other goroutine is using.
func (s *Solver) search(use func(*solve.Solver) error) error {
	switch {
	case s == nil:
		s = new(Solver)
	case s.Threads < 0 || s.Threads > maxThreads:
		return fmt.Errorf("threads %d: choose from 1 to %d", s.Threads, maxThreads)
	case s.HashMB < 0 || s.HashMB > maxHashMB:
		return fmt.Errorf("hash %d: choose from 1 to %d MB", s.HashMB, maxHashMB)
	}
	s.setUp.Do(func() {
		table, threads := solve.NewTable(cmp.Or(s.HashMB, solve.DefaultHashMB)), cmp.Or(s.Threads, runtime.GOMAXPROCS(0))
		s.idle.New = func() any { return solve.New(table, threads) }
	})
	solver := s.idle.Get().(*solve.Solver)
	defer s.idle.Put(solver)
	if err := use(solver); err != nil {
		return public(err)
	}
	return nil
}
