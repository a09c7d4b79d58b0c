package mcts

import (
	"context"
	"math"
	"math/rand/v2"
	"sync"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/graph"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// How likely an opponent is to choose a reply, as a weight.
const (
	safeWeight      = 4
	sacrificeWeight = 1
	// Of an opened chain the only question is whether they see the double-cross,
	// and most who have got into a won position do.
	seesDoubleCross = 3
)

// A trap is a line, and the count of the replies that refute it.
type trap struct {
	*successor
	untried []reply
	// Weights of replies: all of them, those tested, and those found to refute.
	total, tested, refuting int
}

type reply struct {
	move   graph.Move // unused after a loony line, where the reply is to take all
	weight int
}

// Traps is for a mover who is proved not to reach score against best play. It lists the
// lines that leave the opponent the smallest share of right replies, or none if
// ctx ends first.
func Traps(ctx context.Context, solver *solve.Solver, p *game.Position, score int, rng *rand.Rand) (lines []game.Line) {
	var traps []*trap
	var generator graph.Generator
	for _, q := range distinct(p, p.FreeLines(), true) {
		traps = append(traps, newTrap(q, &generator, rng))
	}
	var mu sync.Mutex
	onEveryThread(ctx, solver.Provers(), func(w *worker) {
		mu.Lock()
		defer mu.Unlock()
		for t := nextTrap(traps); t != nil && solve.Expired(ctx) == nil; t = nextTrap(traps) {
			r := t.untried[0]
			t.untried = t.untried[1:]
			mu.Unlock()
			refutes, ok := t.refutedBy(w, r, score)
			mu.Lock()
			if ok {
				if t.tested += r.weight; refutes {
					t.refuting += r.weight
				}
			}
		}
	})
	if solve.Expired(ctx) != nil {
		return nil
	}
	least := bestTested(traps)
	for _, t := range traps {
		if t.tested == t.total && t.leastShare() == least {
			lines = append(lines, t.lines...)
		}
	}
	return lines
}

func newTrap(q *successor, generator *graph.Generator, rng *rand.Rand) *trap {
	if q.offer.DoubleCrossSize > 0 {
		return &trap{successor: q, untried: []reply{{weight: 1}}, total: 1 + seesDoubleCross, tested: seesDoubleCross, refuting: seesDoubleCross}
	}
	t := &trap{successor: q}
	moves, _ := generator.Moves(q.graph, 2, new([graph.MaxMoves]graph.Move))
	for _, i := range rng.Perm(len(moves)) {
		r := reply{moves[i], sacrificeWeight}
		if r.move.Boxes == 0 {
			r.weight = safeWeight
		}
		t.untried, t.total = append(t.untried, r), t.total+r.weight
	}
	if t.total == 0 { // only chains to open, and little to get wrong
		t.total, t.tested, t.refuting = 1, 1, 1
	}
	return t
}

func (t *trap) refutedBy(w *worker, r reply, score int) (refutes, ok bool) {
	g, goal := *t.graph, t.replyGoal(score)
	if t.offer.DoubleCrossSize > 0 {
		bound, ok := w.prover.Test(w.ctx, &g, goal, math.MaxInt64)
		return bound >= goal, ok
	}
	goal = 1 - goal - int(g.Cut(r.move.Port).Boxes)
	bound, ok := w.prover.Test(w.ctx, &g, goal, math.MaxInt64)
	return bound < goal, ok
}

// leastShare is the share of refuting replies if no untested one refutes.
func (t *trap) leastShare() float64 { return float64(t.refuting) / float64(t.total) }

// bestTested returns the smallest share of any trap that is fully tested.
func bestTested(traps []*trap) float64 {
	least := 1.0
	for _, t := range traps {
		if t.tested == t.total {
			least = min(least, t.leastShare())
		}
	}
	return least
}

// nextTrap returns the trap to test next, or nil if none that has replies
// left could match one that is fully tested.
func nextTrap(traps []*trap) (best *trap) {
	for _, t := range traps {
		if len(t.untried) > 0 && (best == nil || t.leastShare() < best.leastShare()) {
			best = t
		}
	}
	if best == nil || best.leastShare() > bestTested(traps) {
		return nil
	}
	return best
}
