package network

import (
	"math"
	"math/rand/v2"

	"github.com/dotsboxes/dotsboxes/internal/vector"
)

// Weights are the network's parameters, or something of their shape, such as a gradient.
type Weights struct {
	embedding              vector.Table
	rounds                 [rounds]round
	summary, value, common layer
	cut                    vector.Matrix
}

type round struct {
	joint, context, broadcast layer
	message, edge, residual   vector.Matrix
}

type layer struct {
	matrix vector.Matrix
	bias   single
}

// A Block is some of the weights, as an optimiser treats them.
type Block struct {
	Rows []vector.Row
	// Hidden is set for a matrix between two hidden layers.
	Hidden bool
	// Spread is the standard deviation to start from.
	Spread float32
}

// Blocks lists all the weights, always in one order.
func (w *Weights) Blocks() []Block {
	blocks := []Block{{w.embedding[:embeddings], false, 0.3}}
	matrix := func(m *vector.Matrix, hidden bool, gain float32) {
		blocks = append(blocks, Block{m[:], hidden, gain / float32(math.Sqrt(vector.Width))})
	}
	dense := func(l *layer, hidden bool, gain float32) {
		matrix(&l.matrix, hidden, gain)
		blocks = append(blocks, Block{Rows: l.bias[:]})
	}
	for i := range w.rounds {
		r := &w.rounds[i]
		dense(&r.joint, true, 0.5)
		dense(&r.context, true, 1)
		dense(&r.broadcast, true, 0.5)
		matrix(&r.message, true, 0.5)
		matrix(&r.edge, true, 1)
		matrix(&r.residual, true, 0.1) // so that a round starts by changing little
	}
	dense(&w.summary, true, 1)
	dense(&w.value, false, 0.05)
	dense(&w.common, false, 0.05)
	matrix(&w.cut, false, 0.05)
	return blocks
}

// Random returns weights to start training from.
func Random(rng *rand.Rand) *Weights {
	w := new(Weights)
	for _, b := range w.Blocks() {
		for i := range b.Rows {
			for c := range vector.Width {
				b.Rows[i][c] = b.Spread * float32(rng.NormFloat64())
			}
		}
	}
	return w
}
