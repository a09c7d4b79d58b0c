package mcts

import (
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/graph"
)

// A sequel is the position after any one of some lines that come to the same.
type sequel struct {
	lines []game.Line
	graph graph.Graph
	fits  bool // or else there are too many joints, and no graph
	outline
}

// An outline tells one sequel from another.
type outline struct {
	key     uint64
	offer   graph.Offer
	lead    int  // of the player to move
	opposed bool // who is not the one that drew the line
}

func sequelOf(p *game.Position, player game.Colour) *sequel {
	g, h, fits := graph.Reduce(p)
	return &sequel{graph: g, fits: fits, outline: outline{g.Key(), h.Offer, p.Lead(), p.Turn() != player}}
}

// distinct groups lines by their sequels. Lines of one outline have one score,
// because score reads nothing but the outline and the value of its graph.
func distinct(p *game.Position, lines []game.Line) (sequels []*sequel) {
	seen := map[outline]*sequel{}
	for _, l := range lines {
		q := sequelOf(p.After(l), p.Turn())
		if twin := seen[q.outline]; twin != nil && q.fits {
			q = twin
		} else {
			seen[q.outline] = q
			sequels = append(sequels, q)
		}
		q.lines = append(q.lines, l)
	}
	return sequels
}

// score returns the final margin of the player who drew the line, given the
// graph's value.
func (q *sequel) score(value int) int {
	score := q.lead + q.offer.Worth(value)
	if q.opposed {
		return -score
	}
	return score
}

// replyGoal is what the opponent must net of the graph, having taken the
// offer, to keep the line's player below score.
func (q *sequel) replyGoal(score int) int { return 1 - score - q.lead - q.offer.Taking(0) }
