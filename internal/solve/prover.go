package solve

import (
	"context"
	"math"
	"math/bits"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/graph"
)

// MaxEdges is the largest graph that is searched. No proof near it would
// finish, unless most of the edges are free-standing.
const MaxEdges = 64

const (
	pollEvery = 64 // nodes between looks at the clock, the budget and the team
	haltAll   = MaxEdges + 1
)

// A Prover is one thread's search. The value of a graph is what the player to
// move nets of its boxes, with best play on both sides.
type Prover struct {
	table     *Table
	team      *team    // nil while it works alone
	opening   *opening // nil in the middle game
	generator graph.Generator
	canon     graph.Canonicaliser
	order     ordering
	// Every move lowers the number of edges, which so serves as the depth.
	frames [MaxEdges + 1]frame
	path   [MaxEdges + 1]struct {
		key  uint64
		goal int
	}

	ctx          context.Context
	nodes, limit uint64
	generation   uint8
	// halt, if not zero, makes every node with fewer edges return at once.
	halt int
	// fault is ErrFault if bounds have crossed in the last Test.
	fault error
}

// A frame is the memory of one node.
type frame struct {
	moves [graph.MaxMoves]graph.Move
	ranks [graph.MaxMoves]int32
	child graph.Graph
}

// Expired returns the error of a context that has ended. It reads the clock
// itself, because in a browser no timer fires while a search runs.
func Expired(ctx context.Context) error {
	if deadline, ok := ctx.Deadline(); ok && !time.Now().Before(deadline) {
		return context.DeadlineExceeded
	}
	return ctx.Err()
}

// Test is a null-window search: it asks whether a graph's value reaches goal. An
// answer of goal or more is a lower bound, and a smaller one is an upper bound.
// There is none if ctx ends or about budget nodes pass first; what was proved on
// the way stays in the table. Nor is there one if bounds cross.
func (p *Prover) Test(ctx context.Context, g *graph.Graph, goal int, budget uint64) (bound int, ok bool) {
	p.ctx, p.limit, p.halt, p.fault = ctx, p.nodes+budget, 0, nil
	if g.Edges() > MaxEdges {
		return 0, false
	}
	bound = p.search(g, g.Key(), goal)
	return bound, p.halt == 0
}

// Value repeats Test, as MTD does and with no budget, until a graph's value is known.
func (p *Prover) Value(ctx context.Context, g *graph.Graph) (value int, ok bool) {
	lo, hi := -g.Boxes(), g.Boxes()
	for lo < hi {
		goal := Bounds{lo, hi}.nextGoal()
		bound, ok := p.Test(ctx, g, goal, math.MaxInt64)
		if !ok {
			return 0, false
		}
		if bound >= goal {
			lo = bound
		} else {
			hi = bound
		}
	}
	return lo, p.table.check(lo, hi) == nil
}

// Known bounds a graph's value without a search.
func (p *Prover) Known(g *graph.Graph) (lo, hi int) { return p.table.known(g) }

// Nodes returns how many graphs the prover has expanded.
func (p *Prover) Nodes() uint64 { return p.nodes }

func (p *Prover) poll() {
	p.generation = p.table.age(pollEvery)
	if p.nodes >= p.limit || Expired(p.ctx) != nil {
		p.halt = haltAll
	} else if p.team != nil {
		p.checkPath()
	}
}

// crossed halts the search at bounds that cross.
func (p *Prover) crossed(lo, hi int) int {
	p.halt, p.fault = haltAll, p.table.check(lo, hi)
	return 0
}

// search is Test for one node. If it returns with p.halt set, its result means
// nothing and it has stored nothing.
//
// Proof that goals and bounds may be rounded. Each of a graph's boxes goes to one
// player or the other, so its value lies within their number and has its parity.
// No value lies between a goal and the next number of that parity.
func (p *Prover) search(g *graph.Graph, key uint64, goal int) int {
	if g.Joints() == 0 {
		return g.Endgame()
	}
	goal += (goal ^ g.Boxes()) & 1
	known := p.table.probe(key)
	lo, hi := known.within(g.Boxes())
	var canonical uint64
	if p.opening != nil && lo < goal && goal <= hi && g.Edges() >= canonicalEdges {
		canonical = p.canon.Key(g)
		twin := p.table.probe(canonical)
		if lo, hi = max(lo, twin.lo()), min(hi, twin.hi()); lo >= goal || hi < goal {
			p.table.store(key, newPayload(lo, hi, 0, p.generation, 0))
		}
	}
	if lo > hi {
		return p.crossed(lo, hi)
	}
	if lo >= goal {
		return lo
	}
	if hi < goal {
		return hi
	}
	began := p.nodes
	if p.nodes++; p.nodes%pollEvery == 0 {
		if p.poll(); p.halt != 0 {
			return 0
		}
	}
	step := &p.path[g.Edges()]
	step.key, step.goal = key, goal
	bound, best := p.expand(g, goal, known)
	step.key = 0
	if p.halt == g.Edges() { // another prover has settled this node
		p.halt = 0
		return p.search(g, key, goal)
	}
	if p.halt != 0 {
		return 0
	}
	if bound >= goal {
		lo = bound
	} else {
		bound -= (bound ^ g.Boxes()) & 1
		hi = bound
	}
	if lo > hi {
		return p.crossed(lo, hi)
	}
	work := max(known.work(), uint8(bits.Len64(p.nodes-began)))
	p.table.store(key, newPayload(lo, hi, work, p.generation, best))
	if canonical != 0 {
		p.table.store(canonical, newPayload(lo, hi, work, p.generation, 0))
	}
	return bound
}

