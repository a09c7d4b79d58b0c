package solve

import (
	"context"
	"math/bits"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/graph"
)

const (
	pollEvery = 512 // nodes between looks at the clock
	// MaxLinks is the largest graph that is searched. No proof near it would
	// finish, unless most of the links are free-standing.
	MaxLinks = 64
)

// A Prover is one thread's search. The value of a graph is what the player to
// move nets of its boxes, with best play on both sides.
type Prover struct {
	table  *Table
	crew   *crew // nil while it works alone
	lister graph.Lister
	order  ordering
	frames [MaxLinks + 1]frame // by the number of links, which every move lowers

	ctx      context.Context
	nodes    uint64
	limit    uint64 // of nodes
	nextPoll uint64
	era      uint8
	// halt makes every node with fewer links return at once, proving nothing.
	halt int
}

// haltAll is above every node.
const haltAll = MaxLinks + 1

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
// answer if ctx ends or budget nodes pass first; what was proved on the way
// stays in the table.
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
	p.nextPoll = p.nodes + pollEvery
	p.era = p.table.age(pollEvery)
	if p.nodes >= p.limit || Expired(p.ctx) != nil {
		p.halt = haltAll
	}
}

// search is Test for one node. While p.halt is set its result means nothing,
// and it stores nothing.
func (p *Prover) search(g *graph.Graph, key uint64, goal int) int {
	if g.Joints() == 0 {
		return g.Endgame()
	}
	goal += (goal ^ g.Boxes()) & 1
	known := p.table.probe(key)
	lo, hi := max(known.lo(), -g.Boxes()), min(known.hi(), g.Boxes())
	if lo >= goal {
		return lo
	}
	if hi < goal {
		return hi
	}
	began := p.nodes
	if p.nodes++; p.nodes >= p.nextPoll {
		if p.poll(); p.halt != 0 {
			return 0
		}
	}
	bound, best := p.expand(g, goal, known)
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
	return bound
}

// expand tries the moves of a graph: first against the table, which often
// settles the node, and then by search, likeliest first.
func (p *Prover) expand(g *graph.Graph, goal int, known fact) (bound int, best uint8) {
	f := &p.frames[g.Links()]
	moves := p.lister.Moves(g, &f.moves)
	for i := range moves {
		p.table.touch(moves[i].Key)
	}
	bound, best = -far, known.best()
	open := 0
	for i := range moves {
		m := &moves[i]
		lo, hi := nets(m.Offer, p.table.probe(m.Key), g.Boxes()-int(m.Boxes))
		switch {
		case lo >= goal:
			return lo, uint8(m.Port) + 1
		case hi < goal:
			bound = max(bound, hi)
		default:
			moves[open] = *m
			open++
		}
	}
	moves = moves[:open]
	p.order.rank(g, goal, known, moves, f.ranks[:open])
	for i := range moves {
		pickBest(moves[i:], f.ranks[i:open])
		m := &moves[i]
		f.child = *g
		f.child.Cut(m.Port)
		result := -p.offered(&f.child, m.Key, m.Offer, 1-goal)
		if p.halt != 0 {
			return 0, 0
		}
		if result >= goal {
			p.order.learn(g, goal, moves[:i+1])
			return result, uint8(m.Port) + 1
		}
		bound = max(bound, result)
	}
	return bound, best
}

// nets bounds what a player nets by making an offer, from what is known of the
// graph that it leaves.
func nets(o graph.Offer, after fact, boxes int) (lo, hi int) {
	least, most := max(after.lo(), -boxes), min(after.hi(), boxes)
	least, most = worth(o, least, most)
	return -most, -least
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
