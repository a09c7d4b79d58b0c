package solve

import "github.com/dotsboxes/dotsboxes/internal/graph"

var W = [32]int32{0, 300, 600, 1500, 300, 500, 500, 0, 0, 0, 0, 5, 6, 4000}

type ordering struct {
	byPort  [MaxLinks + 1][256]int16
	byShape [2][3][graph.Shapes]int16
}

func stance(goal int) int { return min(max((goal+4)/3, 0), 2) }

func (o *ordering) rank(g *graph.Graph, goal int, known fact, moves []graph.Move, ranks []int32) {
	byPort, byShape := &o.byPort[g.Links()], &o.byShape[g.Tempo()][stance(goal)]
	for i := range moves {
		m := &moves[i]
		r := int32(byPort[m.Port]) + int32(byShape[m.Shape]) - W[m.Shape>>8]
		if m.Shape&7 > 1 {
			r += W[4]
		}
		if m.Shape>>4&7 > 1 {
			r += W[4]
		}
		if uint8(m.Port)+1 == known.best() {
			r += W[13]
		}
		ranks[i] = r
	}
}

func (o *ordering) learn(g *graph.Graph, goal int, tried []graph.Move) {
	byPort, byShape := &o.byPort[g.Links()], &o.byShape[g.Tempo()][stance(goal)]
	for i := range tried {
		m := &tried[i]
		a, b := -W[5], -W[6]
		if i == len(tried)-1 {
			a, b = -a, -b
		}
		byPort[m.Port] += int16((a - int32(byPort[m.Port])) >> W[11])
		byShape[m.Shape] += int16((b - int32(byShape[m.Shape])) >> W[12])
	}
}

// pickBest brings the move of the highest rank to the front.
func pickBest(moves []graph.Move, ranks []int32) {
	best := 0
	for i, r := range ranks {
		if r > ranks[best] {
			best = i
		}
	}
	moves[0], moves[best] = moves[best], moves[0]
	ranks[0], ranks[best] = ranks[best], ranks[0]
}

type crew struct{}
