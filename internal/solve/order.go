package solve

import "github.com/dotsboxes/dotsboxes/internal/graph"

// The order of moves changes how long a proof takes, never its result. The
// weights here were fitted, with those of graph.Shape, to the nodes searched in
// random positions. Ordering by Nimstring values costs more nodes than it saves,
// and finer histories (by the previous move, or the exact cut) save none.
const (
	// A history moves a fraction of the way to its target when its move works, and
	// to the opposite when the move was tried in vain.
	portTarget, portShift   = 1600, 4
	shapeTarget, shapeShift = 550, 7
	// hashMoveBonus is for the move that settled this graph for another goal.
	hashMoveBonus = 825
	// deferred is the rank of a move that another thread is busy with.
	deferred = -1 << 30
)

// An ordering is the history heuristic: it learns which moves tend to work.
type ordering struct {
	byPort  [MaxEdges + 1][256]int16  // by the turns left
	byShape [4][3][graph.Shapes]int16 // by the fight for control, and the need
}

func (o *ordering) histories(g *graph.Graph, goal int) (byPort *[256]int16, byShape *[graph.Shapes]int16) {
	need := min(max((goal+4)/3, 0), 2) // the mover can afford a loss, needs about half, or needs more
	parity := g.Parity()
	if g.HasLongChain() { // so control is sure to be worth something
		parity += 2
	}
	return &o.byPort[g.Turns()], &o.byShape[parity][need]
}

func (o *ordering) rank(g *graph.Graph, goal int, known payload, moves []graph.Move, ranks []int32) {
	byPort, byShape := o.histories(g, goal)
	later := &o.byPort[max(g.Turns()-2, 0)] // the same player's next turn, of which far more is known
	for i := range moves {
		m := &moves[i]
		ranks[i] = m.Shape.Priority() + int32(byPort[m.Port]) + 3*int32(later[m.Port])>>3 + int32(byShape[m.Shape])
		if bestOf(m) == known.best() {
			ranks[i] += hashMoveBonus
		}
	}
}

// learn favours the last move tried, which worked, over those before it.
func (o *ordering) learn(g *graph.Graph, goal int, tried []graph.Move) {
	byPort, byShape := o.histories(g, goal)
	for i := range tried {
		sign := int16(-1)
		if i == len(tried)-1 {
			sign = 1
		}
		port, shape := &byPort[tried[i].Port], &byShape[tried[i].Shape]
		*port += (sign*portTarget - *port) >> portShift
		*shape += (sign*shapeTarget - *shape) >> shapeShift
	}
}

// bestOf is a move as the table keeps it, where zero means none.
func bestOf(m *graph.Move) uint8 { return uint8(m.Port) + 1 }

// pickBest brings the move of the highest rank to the front. Most nodes need
// only their first move, so this is cheaper than a sort.
func pickBest(moves []graph.Move, ranks []int32) {
	best := highest(ranks)
	moves[0], moves[best] = moves[best], moves[0]
	ranks[0], ranks[best] = ranks[best], ranks[0]
}

// highest is a function of its own because Go compiles its loop without a
// branch only if no address depends on the result.
//
//go:noinline
func highest(ranks []int32) int {
	best, top := 0, ranks[0]
	for i, r := range ranks {
		if r > top {
			best, top = i, r
		}
	}
	return best
}
