// Package network is the learned evaluation: a graph neural network that gives,
// for every goal, the chance that the mover nets so much of a graph, and the same
// after cutting each edge. tools/train makes its weights. All that it says is an
// estimate.
//
// Every edge carries a vector. In each round the edges are summed into their
// joints and into one context for the whole graph, and both flow back to them.
package network

import (
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/graph"
	"github.com/dotsboxes/dotsboxes/internal/vector"
)

const rounds = 6

// A single is one row, in the form that the kernels take.
type single = [1]vector.Row

// An Evaluator runs the network on one thread, and keeps its last answer.
type Evaluator struct {
	// The vectors come first, as the kernels are quicker on aligned memory.
	edges, cuts   [game.MaxLines]vector.Row
	messages      vector.Table // from each joint to its edges
	summary       pooled
	value, common single

	// One set of activations serves every round, unless a Learner needs them all.
	rounds  []activations
	weights *Weights
	input   Input
	boxes   int
}

// activations is what one round works out.
type activations struct {
	sums         vector.Table // of each joint's edges
	joints       [game.MaxBoxes]vector.Row
	before, edge [game.MaxLines]vector.Row
	context      pooled
}

// pooled is the sum of all edges, and the hidden layer on it.
type pooled struct{ sum, hidden single }

// NewEvaluator returns an evaluator that reads w, which others may share.
func NewEvaluator(w *Weights) *Evaluator {
	return &Evaluator{weights: w, rounds: make([]activations, 1)}
}

// Evaluate runs the network on a graph.
func (e *Evaluator) Evaluate(l *graph.List) {
	e.input.Set(l)
	e.forward(&e.input)
}

// Input returns the last graph evaluated.
func (e *Evaluator) Input() *Input { return &e.input }

// Value returns the mover's chances.
func (e *Evaluator) Value() Chances { return chancesOf(&e.value[0], e.boxes) }

// Reaches is Value().Reach(goal), without the work for other goals.
func (e *Evaluator) Reaches(goal int) float32 {
	return reach(goal, e.boxes, func(column int) float32 { return sigmoid(e.value[0][column]) })
}

// Cut returns the mover's chances if they cut an edge.
func (e *Evaluator) Cut(edge int) Chances { return chancesOf(&e.cuts[edge], e.boxes) }

// CutReaches is Cut(edge).Reach(goal), without the work for other goals.
func (e *Evaluator) CutReaches(edge, goal int) float32 {
	return reach(goal, e.boxes, func(column int) float32 { return sigmoid(e.cuts[edge][column]) })
}

func (e *Evaluator) forward(in *Input) {
	w, edges := e.weights, e.edges[:len(in.ends)]
	e.boxes = in.boxes
	clear(edges)
	vector.Gather(edges, &w.embedding, in.features, &w.embedding[in.parity])
	for r := range rounds {
		e.round(in, &w.rounds[r], &e.rounds[r%len(e.rounds)])
	}
	e.summary.sum = single{}
	vector.Sum(&e.summary.sum[0], edges)
	e.summary.apply(&w.summary, len(edges))
	w.value.apply(e.value[:], e.summary.hidden[:])
	w.common.apply(e.common[:], e.summary.hidden[:])
	cuts := e.cuts[:len(edges)]
	for i := range cuts {
		cuts[i] = e.common[0]
	}
	vector.MulAdd(cuts, edges, &w.cut)
}

func (e *Evaluator) round(in *Input, w *round, a *activations) {
	edges, hidden, joints := e.edges[:len(in.ends)], a.edge[:len(in.ends)], a.joints[:in.joints]
	if len(e.rounds) > 1 {
		copy(a.before[:], edges)
	}
	clear(a.sums[:in.joints+1])
	a.context.sum = single{}
	vector.Scatter(edges, &a.sums, in.ends, &a.context.sum[0])

	w.joint.apply(joints, a.sums[1:])
	vector.Gate(joints, joints)
	clear(e.messages[:in.joints+1]) // the ground sends none
	vector.MulAdd(e.messages[1:in.joints+1], joints, &w.message)

	a.context.apply(&w.context, len(edges))
	w.broadcast.apply(e.common[:], a.context.hidden[:])

	clear(hidden)
	vector.Gather(hidden, &e.messages, in.ends, &e.common[0])
	vector.MulAdd(hidden, edges, &w.edge)
	vector.Gate(hidden, hidden)
	vector.MulAdd(edges, hidden, &w.residual)
}

func (p *pooled) apply(l *layer, edges int) {
	scale(&p.sum[0], poolScale(edges))
	l.apply(p.hidden[:], p.sum[:])
	vector.Gate(p.hidden[:], p.hidden[:])
}

// poolScale leaves a sum, which can count chains, up to the 60 edges of 5x5.
// Beyond that it makes a mean, so that no board's numbers grow out of range.
func poolScale(edges int) float32 { return 6 / float32(max(edges, 60)) }

func scale(row *vector.Row, by float32) {
	for i := range row {
		row[i] *= by
	}
}

func (l *layer) apply(dst, src []vector.Row) {
	for i := range dst {
		dst[i] = l.bias[0]
	}
	vector.MulAdd(dst, src, &l.matrix)
}
