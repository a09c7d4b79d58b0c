// Package mcts looks ahead where the solver cannot: a best-first tree search in
// the manner of UCT, in which the network stands for the playouts. As in
// MCTS-Solver, proved results are backed up, and the solver is set on the nodes
// that have had most effort. Its constants were chosen by matches.
package mcts

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"github.com/dotsboxes/dotsboxes/internal/graph"
)

const (
	// A proof is first tried at the effort of leafProof nodes, times proofGrowth
	// for each edge above leafComplexity.
	leafProof      = 50
	leafComplexity = 16
	proofGrowth    = 1.55
	// A tree stops growing at some 50 MB, and then only proves. Its size is counted in candidates.
	maxSize  = 8_000_000
	nodeSize = 32
	never    = math.MaxFloat32
)

// A tree is guarded by one lock. The network and the solver, where the time
// goes, run outside it.
type tree struct {
	mu    sync.Mutex
	nodes map[nodeID]*node
	size  int
}

type nodeID struct {
	key uint64
	par int
}

// visit learns a little more about a node, uses up g, and returns the effort.
func (t *tree) visit(w *worker, n *node, g *graph.Graph, par int) (effort float32) {
	switch i := n.choose(t.size < maxSize); {
	case n.proved(): // by way of a transposition
		return 0
	case n.effort >= n.proofAt:
		effort = t.prove(w, n, g, par)
	case i >= 0:
		if last := len(n.untried) - 1; i == len(n.children) {
			n.children = append(n.children, &child{prior: n.untried[last].chance(), edge: n.untried[last].edge})
			n.untried = n.untried[:last]
		}
		c := n.children[i]
		effort = t.descend(w, c, g, g.Cut(g.PortOf(c.edge)), -par)
	case t.size >= maxSize:
		effort = w.guessCost // which brings a proof nearer
	}
	n.visits++
	n.effort += effort
	n.update()
	return effort
}

// descend visits a child, whose offer is held by a player who must net par to tie.
func (t *tree) descend(w *worker, c *child, g *graph.Graph, o graph.Offer, par int) (effort float32) {
	takenPar, crossedPar := par-o.Taking(0), o.DoubleCrossing(0)-par
	c.visitors++
	switch {
	case c.taken == nil:
		var taken, crossed *node
		if taken, effort = t.node(w, g, takenPar); o.DoubleCrossSize > 0 {
			var more float32
			crossed, more = t.node(w, g, crossedPar)
			effort += more
		}
		c.taken, c.crossed = taken, crossed
	case c.crossed != nil && !c.crossed.proved() && (c.taken.proved() || c.crossed.visits < c.taken.visits):
		effort = t.visit(w, c.crossed, g, crossedPar)
	default:
		effort = t.visit(w, c.taken, g, takenPar)
	}
	c.visitors--
	c.visits++
	return effort
}

// node finds a node, or makes it: by a proof if that costs about as much as the
// network's guess, and otherwise by the guess.
func (t *tree) node(w *worker, g *graph.Graph, par int) (n *node, effort float32) {
	id := nodeID{g.Key(), par}
	if n = t.nodes[id]; n != nil {
		return n, 0
	}
	t.mu.Unlock()
	lo, hi := w.prover.Known(g)
	n = &node{outlook: bounded(0.5, resultOf(lo, par), resultOf(hi, par))}
	n.proofAt = leafProof * float32(math.Pow(proofGrowth, float64(min(g.Complexity(), 100)-leafComplexity)))
	if !n.proved() && n.proofAt <= w.guessCost {
		n.outlook, effort = w.prove(g, par, n.outlook, 2*w.guessCost)
		n.proofAt = 2 * effort
	}
	if !n.proved() {
		n.guess, n.untried = w.guess(g, par)
		n.outlook = bounded(n.guess, n.lo, n.hi)
		effort += w.guessCost
	}
	n.effort = effort
	t.mu.Lock()
	if t.nodes[id] == nil { // or else another thread was quicker
		t.nodes[id], t.size = n, t.size+nodeSize+len(n.untried)
	}
	return t.nodes[id], effort
}

// prove gives the solver twice the effort that the node has had so far. Its work
// is not lost if it runs out, because it stays in the table.
func (t *tree) prove(w *worker, n *node, g *graph.Graph, par int) float32 {
	before, budget := n.outlook, 2*n.effort
	n.proofAt = never // one thread at a time
	t.mu.Unlock()
	found, effort := w.prove(g, par, before, budget)
	t.mu.Lock()
	n.outlook = bounded(n.chance, max(n.lo, found.lo), min(n.hi, found.hi))
	n.proofAt = 2 * (n.effort + effort)
	return effort
}

// candidates sorts a graph's moves by their priors. It leaves out those that the
// solver does when it asks for a tie, for which see solve.Prover.expand.
func (w *worker) candidates(g *graph.Graph, par int, prior func(graph.Port) float32) []candidate {
	moves, _ := w.generator.Moves(g, uint8(max(2, g.Spare()-par)), &w.moves)
	list := make([]candidate, len(moves))
	for i, m := range moves {
		list[i] = candidate{g.EdgeAt(m.Port), uint16(math.MaxUint16 * prior(m.Port))}
	}
	slices.SortFunc(list, func(a, b candidate) int { return cmp.Compare(a.prior, b.prior) })
	return list
}
