// Package tree looks ahead where the solver cannot: a Monte Carlo tree search
// whose playouts end in exact values, and which proves the nodes that it visits
// most.
package tree

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/graph"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// These were chosen by how often a search finds one of the few winning lines.
const (
	leafTangle  = 16   // a playout ends with an exact value at this size
	exploration = 0.22 // the weight of doubt against results
	expandAfter = 4    // visits
	// A proof is first tried at the effort of leafProof nodes, times proofGrowth
	// for each link above leafTangle.
	leafProof   = 40
	proofGrowth = 1.6
	playoutCost = 8       // in nodes, beside those of its leaf
	maxNodes    = 300_000 // about 30 MB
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

// A node is a graph with a goal for its mover. Lines of play that transpose
// share one.
type node struct {
	edges   []edge
	effort  float32 // in solver nodes, spent here and below
	proofAt float32 // the effort that earns the next attempt at a proof
	visits  float32
	misses  float32 // visits in which the mover fell short
	verdict Verdict
}

type edge struct {
	*node
	link  graph.Link
	boxes uint8
}

type nodeID struct {
	key  uint64
	goal int
}

// A search is one tree. One lock guards all of it, which costs little because
// the playouts and proofs, where the time goes, run outside the lock.
type search struct {
	mu      sync.Mutex
	nodes   map[nodeID]*node
	root    node
	sequels []*sequel // by edge of the root
	score   int
	stop    context.CancelFunc
}

// Search looks for a line that lets the mover finish with at least score, until
// ctx ends or the matter is proved. Nothing may be on offer. It considers the
// lines that offer no double-cross, and fails if there are none or the position
// is too open to reduce.
func Search(ctx context.Context, solver *solve.Solver, p *game.Position, score int, rng *rand.Rand) (c Choice, ok bool) {
	lines := p.FreeLines()
	rng.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	t := &search{nodes: map[nodeID]*node{}, score: score, stop: stop}
	t.sequels = slices.DeleteFunc(distinct(p, lines), func(q *sequel) bool { return !q.fits || q.offer.HandBack > 0 })
	if len(t.sequels) == 0 {
		return c, false
	}
	for _, q := range t.sequels {
		t.root.edges = append(t.root.edges, edge{node: t.node(q.key, q.replyGoal(score)), boxes: q.offer.Boxes})
	}
	onEveryThread(ctx, solver, rng, t.work)
	return t.choice(), true
}

func (t *search) node(key uint64, goal int) *node {
	n := t.nodes[nodeID{key, goal}]
	if n == nil {
		n = &node{}
		t.nodes[nodeID{key, goal}] = n
	}
	return n
}

func (t *search) work(s *sampler) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for solve.Expired(s.ctx) == nil {
		i := t.root.promising()
		if i < 0 || t.root.edges[i].verdict == Fails {
			t.stop()
			return
		}
		t.root.visits++
		g := t.sequels[i].graph
		t.visit(s, t.root.edges[i].node, &g, t.sequels[i].replyGoal(t.score))
	}
}

// visit learns a little more about a node, and uses up g. It returns whether
// the mover reached the goal this time, or Open if it has nothing to tell.
func (t *search) visit(s *sampler, n *node, g *graph.Graph, goal int) (outcome Verdict, effort float32) {
	if n.visits == 0 {
		n.proofAt = proofCost(g)
	}
	n.visits++ // until it is over the visit counts against the node, which sends other threads elsewhere
	if n.edges == nil && n.visits > expandAfter && len(t.nodes) < maxNodes {
		t.expand(s, n, g, goal)
	}
	switch i := n.promising(); {
	case i >= 0 && n.edges[i].verdict == Fails:
		n.verdict, outcome = Reaches, Reaches
	case n.effort >= n.proofAt || i < 0 && len(n.edges) > 0 && n.proofAt < math.MaxFloat32:
		outcome, effort = t.prove(s, n, g, goal)
	case i >= 0:
		child := n.edges[i]
		g.Cut(g.PortOf(child.link))
		outcome, effort = t.visit(s, child.node, g, 1-goal-int(child.boxes))
		if outcome = -outcome; child.verdict == Fails {
			n.verdict = Reaches
		}
	default:
		outcome, effort = t.outside(s, func() (bool, bool) { return s.reaches(g, goal, leafTangle) })
	}
	n.effort += effort
	switch outcome {
	case Fails:
		n.misses++
	case Open:
		n.visits--
	}
	return outcome, effort
}

// proofCost guesses how many nodes the solver needs for a graph.
func proofCost(g *graph.Graph) float32 {
	if g.Tangle() <= leafTangle {
		return 0
	}
	return float32(leafProof * math.Pow(proofGrowth, float64(g.Tangle()-leafTangle)))
}

// prove gives the solver twice the effort that the node has had so far. Its work is
// not lost if it runs out, because it stays in the table.
func (t *search) prove(s *sampler, n *node, g *graph.Graph, goal int) (outcome Verdict, effort float32) {
	budget := 2*uint64(n.effort) + 1000
	n.proofAt = math.MaxFloat32 // one thread at a time
	outcome, effort = t.outside(s, func() (bool, bool) {
		bound, ok := s.prover.Test(s.ctx, g, goal, budget)
		return bound >= goal, ok
	})
	if n.proofAt = 2 * (n.effort + effort); outcome != Open {
		n.verdict = outcome
	}
	return outcome, effort
}

// outside runs a playout or a proof without the lock.
func (t *search) outside(s *sampler, try func() (reached, ok bool)) (outcome Verdict, effort float32) {
	t.mu.Unlock()
	defer t.mu.Lock()
	before := s.prover.Nodes()
	reached, ok := try()
	effort = float32(s.prover.Nodes()-before) + playoutCost
	switch {
	case !ok:
		return Open, effort
	case reached:
		return Reaches, effort
	}
	return Fails, effort
}

// expand leaves out the loony moves, which are seldom good. So it takes the
// solver, which tries them, to prove that a node fails.
func (t *search) expand(s *sampler, n *node, g *graph.Graph, goal int) {
	moves, _ := s.lister.Moves(g, 2, &s.moves)
	n.edges = make([]edge, len(moves))
	for i, j := range s.rng.Perm(len(moves)) {
		m := moves[j]
		n.edges[i] = edge{t.node(m.Key, 1-goal-int(m.Boxes)), g.LinkAt(m.Port), m.Boxes}
	}
}

// promising returns an edge that is proved good, or else the open one with the
// highest confidence bound, or else -1.
func (n *node) promising() int {
	best, top := -1, float32(-1)
	doubt := float32(exploration * math.Sqrt(math.Log(float64(n.visits+2))))
	for i, e := range n.edges {
		switch e.verdict {
		case Fails:
			return i
		case Open:
			if bound := e.chance() + doubt/float32(math.Sqrt(float64(e.trials()))); bound > top {
				best, top = i, bound
			}
		}
	}
	return best
}

// trials counts an edge's visits. A sacrifice starts with some, all lost.
func (e edge) trials() float32 { return e.visits + 1 + 2*float32(e.boxes) }

func (e edge) chance() float32 { return (e.misses + 0.5) / e.trials() }

func (t *search) choice() Choice {
	best := 0
	for i, e := range t.root.edges {
		if top := t.root.edges[best]; e.verdict < top.verdict || e.verdict == top.verdict && e.misses > top.misses {
			best = i
		}
	}
	e := t.root.edges[best]
	return Choice{t.sequels[best].lines[0], float64(e.chance()), -e.verdict}
}
