package mcts

import (
	"math"

	"github.com/dotsboxes/dotsboxes/internal/graph"
)

const (
	exploration = 0.25 // the constant of UCB
	// A RAVE visit counts for this much of a real one, and all of them together
	// for less than raveLimit.
	raveWeight = 0.6
	raveLimit  = 200
)

// A node is a graph with a goal for its mover. Lines of play that transpose
// share one.
type node struct {
	children []child
	effort   float32 // in solver nodes, spent here and below
	proofAt  float32 // the effort that earns the next attempt at a proof
	visits   float32
	losses   float32 // visits in which the mover fell short
	proved   Status

	log     *raveLog
	drawn   lineSet // since the start of that log
	logRead int     // how much of the log the children have been credited with
}

// A child is a move, and the node that it leads to.
type child struct {
	*node
	line lineSet // if it is safe
	// The playouts in which this line was drawn at any time, and those that the mover won.
	raveVisits, raveWins float32
	edge                 graph.Edge
	boxes                uint8
}

// selectChild returns a child that is a proved loss for its mover, or else the
// unproved one with the highest upper confidence bound, or else nil.
func (n *node) selectChild() (best *child) {
	top := float32(-1)
	explore := float32(exploration * math.Sqrt(math.Log(float64(n.visits+2))))
	for i := range n.children {
		switch c := &n.children[i]; c.proved {
		case Loss:
			return c
		case Unknown:
			visits, wins := c.stats()
			if bound := wins/visits + explore/float32(math.Sqrt(float64(visits))); bound > top {
				best, top = c, bound
			}
		}
	}
	return best
}

// stats adds up a child's real and RAVE visits. A sacrifice starts with a prior
// of two losses for each box.
func (c *child) stats() (visits, wins float32) {
	weight := raveWeight / (1 + c.raveVisits*(raveWeight/raveLimit))
	return 1 + 2*float32(c.boxes) + c.visits + weight*c.raveVisits, 0.5 + c.losses + weight*c.raveWins
}

// best returns the child to play: the one with most won visits, among those of
// which the best is proved.
func (n *node) best() *child {
	best := &n.children[0]
	for i := range n.children {
		if c := &n.children[i]; c.proved < best.proved || c.proved == best.proved && c.rank() > best.rank() {
			best = c
		}
	}
	return best
}

// rank breaks ties for the smaller sacrifice, which decides if there was no time at all.
func (c *child) rank() float32 { return 4*c.losses - float32(c.boxes) }
