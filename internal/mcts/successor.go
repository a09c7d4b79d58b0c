package mcts

import (
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/graph"
)

// A successor is the position after any one of some lines that come to the same.
type successor struct {
	lines []game.Line
	graph graph.Graph
	fits  bool // or else there are too many joints, and no graph
	signature
}

// A signature tells one successor from another.
type signature struct {
	key     uint64
	offer   graph.Offer
	lead    int  // of the player to move
	opposed bool // who is not the one that drew the line
}

func successorOf(p *game.Position, player game.Colour) *successor {
	g, h, fits := graph.Reduce(p)
	return &successor{graph: g, fits: fits, signature: signature{g.Key(), h.Offer, p.Lead(), p.Turn() != player}}
}

// distinct groups lines by their successors. Lines of one signature have one score,
// because score reads nothing but the signature and the value of its graph.
func distinct(p *game.Position, lines []game.Line) (successors []*successor) {
	seen := map[signature]*successor{}
	for _, l := range lines {
		q := successorOf(p.After(l), p.Turn())
		if twin := seen[q.signature]; twin != nil && q.fits {
			q = twin
		} else {
			seen[q.signature] = q
			successors = append(successors, q)
		}
		q.lines = append(q.lines, l)
	}
	return successors
}

// score returns the final margin of the player who drew the line, given the
// graph's value.
func (q *successor) score(value int) int {
	score := q.lead + q.offer.Worth(value)
	if q.opposed {
		return -score
	}
	return score
}

// replyGoal is what the opponent must net of the graph, having taken the
// offer, to keep the line's player below score.
func (q *successor) replyGoal(score int) int { return 1 - score - q.lead - q.offer.Taking(0) }
