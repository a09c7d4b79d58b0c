package mcts

import (
	"math"

	"github.com/dotsboxes/dotsboxes/internal/graph"
)

const (
	exploration = 0.25 // the weight of doubt against results
	// A game that a child has only heard of counts for this much of a visit, and
	// all of them together for less than mostHeard visits.
	hearsay   = 0.6
	mostHeard = 200
)

// A node is a graph with a goal for its mover. Lines of play that transpose
// share one.
type node struct {
	children []child
	effort   float32 // in solver nodes, spent here and below
	proofAt  float32 // the effort that earns the next attempt at a proof
	visits   float32
	misses   float32 // visits in which the mover fell short
	verdict  Verdict

	history *history
	drawn   lineSet // since the start of that history
	told    int     // how much of the history the children have heard
}

// A child is a move, and the node that it leads to.
type child struct {
	*node
	line lineSet // if it is safe
	// The games in which this line was drawn at any time, and those that the mover won.
	heard, heardWins float32
	edge             graph.Edge
	boxes            uint8
}

// promising returns a child that is proved good, or else the open one with the
// highest confidence bound, or else nil.
func (n *node) promising() (best *child) {
	top := float32(-1)
	doubt := float32(exploration * math.Sqrt(math.Log(float64(n.visits+2))))
	for i := range n.children {
		switch e := &n.children[i]; e.verdict {
		case Fails:
			return e
		case Open:
			trials, wins := e.evidence()
			if bound := wins/trials + doubt/float32(math.Sqrt(float64(trials))); bound > top {
				best, top = e, bound
			}
		}
	}
	return best
}

// evidence adds up a child's visits and what it has heard. A sacrifice starts
// with two lost games for each box.
func (e *child) evidence() (trials, wins float32) {
	weight := hearsay / (1 + e.heard*(hearsay/mostHeard))
	return 1 + 2*float32(e.boxes) + e.visits + weight*e.heard, 0.5 + e.misses + weight*e.heardWins
}

// best returns the child to play: the one with most won visits, among those of
// which the best is proved.
func (n *node) best() *child {
	best := &n.children[0]
	for i := range n.children {
		if e := &n.children[i]; e.verdict < best.verdict || e.verdict == best.verdict && e.merit() > best.merit() {
			best = e
		}
	}
	return best
}

// merit breaks ties for the smaller sacrifice, which decides if there was no time at all.
func (e *child) merit() float32 { return 4*e.misses - float32(e.boxes) }
