package main

import (
	"math"

	"github.com/dotsboxes/dotsboxes/internal/network"
	"github.com/dotsboxes/dotsboxes/internal/vector"
)

const (
	peakRate    = 0.006
	lastRate    = 0.0001
	warmUp      = 200  // steps
	weightDecay = 0.02 // of the hidden matrices
	adamShare   = 0.3  // of the rate
)

// rateAt rises quickly, and then falls in a straight line.
func rateAt(step, steps int) float32 {
	done := float32(step) / float32(steps)
	return min(float32(step+1)/warmUp, 1) * (peakRate*(1-done) + lastRate*done)
}

// A block is one of the network's, with what the optimiser keeps for it.
type block struct {
	hidden                             bool
	weights, average, momentum, square []vector.Row
}

func (s *state) blocks() (blocks []block) {
	average, momentum, square := s.average.Blocks(), s.momentum.Blocks(), s.square.Blocks()
	for i, b := range s.weights.Blocks() {
		blocks = append(blocks, block{b.Hidden, b.Rows, average[i].Rows, momentum[i].Rows, square[i].Rows})
	}
	return blocks
}

// update takes one step against a gradient, which it overwrites.
func (b *block) update(gradient []vector.Row, step int, rate float32) {
	if b.hidden {
		b.muon((*vector.Matrix)(gradient), rate)
	} else {
		b.adam(gradient, step, adamShare*rate)
	}
	// The average is steadier than the weights, so it is what plays, and what ships.
	for r := range b.average {
		for c, x := range &b.weights[r] {
			b.average[r][c] += 0.01 * (x - b.average[r][c])
		}
	}
}

// muon steps along the orthogonal matrix nearest to the Nesterov momentum
// (Jordan and others, 2024).
func (b *block) muon(g *vector.Matrix, rate float32) {
	const beta = 0.95
	for r := range g {
		for c, x := range &g[r] {
			b.momentum[r][c] = flush(beta*b.momentum[r][c] + x)
			g[r][c] += beta * b.momentum[r][c]
		}
	}
	orthogonalise(g)
	for r := range g {
		for c, x := range &g[r] {
			b.weights[r][c] = flush(b.weights[r][c] - rate*(x+weightDecay*b.weights[r][c]))
		}
	}
}

// orthogonalise brings the singular values near to 1, by five Newton-Schulz steps.
func orthogonalise(x *vector.Matrix) {
	norm := 1e-20
	for r := range x {
		for _, v := range &x[r] {
			norm += float64(v) * float64(v)
		}
	}
	*x = scaled(x, float32(1/math.Sqrt(norm)))
	for range 5 {
		var gram vector.Matrix
		vector.OuterAdd(&gram, x[:], x[:])
		polynomial, quadratic := scaled(&gram, -4.775), scaled(&gram, 2.0315)
		vector.MulAdd(polynomial[:], gram[:], &quadratic)
		next := scaled(x, 3.4445)
		vector.MulAdd(next[:], x[:], &polynomial)
		*x = next
	}
}

func scaled(m *vector.Matrix, by float32) (out vector.Matrix) {
	for r := range m {
		for c, x := range &m[r] {
			out[r][c] = by * x
		}
	}
	return out
}

func (b *block) adam(gradient []vector.Row, step int, rate float32) {
	const beta1, beta2 = 0.9, 0.99
	rate *= float32(math.Sqrt(1-math.Pow(beta2, float64(step+1))) / (1 - math.Pow(beta1, float64(step+1))))
	for r := range gradient {
		for c, x := range &gradient[r] {
			m, v := flush(beta1*b.momentum[r][c]+(1-beta1)*x), flush(beta2*b.square[r][c]+(1-beta2)*x*x)
			b.momentum[r][c], b.square[r][c] = m, v
			// Gradients are sums over a batch, so this epsilon only calms rows that are hardly ever used.
			b.weights[r][c] -= rate * m / (float32(math.Sqrt(float64(v))) + 1e-2)
		}
	}
}

// flush zeroes a number on its way to being subnormal, which is slow to work with.
func flush(x float32) float32 {
	if x*x < 1e-24 {
		return 0
	}
	return x
}

// sumGradients adds every learner's gradient for one block to the first's, and returns that.
func sumGradients(gradients [][]network.Block, i int) []vector.Row {
	sum := gradients[0][i].Rows
	for _, g := range gradients[1:] {
		for r := range sum {
			vector.Sum(&sum[r], g[i].Rows[r:r+1])
		}
	}
	return sum
}
