package solve

import "github.com/dotsboxes/dotsboxes/internal/graph"

var Hist [100]int
var W = [64]int32{1:260,2:400,3:1270,5:1560,6:1075,9:-1,10:12,11:5,12:6,13:980,16:2,21:730,22:940,23:980,24:1130,25:1050,26:900,27:830,28:-260,29:330,30:560,31:1250,32:1380,33:930,34:370,35:600}

type ordering struct {
	byPort  [MaxLinks + 1][256]int16
	byShape [2][3][graph.Shapes]int16
	byQuiet [2][3][64]int16
	last [MaxLinks+2]graph.Port
}

func stance(goal int) int { return min(max((goal+4)/3, 0), 2) }

func (o *ordering) rank(g *graph.Graph, goal int, known fact, moves []graph.Move, ranks []int32) {
	turns := g.Links()-g.Joints()
	byPort, byShape := &o.byPort[turns], &o.byShape[g.Tempo()][stance(goal)]
	for i := range moves {
		m := &moves[i]
		r := int32(byPort[m.Port]) + int32(byShape[m.Shape]) - W[m.Shape>>8] - int32(m.Port)*W[19]/16
		r += W[20+m.Shape&15] + W[20+m.Shape>>4&15]
		if uint8(m.Port)+1 == known.best() {
			r += W[13]
		}
		ranks[i] = r
	}
}

func (o *ordering) learn(g *graph.Graph, goal int, tried []graph.Move) {
	turns := g.Links()-g.Joints()
	byPort, byShape := &o.byPort[turns], &o.byShape[g.Tempo()][stance(goal)]
	for i := range tried {
		m := &tried[i]
		s := int32(-1)
		if i == len(tried)-1 {
			s = 1
		}
		byPort[m.Port] += int16((s*W[5] - int32(byPort[m.Port])) >> W[11])
		byShape[m.Shape] += int16((s*W[6] - int32(byShape[m.Shape])) >> W[12])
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



const putOff = -1 << 30

func bestOf(m *graph.Move) uint8 { return uint8(m.Port) + 1 }
