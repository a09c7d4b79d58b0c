package solve

import (
	"context"
	"math/bits"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/graph"
)

// MaxLinks is the largest graph that is searched. No proof near it would
// finish, unless most of the links are free-standing.
const MaxLinks = 64

const (
	pollEvery  = 64 // nodes between looks at the budget and the crew
	clockEvery = 8  // polls between looks at the clock
	haltAll    = MaxLinks + 1
)

// A Prover is one thread's search. The value of a graph is what the player to
// move nets of its boxes, with best play on both sides.
type Prover struct {
	table  *Table
	crew   *crew // nil while it works alone
	byForm bool  // also look graphs up by their form
	lister graph.Lister
	order  ordering
	// Every move lowers the number of links, which so serves as the depth.
	frames [MaxLinks + 1]frame
	path   [MaxLinks + 1]struct {
		key  uint64
		goal int
	}

	ctx          context.Context
	nodes, limit uint64
	era          uint8
	// halt, if not zero, makes every node with fewer links return at once.
	halt int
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

// Test asks whether a graph's value reaches goal. An answer of goal or more is
// a lower bound on the value, and a smaller one is an upper bound. There is no
// answer if ctx ends or about budget nodes pass first; what was proved on the
// way stays in the table.
func (p *Prover) Test(ctx context.Context, g *graph.Graph, goal int, budget uint64) (bound int, ok bool) {
	if g.Links() > MaxLinks {
		return 0, false
	}
	p.ctx, p.limit, p.halt = ctx, p.nodes+budget, 0
	bound = p.search(g, g.Key(), goal)
	return bound, p.halt == 0
}

// Nodes returns how many graphs the prover has expanded.
func (p *Prover) Nodes() uint64 { return p.nodes }

func (p *Prover) poll() {
	if p.crew != nil {
		p.lookUp()
	}
	if p.nodes%(pollEvery*clockEvery) == 0 {
		p.era = p.table.age(pollEvery * clockEvery)
		if Expired(p.ctx) != nil {
			p.halt = haltAll
		}
	}
	if p.nodes >= p.limit {
		p.halt = haltAll
	}
}

// search is Test for one node. If it returns with p.halt set, its result means
// nothing and it has stored nothing.
func (p *Prover) search(g *graph.Graph, key uint64, goal int) int {
	if g.Joints() == 0 {
		return g.Endgame()
	}
	goal += (goal ^ g.Boxes()) & 1
	known := p.table.probe(key)
	lo, hi := known.within(g.Boxes())
	var form uint64
	if p.byForm && lo < goal && goal <= hi && g.Links() >= int(W[14]) {
		form = p.lister.FormKey(g, int(W[16]))
		twin := p.table.probe(form)
		if lo, hi = max(lo, twin.lo()), min(hi, twin.hi()); lo >= goal || hi < goal {
			p.table.store(key, newFact(lo, hi, 0, p.era, 0))
		}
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
	step := &p.path[g.Links()]
	step.key, step.goal = key, goal
	bound, best := p.expand(g, goal, known)
	step.key = 0
	if p.halt == g.Links() { // another prover has settled this node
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
	work := max(known.work(), uint8(bits.Len64(p.nodes-began)))
	p.table.store(key, newFact(lo, hi, work, p.era, best))
	if form != 0 {
		p.table.store(form, newFact(lo, hi, work, p.era, 0))
	}
	return bound
}

// expand tries the moves of a graph. The loony ones, which open three boxes or
// more, come last and only where they could do: the taker of n boxes nets at
// least n-2, or n-4 of a loop.
func (p *Prover) expand(g *graph.Graph, goal int, known fact) (bound int, best uint8) {
	f := &p.frames[g.Links()]
	moves, longer := p.lister.Moves(g, 0, 2, &f.moves)
	bound, best = p.try(g, moves, goal, known)
	if bound >= goal || p.halt != 0 {
		return bound, best
	}
	spare := 2
	if g.HasLoop() {
		spare = 4
	}
	if most := spare - goal; int(longer) <= most {
		moves, longer = p.lister.Moves(g, 3, uint8(most), &f.moves)
		loony, port := p.try(g, moves, goal, known)
		if loony >= goal {
			return loony, port
		}
		bound = max(bound, loony)
	}
	return max(bound, spare-int(longer)), best
}

// try holds moves first against the table, which often settles the node, and
// then searches them, likeliest first.
func (p *Prover) try(g *graph.Graph, moves []graph.Move, goal int, known fact) (bound int, best uint8) {
	for i := range moves {
		p.table.touch(moves[i].Key)
	}
	bound = -far
	open := 0
	for i := range moves {
		m := &moves[i]
		lo, hi := p.table.probe(m.Key).within(g.Boxes() - int(m.Boxes))
		switch least, most := worth(m.Offer, lo, hi); {
		case -most >= goal:
			return -most, bestOf(m)
		case -least < goal:
			bound = max(bound, -least)
		default:
			moves[open] = *m
			open++
		}
	}
	f := &p.frames[g.Links()]
	moves, ranks := moves[:open], f.ranks[:open]
	p.order.rank(g, goal, known, moves, ranks)
	sharing := p.crew != nil && g.Links() >= shareLinks
	for i := 0; i < len(moves); i++ {
		pickBest(moves[i:], ranks[i:])
		m := &moves[i]
		if sharing {
			if i > 0 && ranks[i] != putOff && p.crew.mark(m.Key).Load() == m.Key {
				ranks[i] = putOff
				i--
				continue
			}
			p.crew.mark(m.Key).Store(m.Key)
		}
		f.child = *g
		f.child.Cut(m.Port)
		result := -p.offered(&f.child, m.Key, m.Offer, 1-goal)
		if sharing {
			p.crew.mark(m.Key).Store(0)
		}
		if p.halt != 0 {
			return 0, 0
		}
		if result >= goal {
			p.order.learn(g, goal, moves[:i+1])
			return result, bestOf(m)
		}
		bound = max(bound, result)
	}
	return bound, known.best()
}

// offered is search for the player who has an offer before moving in g.
func (p *Prover) offered(g *graph.Graph, key uint64, o graph.Offer, goal int) int {
	if o.HandBack == 0 {
		return o.Taking(p.search(g, key, goal-o.Taking(0)))
	}
	declining := o.Declining(p.search(g, key, o.Declining(0)-goal+1))
	if declining >= goal || p.halt != 0 {
		return declining
	}
	taking := o.Taking(p.search(g, key, goal-o.Taking(0)))
	if taking >= goal {
		return taking
	}
	return max(taking, declining)
}
