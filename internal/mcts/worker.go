package mcts

import (
	"context"
	"sync"

	"github.com/dotsboxes/dotsboxes/internal/graph"
	"github.com/dotsboxes/dotsboxes/internal/network"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// A worker is one thread's solver and network.
type worker struct {
	ctx       context.Context
	prover    *solve.Prover
	evaluator *network.Evaluator
	guessCost float32 // in solver nodes

	generator graph.Generator
	moves     [graph.MaxMoves]graph.Move
	list      graph.List
	listed    [256]uint8
}

// evaluators are large, and a review starts hundreds of searches.
var evaluators = sync.Pool{New: func() any { return network.NewEvaluator(network.Trained()) }}

// onEveryThread runs work with a worker for each prover.
func onEveryThread(ctx context.Context, provers []*solve.Prover, work func(*worker)) {
	run := func(prover *solve.Prover) {
		w := &worker{ctx: ctx, prover: prover, evaluator: evaluators.Get().(*network.Evaluator)}
		defer evaluators.Put(w.evaluator)
		work(w)
	}
	var others sync.WaitGroup
	for _, prover := range provers[1:] {
		others.Go(func() { run(prover) })
	}
	run(provers[0])
	others.Wait()
}

// points are what a player may expect who must net par to tie. Where no tie is
// possible the two goals are one.
func points(reach func(goal int) float32, par int) float32 { return (reach(par) + reach(par+1)) / 2 }

// guess asks the network about a graph and its moves.
func (w *worker) guess(g *graph.Graph, par int) (float32, []candidate) {
	g.List(&w.list, &w.listed)
	w.evaluator.Evaluate(&w.list)
	return points(w.evaluator.Reaches, par), w.candidates(g, par, func(p graph.Port) float32 {
		return points(func(goal int) float32 { return w.evaluator.CutReaches(int(w.listed[p]), goal) }, par)
	})
}

// prove narrows an outlook's bounds, and returns the effort. It asks first about
// the likelier of a win and a loss, as that may spare the second question.
func (w *worker) prove(g *graph.Graph, par int, o outlook, budget float32) (_ outlook, effort float32) {
	before := w.prover.Nodes()
	for ok := true; ok && !o.proved(); {
		goal := par
		if o.lo == Tie || o.hi == Win && o.chance >= 0.5 {
			goal++
		}
		var bound int
		if bound, ok = w.prover.Test(w.ctx, g, goal, uint64(budget)+1000); !ok {
			break
		}
		// The value has the parity of the boxes, which rounds a bound inwards.
		if odd := (bound ^ g.Boxes()) & 1; bound >= goal {
			o.lo = max(o.lo, resultOf(bound+odd, par))
		} else {
			o.hi = min(o.hi, resultOf(bound-odd, par))
		}
	}
	return bounded(o.chance, o.lo, o.hi), float32(w.prover.Nodes()-before) + 1
}
