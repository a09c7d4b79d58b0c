package mcts

import (
	"context"
	"math"
	"math/rand/v2"
	"sync"

	"github.com/dotsboxes/dotsboxes/internal/graph"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// A sampler is one thread. It plays a graph out with random safe lines, then
// with the cheapest sacrifices, until what is left is small enough to solve.
type sampler struct {
	ctx    context.Context
	prover *solve.Prover
	rng    *rand.Rand
	lister graph.Lister
	moves  [graph.MaxMoves]graph.Move
	ports  []graph.Port
	drawn  []graph.Edge // the safe lines of the last playout
}

// onEveryThread runs work with a sampler for each of the solver's threads.
func onEveryThread(ctx context.Context, solver *solve.Solver, rng *rand.Rand, work func(*sampler)) {
	var others sync.WaitGroup
	provers := solver.Provers()
	for i, prover := range provers {
		s := &sampler{ctx: ctx, prover: prover, rng: rand.New(rand.NewPCG(rng.Uint64(), 0))}
		if i == len(provers)-1 {
			work(s)
		} else {
			others.Go(func() { work(s) })
		}
	}
	others.Wait()
}

// reaches samples whether the mover nets goal or more. It uses up g. There is
// no answer if time runs out.
func (s *sampler) reaches(g *graph.Graph, goal, leaf int) (reached, ok bool) {
	flipped := s.playSafe(g, leaf)
	if flipped {
		goal = 1 - goal
	}
	var value int
	if g.Tangle() <= leaf {
		value, ok = s.prover.Test(s.ctx, g, goal, math.MaxInt64)
	} else {
		value, ok = s.finish(g, leaf)
	}
	return value >= goal != flipped, ok
}

// value samples what the mover nets. It uses up g.
func (s *sampler) value(g *graph.Graph, leaf int) (value int, ok bool) {
	flipped := s.playSafe(g, leaf)
	if value, ok = s.finish(g, leaf); flipped {
		value = -value
	}
	return value, ok
}

// playSafe draws safe lines at random and reports whether their number was odd.
func (s *sampler) playSafe(g *graph.Graph, leaf int) (flipped bool) {
	s.ports, s.drawn = g.SafePorts(s.ports[:0]), s.drawn[:0]
	for left := s.ports; len(left) > 0 && g.Tangle() > leaf; left = left[1:] {
		i := s.rng.IntN(len(left))
		left[0], left[i] = left[i], left[0]
		if g.Safe(left[0]) {
			s.drawn = append(s.drawn, g.EdgeAt(left[0]))
			g.Cut(left[0])
			flipped = !flipped
		}
	}
	return flipped
}

func (s *sampler) finish(g *graph.Graph, leaf int) (value int, ok bool) {
	if g.Tangle() <= leaf {
		return s.prover.Value(s.ctx, g)
	}
	offer := g.Cut(g.Cheapest(s.rng))
	value, ok = s.finish(g, leaf)
	return -offer.Worth(value), ok
}
