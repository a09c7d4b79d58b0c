// Package mcts looks ahead where the solver cannot: a Monte Carlo tree search
// whose playouts end in exact values, and which proves the nodes that it visits
// most. Its constants were chosen by how often it finds one of the few winning
// lines of a position.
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

const (
	leafTangle  = 16 // a playout ends with an exact value at this size
	expandAfter = 3  // visits
	// A proof is first tried at the effort of leafProof nodes, times proofGrowth
	// for each edge above leafTangle.
	leafProof   = 50
	proofGrowth = 1.55
	playoutCost = 8       // in nodes, beside those of its leaf
	maxChildren = 400_000 // some 25 MB, with their nodes
	never       = math.MaxFloat32
)

// A Verdict is what is proved of a goal.
type Verdict int8

// The verdicts, worst first.
const (
	Fails Verdict = iota - 1
	Open
	Reaches
)

// A Choice is the line that looks likeliest to reach a score.
type Choice struct {
	Line    game.Line
	Chance  float64
	Verdict Verdict // Fails means that every line considered does
}

// A search is one tree. One lock guards all of it, which costs little because
// the playouts and proofs, where the time goes, run outside the lock.
type search struct {
	mu        sync.Mutex
	nodes     map[nodeID]*node
	unvisited node // where every child leads until it is first taken
	children  int
	index     *lineIndex
}

type nodeID struct {
	key  uint64
	goal int
}

// Search looks for a line that lets the mover finish with at least score, until
// ctx ends or the matter is proved. Nothing may be on offer. It considers the
// lines that offer no double-cross, and fails if there are none or the position
// is too open to reduce.
func Search(ctx context.Context, solver *solve.Solver, p *game.Position, score int, rng *rand.Rand) (c Choice, ok bool) {
	g, _, fits := graph.Reduce(p)
	if !fits {
		return c, false
	}
	t := &search{nodes: map[nodeID]*node{}, index: indexLines(&g)}
	root := &node{proofAt: never, visits: 1} // its children's proofs are its own
	if t.expand(&sampler{rng: rng}, root, &g); len(root.children) == 0 {
		return c, false
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	onEveryThread(ctx, solver, rng, func(s *sampler) {
		defer stop()
		t.mu.Lock()
		defer t.mu.Unlock()
		for solve.Expired(ctx) == nil && root.verdict == Open && root.promising() != nil {
			board := g
			t.record(s, root, &board, score-p.Lead())
		}
	})
	best := root.best()
	trials, wins := best.evidence()
	return Choice{graph.LineOf(p, g.PortOf(best.edge), best.boxes), float64(wins / trials), -best.verdict}, true
}

// An outcome is what one visit to a node has shown.
type outcome struct {
	verdict Verdict // whether the mover reached the goal this time; Open if there is nothing to tell
	effort  float32
	lines   lineSet // drawn since the start of the history
}

// record visits a node at which a history starts, and adds the game to it.
func (t *search) record(s *sampler, n *node, g *graph.Graph, goal int) outcome {
	if n.history == nil {
		n.history = &history{}
	}
	o := t.visit(s, n, g, goal, 0)
	if o.verdict != Open && n.drawn == 0 { // or else it is a transposition into another's history
		n.history.games = append(n.history.games, sampledGame{o.lines, o.verdict == Reaches})
	}
	return o
}

// visit learns a little more about a node, and uses up g.
func (t *search) visit(s *sampler, n *node, g *graph.Graph, goal int, drawn lineSet) (o outcome) {
	n.visits++ // until it is over the visit counts against the node, which sends other threads elsewhere
	if n.children == nil && n.visits > expandAfter && t.children < maxChildren {
		t.expand(s, n, g)
	}
	if n.children != nil {
		n.history.tell(n)
	}
	switch e := n.promising(); {
	case e != nil && e.verdict == Fails:
		n.verdict, o.verdict = Reaches, Reaches
	case n.effort >= n.proofAt || e == nil && len(n.children) > 0 && n.proofAt < never:
		o = t.prove(s, n, g, goal)
	case e != nil:
		o = t.descend(s, n, e, g, goal, drawn)
	default:
		o = t.outside(s, func() (bool, bool) { return s.reaches(g, goal, leafTangle) })
		for _, l := range s.drawn {
			drawn |= t.index.next(drawn, l)
		}
	}
	o.lines |= drawn
	n.effort += o.effort
	switch o.verdict {
	case Fails:
		n.misses++
	case Open:
		n.visits--
	}
	return o
}

func (t *search) descend(s *sampler, n *node, e *child, g *graph.Graph, goal int, drawn lineSet) (o outcome) {
	g.Cut(g.PortOf(e.edge))
	goal = 1 - goal - int(e.boxes)
	if e.node == &t.unvisited {
		e.node = t.node(g, goal)
	}
	switch {
	case e.verdict != Open: // proved by way of a transposition
		o.verdict = e.verdict
	case e.boxes > 0:
		o = t.record(s, e.node, g, goal)
		o.lines = 0
	default:
		if e.history == nil {
			e.history, e.drawn = n.history, n.drawn|e.line
		}
		o = t.visit(s, e.node, g, goal, drawn|t.index.next(drawn, e.edge))
	}
	if o.verdict = -o.verdict; e.verdict == Fails {
		n.verdict = Reaches
	}
	return o
}

func (t *search) node(g *graph.Graph, goal int) *node {
	id := nodeID{g.Key(), goal}
	if t.nodes[id] == nil {
		t.nodes[id] = &node{}
		if above := g.Tangle() - leafTangle; above > 0 {
			t.nodes[id].proofAt = float32(leafProof * math.Pow(proofGrowth, float64(above)))
		}
	}
	return t.nodes[id]
}

// prove gives the solver twice the effort that the node has had so far. Its work
// is not lost if it runs out, because it stays in the table.
func (t *search) prove(s *sampler, n *node, g *graph.Graph, goal int) outcome {
	budget := 2*uint64(n.effort) + 1000
	n.proofAt = never // one thread at a time
	o := t.outside(s, func() (bool, bool) {
		bound, ok := s.prover.Test(s.ctx, g, goal, budget)
		return bound >= goal, ok
	})
	if n.proofAt = 2 * (n.effort + o.effort); o.verdict != Open {
		n.verdict = o.verdict
	}
	return o
}

// outside runs a playout or a proof without the lock.
func (t *search) outside(s *sampler, try func() (reached, ok bool)) outcome {
	t.mu.Unlock()
	defer t.mu.Lock()
	before := s.prover.Nodes()
	reached, ok := try()
	o := outcome{effort: float32(s.prover.Nodes()-before) + playoutCost}
	if ok && reached {
		o.verdict = Reaches
	} else if ok {
		o.verdict = Fails
	}
	return o
}

// expand leaves out the loony moves, which are seldom good. So it takes the
// solver, which tries them, to prove that a node fails.
//
// Proof that verdicts are true. One is set only by the solver, or by a child whose
// own node fails: its offer cannot be declined, so the opponent takes it and then
// falls short. Playouts set none. A node is shared only by one graph and goal.
func (t *search) expand(s *sampler, n *node, g *graph.Graph) {
	moves, _ := s.lister.Moves(g, 2, &s.moves)
	n.children = make([]child, len(moves))
	t.children += len(moves)
	for i, j := range s.rng.Perm(len(moves)) {
		e := child{node: &t.unvisited, edge: g.EdgeAt(moves[j].Port), boxes: moves[j].Boxes}
		if e.boxes == 0 {
			e.line = t.index.next(n.drawn, e.edge)
		}
		n.children[i] = e
	}
}
