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

// A history is the games that were sampled from one position: the root, or one
// just after a sacrifice.
//
// It does not matter who draws a safe line, nor when. So a game tells not only
// of the nodes that it went through, but of every node whose lines it includes.
type history struct{ games []sampledGame }

type sampledGame struct {
	lines   lineSet // the safe lines drawn before any further sacrifice
	reached bool    // by the player to move at the start
}

// catchUp is the most games that a node reads at a time, so that a long search
// does not slow down.
const catchUp = 4096

// tell credits a node's safe moves with the games that it has not yet seen.
func (h *history) tell(n *node) {
	var tried, won [64]uint16
	mine := bits.OnesCount64(uint64(n.drawn))%2 == 0
	for _, g := range h.games[max(n.told, len(h.games)-catchUp):] {
		if g.lines&n.drawn != n.drawn {
			continue
		}
		var win uint16
		if g.reached == mine {
			win = 1
		}
		for rest := g.lines &^ n.drawn; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(uint64(rest))
			tried[i]++
			won[i] += win
		}
	}
	n.told = len(h.games)
	for i := range n.children {
		if e := &n.children[i]; e.line != 0 {
			bit := bits.TrailingZeros64(uint64(e.line))
			e.heard += float32(tried[bit])
			e.heardWins += float32(won[bit])
		}
	}
}
