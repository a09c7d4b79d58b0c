package network

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/graph"
	"github.com/dotsboxes/dotsboxes/internal/vector"
)

// opening draws safe lines at random.
func opening(rng *rand.Rand, size game.Size, lines int) *game.Position {
	p := game.Empty(size)
	for safe := p.SafeLines(); lines > 0 && len(safe) > 0; safe, lines = p.SafeLines(), lines-1 {
		p.Play(safe[rng.IntN(len(safe))])
	}
	return &p
}

func listOf(p *game.Position) *graph.BoardList {
	var l graph.BoardList
	l.Read(p)
	return &l
}

// loss is worked out from the network's answers alone.
func loss(e *Evaluator, l *graph.List, x *Example) (sum float64) {
	e.Evaluate(l)
	add := func(said Chances, want *Target, weight float64) {
		for goal := 2 - l.Boxes(); goal <= l.Boxes(); goal += 2 {
			p, q := float64(said.Reach(goal)), float64(want.columns[columnOf(goal, l.Boxes())])/255
			sum -= weight * float64(Importance(goal)) * (q*math.Log(p) + (1-q)*math.Log(1-p))
		}
	}
	add(e.Value(), &x.Value, 1)
	for i, cut := range x.Cuts {
		add(e.Cut(int(cut.edge)), &x.Cuts[i], cutWeight)
	}
	return sum
}

func TestGradientsMatchFiniteDifferences(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	w, l := Random(rng), &listOf(opening(rng, game.Size{Cols: 4, Rows: 3}, 9)).List
	target := func(edge int) Target {
		c := ChancesBy(l.Boxes(), func(int) float32 { return rng.Float32() })
		return c.Target(edge)
	}
	e, x := NewEvaluator(w), Example{Value: target(0), Cuts: []Target{target(1), target(5), target(len(l.Edges) - 1)}}
	x.Input.Set(l)
	learner := NewLearner(w)
	learner.Learn(&x)
	for i, b := range w.Blocks() {
		// Along the block's gradient the loss must rise by the gradient's length, and along a
		// random direction by its share of that.
		gradient, random := learner.Gradient.Blocks()[i].Rows, make([]vector.Row, len(b.Rows))
		for at := range len(random) * vector.Width {
			random[at/vector.Width][at%vector.Width] = float32(rng.NormFloat64())
		}
		length := math.Sqrt(dot(gradient, gradient))
		for _, direction := range [][]vector.Row{gradient, random} {
			const step = 2e-3
			scale := step / math.Sqrt(dot(direction, direction))
			lossAt := func(by float64) float64 {
				saved := append([]vector.Row(nil), b.Rows...)
				defer copy(b.Rows, saved)
				for at := range len(saved) * vector.Width {
					b.Rows[at/vector.Width][at%vector.Width] += float32(by) * direction[at/vector.Width][at%vector.Width]
				}
				return loss(e, l, &x)
			}
			got, want := dot(gradient, direction)*scale/step, (lossAt(scale)-lossAt(-scale))/(2*step)
			if !(math.Abs(got-want) < 0.02*length+2e-4) {
				t.Errorf("block %d: the slope is %.5f by backpropagation and %.5f by differences", i, got, want)
			}
		}
	}
}

func dot(a, b []vector.Row) (sum float64) {
	for i := range a {
		for c := range vector.Width {
			sum += float64(a[i][c]) * float64(b[i][c])
		}
	}
	return sum
}
