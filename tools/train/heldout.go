package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/graph"
	"github.com/dotsboxes/dotsboxes/internal/network"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// heldOutComplexity is far beyond what the solver labels for training.
const heldOutComplexity = 26

// A heldOut is positions with exact values, from random numbers that no actor uses.
type heldOut struct {
	prover    *solve.Prover
	positions []*game.Position
	values    map[game.Position]int // of those, and after the lines that have been chosen
}

func newHeldOut(n int) *heldOut {
	h := &heldOut{prover: solve.New(solve.NewTable(64), 1).Provers()[0], values: map[game.Position]int{}}
	rng := rand.New(rand.NewPCG(0, 1<<63))
	for len(h.positions) < n {
		var l graph.BoardList
		p := randomStart(rng)
		if drawSafely(rng, p, &l, heldOutComplexity); l.Complexity() <= heldOutComplexity && l.Complexity() > heldOutComplexity-4 {
			h.positions = append(h.positions, p)
		}
	}
	return h
}

func (h *heldOut) value(p *game.Position) int {
	if _, known := h.values[*p]; !known {
		h.values[*p], _ = exactValue(h.prover, p) // they are all small enough
	}
	return h.values[*p]
}

// An accuracy is the network's alone, with no search.
type accuracy struct {
	brier     float64 // of the chance of winning
	marginOff float64 // in boxes, on average
	bestCuts  float64 // the share of its first choices that lose no box
}

func (h *heldOut) measure(w *network.Weights) (a accuracy) {
	e, share := network.NewEvaluator(w), 1/float64(len(h.positions))
	for _, p := range h.positions {
		var l graph.BoardList
		l.Read(p)
		e.Evaluate(&l.List)
		said, truth, merits := e.Value(), network.Certain(l.Boxes(), h.value(p)), meritsOf(e, &l.List)
		miss := float64(said.Reach(1) - truth.Reach(1))
		a.brier += share * miss * miss
		a.marginOff += share * max(said.Mean()-truth.Mean(), truth.Mean()-said.Mean())
		if -h.value(p.After(l.Cuts[slices.Index(merits, slices.Max(merits))])) == h.value(p) {
			a.bestCuts += share
		}
	}
	return a
}

func (a accuracy) String() string {
	return fmt.Sprintf("Brier %.4f, margin off by %.3f, best cut %.1f%%", a.brier, a.marginOff, 100*a.bestCuts)
}
