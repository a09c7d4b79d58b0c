// Package mcts looks ahead where the solver cannot: a Monte Carlo tree search
// with UCB and RAVE, whose playouts end in exact values. As in MCTS-Solver, proved
// wins and losses are backed up, and it proves the nodes that it visits most. Its
// constants were chosen by how often it finds one of a position's few winning lines.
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
	leafComplexity = 16 // a playout ends with an exact value at this size
	expandAfter    = 3  // visits
	// A proof is first tried at the effort of leafProof nodes, times proofGrowth
	// for each edge above leafComplexity.
	leafProof   = 50
	proofGrowth = 1.55
	playoutCost = 8       // in nodes, beside those of its leaf
	maxChildren = 400_000 // some 25 MB, with their nodes
	never       = math.MaxFloat32
)

// A Status is whether a mover reaches their goal, which here is called a win.
type Status int8

// The statuses, worst first.
const (
	Loss Status = iota - 1
	Unknown
	Win
)

// A Choice is the line that looks likeliest to reach a score.
type Choice struct {
	Line   game.Line
	Chance float64
	Proved Status // Loss means that every line considered loses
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
func Search(ctx context.Context, solver *solve.Solver, p *game.Position, score int, rng *rand.Rand) (Choice, bool) {
	g, _, fits := graph.Reduce(p)
	if !fits {
		return Choice{}, false
	}
	t := &search{nodes: map[nodeID]*node{}, index: indexLines(&g)}
	root := &node{proofAt: never, visits: 1} // its children's proofs are its own
	if t.expand(&worker{rng: rng}, root, &g); len(root.children) == 0 {
		return Choice{}, false
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	onEveryThread(ctx, solver, rng, func(w *worker) {
		defer stop()
		t.mu.Lock()
		defer t.mu.Unlock()
		for solve.Expired(ctx) == nil && root.proved == Unknown && root.selectChild() != nil {
			board := g
			t.visitAndLog(w, root, &board, score-p.Lead())
		}
	})
	best := root.best()
	visits, wins := best.stats()
	return Choice{graph.LineOf(p, g.PortOf(best.edge), best.boxes), float64(wins / visits), -best.proved}, true
}

// A backup is what one visit to a node has shown.
type backup struct {
	status Status // of this visit alone; Unknown if it has no result
	effort float32
	lines  lineSet // drawn since the start of the log
}

// visitAndLog visits a node at which a RAVE log starts, and adds the playout to it.
func (t *search) visitAndLog(w *worker, n *node, g *graph.Graph, goal int) backup {
	if n.log == nil {
		n.log = &raveLog{}
	}
	b := t.visit(w, n, g, goal, 0)
	if b.status != Unknown && n.drawn == 0 { // or else it is a transposition into another's log
		n.log.playouts = append(n.log.playouts, playout{b.lines, b.status == Win})
	}
	return b
}

// visit learns a little more about a node, and uses up g.
func (t *search) visit(w *worker, n *node, g *graph.Graph, goal int, drawn lineSet) (b backup) {
	n.visits++ // a virtual loss for the parent until it is over, which sends other threads elsewhere
	if n.children == nil && n.visits > expandAfter && t.children < maxChildren {
		t.expand(w, n, g)
	}
	if n.children != nil {
		n.log.update(n)
	}
	switch c := n.selectChild(); {
	case c != nil && c.proved == Loss:
		n.proved, b.status = Win, Win
	case n.effort >= n.proofAt || c == nil && len(n.children) > 0 && n.proofAt < never:
		b = t.prove(w, n, g, goal)
	case c != nil:
		b = t.descend(w, n, c, g, goal, drawn)
	default:
		b = t.unlocked(w, func() (bool, bool) { return w.reaches(g, goal, leafComplexity) })
		for _, l := range w.drawn {
			drawn |= t.index.next(drawn, l)
		}
	}
	b.lines |= drawn
	n.effort += b.effort
	switch b.status {
	case Loss:
		n.losses++
	case Unknown:
		n.visits--
	}
	return b
}

func (t *search) descend(w *worker, n *node, c *child, g *graph.Graph, goal int, drawn lineSet) (b backup) {
	g.Cut(g.PortOf(c.edge))
	goal = 1 - goal - int(c.boxes)
	if c.node == &t.unvisited {
		c.node = t.node(g, goal)
	}
	switch {
	case c.proved != Unknown: // proved by way of a transposition
		b.status = c.proved
	case c.boxes > 0:
		b = t.visitAndLog(w, c.node, g, goal)
		b.lines = 0
	default:
		if c.log == nil {
			c.log, c.drawn = n.log, n.drawn|c.line
		}
		b = t.visit(w, c.node, g, goal, drawn|t.index.next(drawn, c.edge))
	}
	if b.status = -b.status; c.proved == Loss {
		n.proved = Win
	}
	return b
}

func (t *search) node(g *graph.Graph, goal int) *node {
	id := nodeID{g.Key(), goal}
	if t.nodes[id] == nil {
		t.nodes[id] = &node{}
		if above := g.Complexity() - leafComplexity; above > 0 {
			t.nodes[id].proofAt = float32(leafProof * math.Pow(proofGrowth, float64(above)))
		}
	}
	return t.nodes[id]
}

// prove gives the solver twice the effort that the node has had so far. Its work
// is not lost if it runs out, because it stays in the table.
func (t *search) prove(w *worker, n *node, g *graph.Graph, goal int) backup {
	budget := 2*uint64(n.effort) + 1000
	n.proofAt = never // one thread at a time
	b := t.unlocked(w, func() (bool, bool) { return w.prove(g, goal, budget) })
	if n.proofAt = 2 * (n.effort + b.effort); b.status != Unknown {
		n.proved = b.status
	}
	return b
}

// unlocked runs a playout or a proof without the lock.
func (t *search) unlocked(w *worker, try func() (reached, ok bool)) backup {
	t.mu.Unlock()
	defer t.mu.Lock()
	before := w.prover.Nodes()
	reached, ok := try()
	b := backup{effort: float32(w.prover.Nodes()-before) + playoutCost}
	if ok && reached {
		b.status = Win
	} else if ok {
		b.status = Loss
	}
	return b
}

// expand leaves out the loony moves, which are seldom good. So it takes the
// solver, which tries them, to prove that a node is lost.
//
// Proof that node.proved is true. It is set only by the solver, or by a child that
// is lost: its offer allows no double-cross, so the opponent takes it and then
// falls short. Playouts never set it. A node is shared only by one graph and goal.
func (t *search) expand(w *worker, n *node, g *graph.Graph) {
	moves, _ := w.generator.Moves(g, 2, &w.moves)
	n.children = make([]child, len(moves))
	t.children += len(moves)
	for i, j := range w.rng.Perm(len(moves)) {
		c := child{node: &t.unvisited, edge: g.EdgeAt(moves[j].Port), boxes: moves[j].Boxes}
		if c.boxes == 0 {
			c.line = t.index.next(n.drawn, c.edge)
		}
		n.children[i] = c
	}
}
