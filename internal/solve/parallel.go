package solve

import (
	"context"
	"math"
	"sync"
	"sync/atomic"

	"github.com/dotsboxes/dotsboxes/internal/graph"
)

// A team is several provers on one graph, as in ABDADA. All search from the root
// and share the table. Each defers a move that another is busy with, unless it is
// a node's first, and leaves a node as soon as another has settled it.
type team struct {
	done atomic.Bool
	busy [1 << 12]atomic.Uint64 // only a hint: a lost mark costs time, not truth
}

const (
	parallelEdges = 20 // a smaller graph is done before a second thread wakes
	shareEdges    = 15 // below this, marking a move costs more than repeating it
)

func (t *team) mark(key uint64) *atomic.Uint64 { return &t.busy[key>>52] }

// claim marks the first of the ranked moves as taken. Unless it is its node's
// eldest child, it first moves those that are taken already to the back.
func (t *team) claim(moves []graph.Move, ranks []int32, eldest bool) {
	for !eldest && ranks[0] != deferred && t.mark(moves[0].Key).Load() == moves[0].Key {
		ranks[0] = deferred
		pickBest(moves, ranks)
	}
	t.mark(moves[0].Key).Store(moves[0].Key)
}

func (t *team) release(m *graph.Move) { t.mark(m.Key).Store(0) }

// test is Prover.Test with every thread.
func (s *Solver) test(ctx context.Context, q *question, goal int) (bound int, ok bool, fault error) {
	provers, team := s.Provers(), &s.team
	if len(provers) == 1 || q.graph.Edges() < parallelEdges {
		provers, team = provers[:1], nil
	}
	opening := openingOf(q.position)
	s.team.done.Store(false)
	work := func(p *Prover) {
		p.team, p.opening = team, opening
		answer, finished := p.Test(ctx, &q.graph, goal, math.MaxInt64)
		p.team, p.opening = nil, nil
		if (finished || p.fault != nil) && s.team.done.CompareAndSwap(false, true) {
			bound, ok = answer, finished
		}
	}
	var others sync.WaitGroup
	for _, p := range provers[1:] {
		others.Go(func() { work(p) })
	}
	work(provers[0])
	others.Wait()
	for _, p := range provers {
		if p.fault != nil {
			return 0, false, p.fault
		}
	}
	return bound, ok, nil
}

// checkPath halts the search below the highest node on the prover's path that
// another has settled.
//
// Proof that no work is missed. A move that is deferred is still tried, last. The
// nodes that are left store nothing, and the settled one is searched again: it
// takes its answer from the table, or works it out if the entry has gone.
func (p *Prover) checkPath() {
	if p.team.done.Load() {
		p.halt = haltAll
		return
	}
	for edges := MaxEdges; edges >= shareEdges; edges-- {
		if n := &p.path[edges]; n.key != 0 {
			if f := p.table.probe(n.key); f.lo() >= n.goal || f.hi() < n.goal {
				p.halt = edges
				return
			}
		}
	}
}
