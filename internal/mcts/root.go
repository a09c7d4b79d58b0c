package mcts

import (
	"context"
	"math"
	"runtime"
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/graph"
	"github.com/dotsboxes/dotsboxes/internal/network"
	"github.com/dotsboxes/dotsboxes/internal/solve"
	"github.com/dotsboxes/dotsboxes/internal/vector"
)

// A Search weighs some lines of one position. It starts from the network's
// opinion, and each run goes on from where the last one stopped.
type Search struct {
	tree
	root    node
	options []option // one for each of the root's children
	// fits is unset where no graph holds the position, so that the first opinion stands.
	fits bool
}

// An option is some lines that come to the same.
type option struct {
	*successor
	margins
}

// Choices returns the lines among which a best one lies: with boxes on offer at
// most two, by graph.OfferIn.
func Choices(p *game.Position) []game.Line {
	switch o, _ := graph.OfferIn(p); {
	case o.Now:
		return []game.Line{o.Take, o.DoubleCross}
	case o.Boxes > 0:
		return []game.Line{o.Take}
	}
	return p.FreeLines()
}

// New starts a search among some free lines.
func New(p *game.Position, lines []game.Line) *Search {
	_, _, fits := graph.Reduce(p)
	s := &Search{tree: tree{nodes: map[nodeID]*node{}}, fits: fits}
	evaluator := evaluators.Get().(*network.Evaluator)
	defer evaluators.Put(evaluator)
	opinion := opinionOf(p, evaluator)
	for _, q := range distinct(p, lines, fits) {
		m := opinion.of(q.lines[0])
		c := &child{prior: m.chance, keepsTurn: !q.opposed}
		if q.offer.DoubleCrossSize > 0 {
			c.least = resultOf(q.offer.Least(), -q.lead)
		}
		s.options, s.root.children = append(s.options, option{q, m}), append(s.root.children, c)
	}
	s.restart()
	return s
}

func (s *Search) restart() {
	s.root.outlook = outlook{lo: Loss, hi: Win}
	s.root.update()
}

// Drop leaves out one of the lines, and all that come to the same.
func (s *Search) Drop(l game.Line) {
	i := slices.IndexFunc(s.options, func(o option) bool { return slices.Contains(o.lines, l) })
	s.options, s.root.children = slices.Delete(s.options, i, i+1), slices.Delete(s.root.children, i, i+1)
	s.restart()
}

// What the network's guess costs, in solver nodes.
const (
	vectorGuess = 70
	plainGuess  = 700
)

func guessCost() float32 {
	if vector.Accelerated() {
		return vectorGuess
	}
	return plainGuess
}

// Run looks for the best line on every thread, until ctx ends or its result is proved.
func (s *Search) Run(ctx context.Context, solver *solve.Solver) {
	s.run(ctx, solver.Provers(), guessCost(), s.settled, s.root.likeliest)
}

// RunFor is Run on one thread for so many visits, which go the same way on a quick
// computer and a slow one. A visit that proves its line is free, so an ending is
// always seen through.
func (s *Search) RunFor(ctx context.Context, solver *solve.Solver, visits int) {
	done := func() bool {
		paid := int(s.root.visits)
		for _, c := range s.root.children {
			if c.visits > 0 && c.outlook().proved() {
				paid--
			}
		}
		return s.settled() || paid >= visits
	}
	s.run(ctx, solver.Provers()[:1], vectorGuess, done, s.root.likeliest)
}

// Survey is Run for a figure on every line. Every other visit goes to the line
// that has had fewest, and it ends only when all are proved.
func (s *Search) Survey(ctx context.Context, solver *solve.Solver) {
	s.run(ctx, solver.Provers(), guessCost(), func() bool { return s.root.leastVisited() < 0 }, func() int {
		if i := s.root.likeliest(); i >= 0 && int(s.root.visits)%2 == 0 {
			return i
		}
		return s.root.leastVisited()
	})
}

func (s *Search) run(ctx context.Context, provers []*solve.Prover, guessCost float32, done func() bool, choose func() int) {
	if !s.fits {
		return
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	onEveryThread(ctx, provers, func(w *worker) {
		defer stop() // which ends the others' proofs
		w.guessCost = guessCost
		s.mu.Lock()
		defer s.mu.Unlock()
		for solve.Expired(ctx) == nil && !done() {
			if i := choose(); i < 0 || s.visitOption(w, i) == 0 {
				// Perhaps other threads have all the work, and need the lock to end it.
				s.mu.Unlock()
				runtime.Gosched()
				s.mu.Lock()
			}
			s.root.update()
		}
	})
}

func (s *Search) settled() bool { return s.root.proved() }

func (s *Search) visitOption(w *worker, i int) (effort float32) {
	q := s.options[i]
	g := *q.graph
	s.root.visits++
	return s.descend(w, s.root.children[i], &g, q.offer, -q.lead)
}

func (n *node) likeliest() int { return n.choose(false) }

// leastVisited returns the index of an unproved child, or -1.
func (n *node) leastVisited() int {
	best, fewest := -1, float32(math.Inf(1))
	for i, c := range n.children {
		if visits := c.visits + float32(c.visitors); visits < fewest && !c.outlook().proved() {
			best, fewest = i, visits
		}
	}
	return best
}
