package main

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/graph"
	"github.com/dotsboxes/dotsboxes/internal/network"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

const (
	exactUpTo   = 18  // the complexity up to which a label is the solver's
	bestCuts    = 4   // labelled in each position: those that the network likes best,
	otherCuts   = 3   // and some at random
	longestRun  = 20  // positions labelled in one game, so that a large board does not flood a batch
	followShare = 0.7 // of a played cut's label that comes from the rest of the game
)

// An actor makes examples on one thread, by looking one cut ahead of the network.
type actor struct {
	rng         *rand.Rand
	evaluator   *network.Evaluator
	prover      *solve.Prover
	list, child graph.BoardList
}

func newActor(w *network.Weights, rng *rand.Rand) *actor {
	return &actor{rng: rng, evaluator: network.NewEvaluator(w), prover: solve.New(solve.NewTable(8), 1).Provers()[0]}
}

// A label is what is known of one cut.
type label struct {
	edge    int
	offer   graph.Offer
	rest    game.Position
	chances network.Chances
	exact   bool
}

// A step is a position of a game, with the cut that was played first among its labels.
type step struct {
	input  network.Input
	boxes  int
	labels []label
}

// play appends the examples of one game, in positions of up to the given complexity.
func (a *actor) play(examples []network.Example, top int) []network.Example {
	p := randomStart(a.rng)
	a.open(p, top)
	var steps []step
	toTheEnd := a.rng.IntN(25) == 0 // seldom, as a search leaves small graphs to the solver
	for len(steps) < longestRun && !p.Over() {
		s := a.label(p)
		steps = append(steps, s)
		if s.labels[0].exact && !toTheEnd {
			break
		}
		*p = s.labels[0].rest
		a.list.Read(p)
	}
	// From the end backwards, so that what a game found out reaches its earlier cuts.
	var next network.Chances
	for i, s := range slices.Backward(steps) {
		if played := &s.labels[0]; i < len(steps)-1 && !played.exact {
			followed := next.Offering(played.offer)
			played.chances = network.ChancesBy(s.boxes, func(goal int) float32 {
				return followShare*followed.Reach(goal) + (1-followShare)*played.chances.Reach(goal)
			})
		}
		next = s.best()
		x := network.Example{Input: s.input, Value: next.Target(0), Cuts: make([]network.Target, len(s.labels))}
		for k := range s.labels {
			x.Cuts[k] = s.labels[k].chances.Target(s.labels[k].edge)
		}
		examples = append(examples, x)
	}
	return examples
}

// open plays up to the first position to label: at random, as people may, and
// in half of the games on from there as the network would.
func (a *actor) open(p *game.Position, top int) {
	a.list.Read(p)
	whole := a.list.Complexity()
	least := min(exactUpTo+4, whole/2)
	from := min(least+a.rng.IntN(min(top, whole)+10-least), top, whole)
	random := from
	if a.rng.IntN(2) == 0 {
		random += a.rng.IntN(min(top, whole, from+60) - from + 1)
	}
	drawSafely(a.rng, p, &a.list, random)
	for a.list.Complexity() > from && a.list.Joints > 0 {
		a.evaluator.Evaluate(&a.list.List)
		p.Play(a.list.Cuts[a.pick(a.merits())])
		p.TakeAll()
		a.list.Read(p)
	}
}

// label values some of the cuts of p, which a.list holds.
func (a *actor) label(p *game.Position) step {
	a.evaluator.Evaluate(&a.list.List)
	s := step{input: a.evaluator.Input().Clone(), boxes: a.list.Boxes()}
	var merits []float64
	for _, edge := range a.candidates(a.merits()) {
		offer, rest := graph.OfferIn(p.After(a.list.Cuts[edge]))
		value, exact := a.value(&rest)
		l := label{edge, offer.Offer, rest, value.Offering(offer.Offer), exact}
		s.labels, merits = append(s.labels, l), append(merits, merit(&l.chances, s.boxes))
	}
	played := a.pick(merits)
	s.labels[0], s.labels[played] = s.labels[played], s.labels[0]
	return s
}

func (a *actor) value(p *game.Position) (c network.Chances, exact bool) {
	if a.child.Read(p); a.child.Complexity() <= exactUpTo {
		if value, ok := exactValue(a.prover, p); ok {
			return network.Certain(a.child.Boxes(), value), true
		}
	}
	a.evaluator.Evaluate(&a.child.List)
	return a.evaluator.Value(), false
}

// exactValue returns what the mover nets from here on.
func exactValue(prover *solve.Prover, p *game.Position) (value int, ok bool) {
	g, offer, ok := graph.Reduce(p)
	if ok {
		value, ok = prover.Value(context.Background(), &g)
	}
	return offer.Worth(value), ok
}

// merits ranks the cuts of the graph last evaluated.
func (a *actor) merits() []float64 { return meritsOf(a.evaluator, &a.list.List) }

func meritsOf(e *network.Evaluator, l *graph.List) []float64 {
	merits, boxes := make([]float64, len(l.Edges)), l.Boxes()
	for edge := range merits {
		merits[edge] = meritBy(boxes, func(goal int) float32 { return e.CutReaches(edge, goal) })
	}
	return merits
}

func merit(c *network.Chances, boxes int) float64 { return meritBy(boxes, c.Reach) }

// meritBy sums the chances of the goals that matter, by their importance.
func meritBy(boxes int, reach func(goal int) float32) (sum float64) {
	span := min(boxes, boxes/4+4)
	for goal := 2 - span - (span^boxes)&1; goal <= span+1; goal += 2 {
		sum += float64(network.Importance(goal) * reach(goal))
	}
	return sum
}

// candidates chooses the cuts to label. Mirror images have one merit, and count once.
func (a *actor) candidates(merits []float64) []int {
	edges := a.rng.Perm(len(merits))
	slices.SortStableFunc(edges, func(x, y int) int { return cmp.Compare(merits[y], merits[x]) })
	edges = slices.CompactFunc(edges, func(x, y int) bool { return math.Abs(merits[x]-merits[y]) < 1e-6 })
	for i := bestCuts; i < min(len(edges), bestCuts+otherCuts); i++ {
		// Skewed to the better ones, among which an overlooked win is likelier.
		k := i + int(float64(len(edges)-i)*math.Pow(a.rng.Float64(), 1.5))
		edges[i], edges[k] = edges[k], edges[i]
	}
	return edges[:min(len(edges), bestCuts+otherCuts)]
}

// pick samples from the softmax of the merits, now and then at a high temperature.
func (a *actor) pick(merits []float64) (best int) {
	temperature, most := 0.03, math.Inf(-1)
	if a.rng.IntN(10) == 0 {
		temperature = 0.3
	}
	for i, m := range merits {
		if m -= temperature * math.Log(a.rng.ExpFloat64()); m > most {
			best, most = i, m
		}
	}
	return best
}

// best returns the chances of a player who may choose a cut for each goal.
func (s *step) best() network.Chances {
	return network.ChancesBy(s.boxes, func(goal int) (most float32) {
		for i := range s.labels {
			most = max(most, s.labels[i].chances.Reach(goal))
		}
		return most
	})
}
