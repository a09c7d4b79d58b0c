package solve

import (
	"errors"
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/graph"
)

// A question is one player's score in a position, in terms of the value of the
// graph that is left when the boxes on offer are gone.
type question struct {
	Bounds
	position *game.Position
	graph    graph.Graph
	value    Bounds // of the graph
	offer    graph.Offer
	opposed  bool // the score is that of the player who is not to move
	tooLarge bool
}

type lineQuestion struct {
	line game.Line
	*question
}

// ask poses the question of a player's score, with what the table knows of it.
// Its bounds hold even when it comes with an error.
func (s *Solver) ask(p *game.Position, player game.Colour) (*question, error) {
	g, offer, ok := graph.Reduce(p)
	q := &question{position: p, graph: g, offer: offer.Offer, opposed: p.Turn() != player}
	q.reset()
	if q.tooLarge = !ok || g.Edges() > MaxEdges; q.tooLarge {
		return q, ErrTooLarge
	}
	lo, hi := s.table.known(&q.graph)
	return q, s.learn(q, lo, hi)
}

// learn narrows a question's value, or forgets it if the bounds cross.
func (s *Solver) learn(q *question, lo, hi int) error {
	lo, hi = max(q.value.Lo, lo), min(q.value.Hi, hi)
	if err := s.table.check(lo, hi); err != nil {
		q.reset()
		return err
	}
	q.setValue(lo, hi)
	return nil
}

// known bounds a graph's value without a search.
func (t *Table) known(g *graph.Graph) (lo, hi int) {
	if g.Joints() == 0 {
		value := g.Endgame()
		return value, value
	}
	t.ready()
	return t.probe(g.Key()).within(g.Boxes())
}

// askLines poses the question of every free line, cheapest sacrifices first.
func (s *Solver) askLines(p *game.Position) (lines []lineQuestion, err error) {
	for _, l := range p.FreeLines() {
		q, refusal := s.ask(p.After(l), p.Turn())
		if lines = append(lines, lineQuestion{l, q}); err == nil || errors.Is(refusal, ErrFault) {
			err = refusal
		}
	}
	slices.SortStableFunc(lines, func(a, b lineQuestion) int { return a.givesAway() - b.givesAway() })
	return lines, err
}

func mostProved(lines []lineQuestion) lineQuestion {
	return slices.MaxFunc(lines, func(a, b lineQuestion) int { return a.Lo - b.Lo })
}

func (q *question) givesAway() int {
	if q.opposed {
		return int(q.offer.Boxes)
	}
	return -1
}

func (q *question) reset() {
	boxes := q.position.BoxesLeft() - int(q.offer.Boxes)
	q.setValue(-boxes, boxes)
}

// setValue bounds the graph's value, and with it the score.
func (q *question) setValue(lo, hi int) {
	q.value = Bounds{lo, hi}
	least, most := worth(q.offer, lo, hi)
	least += (least ^ most) & 1 // all possible scores have one parity
	q.Bounds = Bounds{q.position.Lead() + least, q.position.Lead() + most}
	if q.opposed {
		q.Bounds = Bounds{-q.Hi, -q.Lo}
	}
}

// nextGoal picks the score to test next: the open one nearest to a win. Who
// wins matters most, and most games are close. Starting from the true score would
// save few nodes.
func (b Bounds) nextGoal() int { return min(max(1, b.Lo+1), b.Hi) }

// target turns an open goal for the score into an open one for the graph's value.
func (q *question) target(goal int) int {
	if q.opposed {
		goal = 1 - goal
	}
	goal -= q.position.Lead()
	if q.offer.DoubleCrossSize > 0 && q.offer.DoubleCrossing(q.value.Lo) >= goal {
		return q.offer.DoubleCrossing(0) - goal + 1
	}
	return goal - q.offer.Taking(0)
}

// worth bounds what an offer is worth, given bounds on the graph that follows it.
// Taking rises with the graph's value, and double-crossing falls.
func worth(o graph.Offer, lo, hi int) (least, most int) {
	if o.DoubleCrossSize == 0 {
		return o.Taking(lo), o.Taking(hi)
	}
	return max(o.Taking(lo), o.DoubleCrossing(hi), o.Least()), max(o.Taking(hi), o.DoubleCrossing(lo))
}
