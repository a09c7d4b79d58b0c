package mcts

import (
	"math"

	"github.com/dotsboxes/dotsboxes/internal/graph"
)

const (
	exploration   = 0.25 // the constant of UCB
	leastVariance = 0.01 // so that a move that looks hopeless is tried in the end
	virtualLoss   = 0.6  // in visits, for each thread below a move
	priorWeight   = 1    // in visits
	bestShare     = 0.6  // of a node's chance that is its best child's
)

// A Result is how a game ends for a player, as the points that it earns.
type Result float32

// The results, worst first.
const (
	Loss Result = 0
	Tie  Result = 0.5
	Win  Result = 1
)

// resultOf compares what a player nets with what they need to tie.
func resultOf(net, par int) Result { return Result(1+min(max(net-par, -1), 1)) / 2 }

// An outlook is a player's estimated points, within the bounds that are proved.
type outlook struct {
	chance float32
	lo, hi Result
}

func bounded(chance float32, lo, hi Result) outlook {
	return outlook{min(max(chance, float32(lo)), float32(hi)), lo, hi}
}

func (o outlook) opponents() outlook { return outlook{1 - o.chance, 1 - o.hi, 1 - o.lo} }

func (o outlook) proved() bool { return o.lo >= o.hi }

// A node is a graph whose mover must net par to tie. Lines of play that
// transpose share one.
type node struct {
	outlook
	guess    float32 // the network's
	visits   float32
	effort   float32 // in solver nodes, spent here and below
	proofAt  float32 // the effort that earns the next attempt at a proof
	children []*child
	untried  []candidate // the likeliest last
}

// A candidate is a move that has not been visited. They fill most of a tree, so they are small.
type candidate struct {
	edge  graph.Edge
	prior uint16
}

func (c candidate) chance() float32 { return float32(c.prior) / math.MaxUint16 }

// A child is a move, and what follows if its offer is taken, or answered with a double-cross.
type child struct {
	taken, crossed *node
	prior          float32 // the network's, for the player who moves
	visits         float32
	least          Result // for the player who has the offer, whatever follows
	visitors       uint16 // threads that are below it now
	edge           graph.Edge
	keepsTurn      bool // only a capture at the root does
}

// outlook is for the player who makes the move.
//
// Proof of its bounds: the offer's holder gets the better of their two choices,
// so each bound is the greater of the two.
func (c *child) outlook() outlook {
	o, weight := outlook{0, c.least, Win}, float32(0)
	if c.taken != nil {
		o, weight = c.taken.outlook, c.taken.visits+1
	}
	if c.crossed != nil {
		// Taking wins if the graph is worth much and the double-cross if little, so their chances add.
		x := c.crossed.opponents()
		o = bounded(o.chance+x.chance, max(o.lo, x.lo, c.least), max(o.hi, x.hi))
	}
	if !c.keepsTurn {
		o = o.opponents()
	}
	return bounded((weight*o.chance+priorWeight*c.prior)/(weight+priorWeight), o.lo, o.hi)
}

// choose returns the index of the child with the highest upper confidence bound,
// len(n.children) for the next untried move if the tree may grow, or -1 if there
// is none to visit.
func (n *node) choose(grow bool) int {
	best, top := -1, float32(math.Inf(-1))
	explore := exploration * float32(math.Sqrt(math.Log(float64(n.visits+2))))
	consider := func(i int, chance, visits float32) {
		// The less sure the result, the more a visit may change it.
		if bound := chance + explore*float32(math.Sqrt(float64((chance*(1-chance)+leastVariance)/(visits+1)))); bound > top {
			best, top = i, bound
		}
	}
	for i, c := range n.children {
		if o := c.outlook(); o.hi > n.lo && (c.taken != nil || c.visitors == 0) {
			consider(i, o.chance*(c.visits+1)/(c.visits+1+virtualLoss*float32(c.visitors)), c.visits)
		}
	}
	if grow && len(n.untried) > 0 {
		consider(len(n.children), n.untried[len(n.untried)-1].chance(), 0)
	}
	return best
}

// update backs up the children's outlooks. The best of many estimates is too
// hopeful and their mean too gloomy, so it takes some of each.
//
// Proof of the bounds. The mover may choose any child, so the node's lower bound
// is at least each child's. Once no move is untried, its upper bound is at most the
// greatest child's, as the moves that candidates leaves out are losses or dominated.
// Estimates never move a bound.
func (n *node) update() {
	lo, hi := n.lo, Loss
	most, sum, weight := float32(0), n.guess, float32(1)
	if len(n.untried) > 0 {
		hi, most = Win, n.untried[len(n.untried)-1].chance()
	}
	for _, c := range n.children {
		o := c.outlook()
		lo, hi, most = max(lo, o.lo), max(hi, o.hi), max(most, o.chance)
		if o.hi > Loss {
			sum, weight = sum+c.visits*o.chance, weight+c.visits
		}
	}
	n.outlook = bounded(bestShare*most+(1-bestShare)*min(sum/weight, most), lo, min(n.hi, hi))
}