// expand tries the moves of a graph that could reach the goal.
//
// Proof that the rest cannot. By Offer.Least, opening a long chain of n boxes
// nets at most 2-n, less if a stalk falls with it, and a loop at most 4-n. So an
// edge of more than spare-goal boxes falls short, and the shortest of those
// bounds them all. Edges of up to two boxes allow no double-cross, have no such
// bound, and are always tried.
func (p *Prover) expand(g *graph.Graph, goal int, known payload) (bound int, best uint8) {
	spare := g.Spare()
	f := &p.frames[g.Edges()]
	moves, longer := p.generator.Moves(g, uint8(max(2, spare-goal)), &f.moves)
	moves, bound = p.probeChildren(g, moves, goal)
	if bound >= goal {
		return bound, bestOf(&moves[0])
	}
	ranks := f.ranks[:len(moves)]
	if p.order.rank(g, goal, known, moves, ranks); p.opening != nil {
		p.opening.rank(moves, ranks)
	}
	sharing := p.team != nil && g.Edges() >= shareEdges
	for i := range moves {
		m := &moves[i]
		if pickBest(moves[i:], ranks[i:]); sharing {
			p.team.claim(moves[i:], ranks[i:], i == 0)
		}
		f.child.Set(g)
		f.child.Cut(m.Port)
		bound = max(bound, -p.offered(&f.child, m.Key, m.Offer, 1-goal))
		if sharing {
			p.team.release(m)
		}
		if p.halt != 0 {
			return 0, 0
		}
		if bound >= goal {
			p.order.learn(g, goal, moves[:i+1])
			return bound, bestOf(m)
		}
	}
	return max(bound, spare-int(longer)), known.best()
}

// probeChildren is the enhanced transposition cutoff, which settles about half of
// all nodes. If a move is known to reach the goal, it returns that one and a lower
// bound. If not, it returns those still open and an upper bound on the rest.
//
// Proof: a move nets the opposite of its offer's worth, and worth bounds that by
// the child's entry, or by its boxes. A pair of short chains that the cut drops
// leaves the child fewer boxes than are allowed for, which only widens the bounds.
func (p *Prover) probeChildren(g *graph.Graph, moves []graph.Move, goal int) (open []graph.Move, bound int) {
	buckets := p.table.buckets
	for i := range moves {
		buckets.of(moves[i].Key).prefetch() // so that the waits for memory overlap
	}
	bound = -infinity
	for i := len(moves) - 1; i >= 0; i-- {
		m := &moves[i]
		known := buckets.of(m.Key).probe(m.Key)
		if known == 0 && m.DoubleCrossSize == 0 { // the usual case; a long chain has bounds of its own
			continue
		}
		lo, hi := known.within(g.Boxes() - int(m.Boxes))
		switch least, most := worth(m.Offer, lo, hi); {
		case -most >= goal:
			return moves[i : i+1], -most
		case -least < goal:
			bound = max(bound, -least)
			*m, moves = moves[len(moves)-1], moves[:len(moves)-1]
		}
	}
	return moves, bound
}

// offered is search for the player who has an offer before moving in g. A choice
// that reaches the goal is a lower bound alone; an upper bound needs both.
func (p *Prover) offered(g *graph.Graph, key uint64, o graph.Offer, goal int) int {
	if o.DoubleCrossSize == 0 {
		return o.Taking(p.search(g, key, goal-o.Taking(0)))
	}
	doubleCrossing := o.DoubleCrossing(p.search(g, key, o.DoubleCrossing(0)-goal+1))
	if doubleCrossing >= goal || p.halt != 0 {
		return doubleCrossing
	}
	taking := o.Taking(p.search(g, key, goal-o.Taking(0)))
	if taking >= goal {
		return taking
	}
	return max(taking, doubleCrossing)
}
