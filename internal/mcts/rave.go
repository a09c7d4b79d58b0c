package mcts

import (
	"math/bits"

	"github.com/dotsboxes/dotsboxes/internal/graph"
)

// A lineSet is some of the lines that were safe at the root, a bit for each.
// No other line can become safe later.
type lineSet uint64

// A lineIndex holds those lines by the two joints that they join.
type lineIndex [graph.MaxJoints + 1][graph.MaxJoints + 1]lineSet

func indexLines(g *graph.Graph) *lineIndex {
	var index lineIndex
	for i, p := range g.SafePorts(nil) {
		near, far := g.EdgeAt(p).Ends()
		index[near][far] |= 1 << i
	}
	return &index
}

// next returns the bit that drawing a safe edge adds to a set. A corner's two
// border lines are the same move, so whichever comes first takes the first bit.
func (index *lineIndex) next(drawn lineSet, l graph.Edge) lineSet {
	near, far := l.Ends()
	left := index[near][far] &^ drawn
	return left & -left
}

// A raveLog is the playouts from one position: the root, or one just after a
// sacrifice. It feeds RAVE (all moves as first).
//
// It does not matter who draws a safe line, nor when. So a playout counts not only
// for the nodes that it went through, but for every node whose lines it includes.
type raveLog struct{ playouts []playout }

type playout struct {
	lines lineSet // the safe lines drawn before any further sacrifice
	won   bool    // by the player to move at the start
}

// maxLogRead is the most playouts that a node reads at a time, so that a long search
// does not slow down.
const maxLogRead = 4096

// update credits a node's safe moves with the playouts that it has not yet seen.
func (log *raveLog) update(n *node) {
	var visits, wins [64]uint16
	mine := bits.OnesCount64(uint64(n.drawn))%2 == 0
	for _, p := range log.playouts[max(n.logRead, len(log.playouts)-maxLogRead):] {
		if p.lines&n.drawn != n.drawn {
			continue
		}
		var win uint16
		if p.won == mine {
			win = 1
		}
		for rest := p.lines &^ n.drawn; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(uint64(rest))
			visits[i]++
			wins[i] += win
		}
	}
	n.logRead = len(log.playouts)
	for i := range n.children {
		if c := &n.children[i]; c.line != 0 {
			bit := bits.TrailingZeros64(uint64(c.line))
			c.raveVisits += float32(visits[bit])
			c.raveWins += float32(wins[bit])
		}
	}
}
