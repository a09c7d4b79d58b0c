package network

import (
	"math"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/vector"
)

// An Example is a graph, and what the network should say of it.
type Example struct {
	Input Input
	Value Target
	Cuts  []Target // of some of its edges
}

// A Target is Chances in a byte a column, as a trainer holds many.
type Target struct {
	edge    uint16
	columns [vector.Width]uint8
}

// Target packs the chances of cutting an edge, or with any edge those of the graph.
func (c *Chances) Target(edge int) Target {
	t := Target{edge: uint16(edge)}
	for i, chance := range c.columns {
		t.columns[i] = uint8(math.MaxUint8*chance + 0.5)
	}
	return t
}

// Importance weighs a goal. Those near a level game decide most games.
func Importance(goal int) float32 { return 1 / (1 + float32((goal-1)*(goal-1))/20) }

// cutWeight is the weight of one cut in the loss, beside that of the value.
const cutWeight = 0.25

// A Learner works out gradients by backpropagation, on one thread.
type Learner struct {
	// The derivatives of the loss, by the activations of the same names.
	edges, hidden, cuts [game.MaxLines]vector.Row
	joints              [game.MaxBoxes]vector.Row
	messages, sums      vector.Table
	pool                pooled
	value, common       single

	// Gradient is the sum for all examples since it was cleared.
	Gradient   *Weights
	transposed *Weights
	e          *Evaluator
}

// NewLearner returns a learner of w.
func NewLearner(w *Weights) *Learner {
	l := &Learner{Gradient: new(Weights), transposed: new(Weights), e: &Evaluator{weights: w, rounds: make([]activations, rounds)}}
	l.Reset()
	return l
}

// Reset clears the gradient, and takes note of any change to the weights.
func (l *Learner) Reset() {
	*l.Gradient = Weights{}
	transposed := l.transposed.Blocks()
	for i, b := range l.e.weights.Blocks() {
		if len(b.Rows) != vector.Width {
			continue
		}
		for r := range b.Rows {
			for c, x := range &b.Rows[r] {
				transposed[i].Rows[c][r] = x
			}
		}
	}
}

// Learn adds an example's gradient. The loss is the cross-entropy of every column
// that has a target, weighted by Importance. It returns the value's squared error,
// weighted alike.
func (l *Learner) Learn(x *Example) (squaredError float32) {
	e, in, g, t := l.e, &x.Input, l.Gradient, l.transposed
	e.forward(in)
	edges, cuts := l.edges[:len(in.ends)], l.cuts[:len(in.ends)]
	clear(cuts)
	l.value, l.common, l.pool = single{}, single{}, pooled{}
	squaredError = x.Value.derive(&l.value[0], &e.value[0], in.boxes, 1)
	for i := range x.Cuts {
		edge := x.Cuts[i].edge
		x.Cuts[i].derive(&cuts[edge], &e.cuts[edge], in.boxes, cutWeight)
	}
	clear(edges)
	back(edges, cuts, e.edges[:], &g.cut, &t.cut)
	vector.Sum(&l.common[0], cuts)
	backLayer(l.pool.hidden[:], l.value[:], e.summary.hidden[:], &g.value, &t.value)
	backLayer(l.pool.hidden[:], l.common[:], e.summary.hidden[:], &g.common, &t.common)
	clear(l.sums[:in.joints+1])
	l.backPool(in, &e.summary, &g.summary, &t.summary)
	for r := rounds - 1; r >= 0; r-- {
		l.backRound(in, &e.rounds[r], &g.rounds[r], &t.rounds[r])
	}
	vector.Scatter(edges, &g.embedding, in.features, &g.embedding[in.parity])
	return squaredError
}

func (t *Target) derive(d, logits *vector.Row, boxes int, weight float32) (squaredError float32) {
	for c, to := open(boxes); c < to; c++ {
		miss, importance := sigmoid(logits[c])-float32(t.columns[c])/math.MaxUint8, Importance(goalOf(c, boxes))
		d[c] = weight * importance * miss
		squaredError += importance * miss * miss
	}
	return squaredError
}

// backRound undoes Evaluator.round, from its last step to its first.
func (l *Learner) backRound(in *Input, a *activations, g, t *round) {
	edges, hidden, joints := l.edges[:len(in.ends)], l.hidden[:len(in.ends)], l.joints[:in.joints]
	clear(hidden)
	back(hidden, edges, a.edge[:], &g.residual, &t.residual)
	vector.Gate(hidden, a.edge[:])
	back(edges, hidden, a.before[:], &g.edge, &t.edge)
	clear(l.messages[:in.joints+1])
	l.common, l.pool = single{}, pooled{}
	vector.Scatter(hidden, &l.messages, in.ends, &l.common[0])

	backLayer(l.pool.hidden[:], l.common[:], a.context.hidden[:], &g.broadcast, &t.broadcast)

	clear(joints)
	back(joints, l.messages[1:in.joints+1], a.joints[:], &g.message, &t.message)
	vector.Gate(joints, a.joints[:])
	clear(l.sums[:in.joints+1])
	backLayer(l.sums[1:in.joints+1], joints, a.sums[1:], &g.joint, &t.joint)
	l.backPool(in, &a.context, &g.context, &t.context)
}

// backPool passes the derivatives of the context and of the joints' sums to the edges.
func (l *Learner) backPool(in *Input, a *pooled, g, t *layer) {
	vector.Gate(l.pool.hidden[:], a.hidden[:])
	backLayer(l.pool.sum[:], l.pool.hidden[:], a.sum[:], g, t)
	scale(&l.pool.sum[0], poolScale(len(in.ends)))
	vector.Gather(l.edges[:len(in.ends)], &l.sums, in.ends, &l.pool.sum[0])
}

// back takes the derivative of a product, out, to its input and its matrix.
func back(in, out, input []vector.Row, gradient, transposed *vector.Matrix) {
	vector.OuterAdd(gradient, input[:len(out)], out)
	vector.MulAdd(in, out, transposed)
}

func backLayer(in, out, input []vector.Row, g, t *layer) {
	back(in, out, input, &g.matrix, &t.matrix)
	vector.Sum(&g.bias[0], out)
}
