package mcts

import (
	"context"
	"math"
	"math/rand/v2"
	"sync"

	"github.com/dotsboxes/dotsboxes/internal/graph"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// A worker is one thread. It plays a graph out with random safe lines, then
// with the cheapest sacrifices, until what is left is small enough to solve.
type worker struct {
	ctx       context.Context
	prover    *solve.Prover
	rng       *rand.Rand
	generator graph.Generator
	moves     [graph.MaxMoves]graph.Move
	ports     []graph.Port
	drawn     []graph.Edge // the safe lines of the last playout
}

// onEveryThread runs work with a worker for each of the solver's threads.
func onEveryThread(ctx context.Context, solver *solve.Solver, rng *rand.Rand, work func(*worker)) {
	var others sync.WaitGroup
	provers := solver.Provers()
	for i, prover := range provers {
		w := &worker{ctx: ctx, prover: prover, rng: rand.New(rand.NewPCG(rng.Uint64(), 0))}
		if i == len(provers)-1 {
			work(w)
		} else {
			others.Go(func() { work(w) })
		}
	}
	others.Wait()
}

func (w *worker) prove(g *graph.Graph, goal int, budget uint64) (reached, ok bool) {
	bound, ok := w.prover.Test(w.ctx, g, goal, budget)
	return bound >= goal, ok
}

// reaches samples whether the mover nets goal or more. It uses up g. There is
// no answer if time runs out.
func (w *worker) reaches(g *graph.Graph, goal, leaf int) (reached, ok bool) {
	flipped := w.playSafe(g, leaf)
	if flipped {
		goal = 1 - goal
	}
	if g.Complexity() <= leaf {
		reached, ok = w.prove(g, goal, math.MaxInt64)
		return reached != flipped, ok
	}
	value, ok := w.finish(g, leaf)
	return value >= goal != flipped, ok
}

// value samples what the mover nets. It uses up g.
func (w *worker) value(g *graph.Graph, leaf int) (value int, ok bool) {
	flipped := w.playSafe(g, leaf)
	if value, ok = w.finish(g, leaf); flipped {
		value = -value
	}
	return value, ok
}

// playSafe draws safe lines at random and reports whether their number was odd.
func (w *worker) playSafe(g *graph.Graph, leaf int) (flipped bool) {
	w.ports, w.drawn = g.SafePorts(w.ports[:0]), w.drawn[:0]
	for left := w.ports; len(left) > 0 && g.Complexity() > leaf; left = left[1:] {
		i := w.rng.IntN(len(left))
		left[0], left[i] = left[i], left[0]
		if g.Safe(left[0]) {
			w.drawn = append(w.drawn, g.EdgeAt(left[0]))
			g.Cut(left[0])
			flipped = !flipped
		}
	}
	return flipped
}

func (w *worker) finish(g *graph.Graph, leaf int) (value int, ok bool) {
	if g.Complexity() <= leaf {
		return w.prover.Value(w.ctx, g)
	}
	offer := g.Cut(g.Cheapest(w.rng))
	value, ok = w.finish(g, leaf)
	return -offer.Worth(value), ok
}
