package main

import (
	"math/rand/v2"
	"sync"

	"github.com/dotsboxes/dotsboxes/internal/network"
)

const (
	batch      = 512 // examples a step
	reuse      = 6   // times that an example is learnt from, on average
	roundSteps = 16  // between two bouts of self-play
	mostKept   = 400_000
)

// A trainer takes turns at self-play and at learning. Each thread has a fixed
// share of both, so a run depends on its seed and not on timing.
type trainer struct {
	*state
	steps    int
	workers  []*worker
	examples []network.Example // oldest first
	made     int
}

type worker struct {
	*actor
	learner      *network.Learner
	fresh        []network.Example
	squaredError float64
}

func newTrainer(s *state, seed uint64, steps, threads int) *trainer {
	t := &trainer{state: s, steps: steps}
	for i := range threads {
		rng := rand.New(rand.NewPCG(seed, uint64(1+i+s.step<<16)))
		t.workers = append(t.workers, &worker{actor: newActor(&s.average, rng), learner: network.NewLearner(&s.weights)})
	}
	return t
}

func (t *trainer) everyWorker(f func(i int, w *worker)) {
	var group sync.WaitGroup
	for i, w := range t.workers {
		group.Go(func() { f(i, w) })
	}
	group.Wait()
}

// round plays, learns for some steps, and returns the mean squared error of the values.
func (t *trainer) round() (squaredError float64) {
	steps := min(roundSteps, t.steps-t.step)
	// A run that resumes must first have enough examples not to learn them by heart.
	t.play(max(steps*batch/reuse, min(t.step*batch/reuse/8, mostKept/8)-len(t.examples)))
	for range steps {
		t.learn()
	}
	for _, w := range t.workers {
		squaredError, w.squaredError = squaredError+w.squaredError, 0
	}
	return squaredError / float64(batch*steps)
}

func (t *trainer) play(examples int) {
	t.everyWorker(func(_ int, w *worker) {
		for w.fresh = w.fresh[:0]; len(w.fresh)*len(t.workers) < examples; {
			w.fresh = w.play(w.fresh, t.topComplexity())
		}
	})
	for _, w := range t.workers {
		t.examples, t.made = append(t.examples, w.fresh...), t.made+len(w.fresh)
	}
	t.examples = t.examples[max(len(t.examples)-t.window(), 0):]
}

// topComplexity starts just above the solver's labels, and grows as they spread
// upwards: slowly as far as the empty 5x5, and then faster.
func (t *trainer) topComplexity() int { return exactUpTo + 12 + t.step/400 + max(t.step-14_000, 0)/200 }

// window is how many examples to keep. Early labels are soon out of date, so a young run keeps few.
func (t *trainer) window() int { return min(max(t.step/8, 4*roundSteps)*batch/reuse, mostKept) }

func (t *trainer) learn() {
	gradients := make([][]network.Block, len(t.workers))
	t.everyWorker(func(i int, w *worker) {
		w.learner.Reset()
		for k := i; k < batch; k += len(t.workers) {
			w.squaredError += float64(w.learner.Learn(&t.examples[w.rng.IntN(len(t.examples))]))
		}
		gradients[i] = w.learner.Gradient.Blocks()
	})
	blocks := t.blocks()
	t.everyWorker(func(i int, _ *worker) {
		// In runs, as matrices and biases alternate.
		for k := i * len(blocks) / len(t.workers); k < (i+1)*len(blocks)/len(t.workers); k++ {
			blocks[k].update(sumGradients(gradients, k), t.step, rateAt(t.step, t.steps))
		}
	})
	t.step++
}
