package mcts

import (
	"context"
	"math"
	"math/rand/v2"
	"sync"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/graph"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// An Estimate is a guess at where a line leads, for the player who draws it.
type Estimate struct {
	Chance float64 // of winning, from 0 to 1; a tie counts half
	Score  float64 // the final margin
}

// A flatSearch solves larger leaves as it goes, and gives them more weight.
const (
	firstLeaf     = 6
	roundsPerLeaf = 12
	weightPerLeaf = 1.5
)

// Evaluate estimates some free lines by flat Monte Carlo, until ctx ends, which
// it must. It returns sooner if the playouts have become exact. Every line gets
// at least one playout.
func Evaluate(ctx context.Context, solver *solve.Solver, p *game.Position, lines []game.Line, rng *rand.Rand) map[game.Line]Estimate {
	f := flatSearch{p: p}
	for _, q := range distinct(p, lines) {
		f.tallies = append(f.tallies, tally{successor: q})
	}
	onEveryThread(ctx, solver, rng, f.work)
	estimates := map[game.Line]Estimate{}
	for _, t := range f.tallies {
		for _, l := range t.lines {
			estimates[l] = Estimate{t.wins / t.weight, t.scores / t.weight}
		}
	}
	return estimates
}

type flatSearch struct {
	p       *game.Position
	mu      sync.Mutex
	tallies []tally
	started int // playouts, dealt to the tallies in turn
}

type tally struct {
	*successor
	wins, scores, weight float64
	exact                bool
}

func (f *flatSearch) work(w *worker) {
	for {
		t, leaf, first := f.next()
		if t == nil || !first && solve.Expired(w.ctx) != nil {
			return
		}
		if first {
			leaf = 0 // which needs no search, and so cannot run out of time
		}
		if score, ok := f.playOut(w, t.successor, leaf); ok {
			f.add(t, score, leaf)
		}
	}
}

func (f *flatSearch) next() (t *tally, leaf int, first bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for range f.tallies {
		round := f.started / len(f.tallies)
		t = &f.tallies[f.started%len(f.tallies)]
		if f.started++; !t.exact {
			return t, firstLeaf + round/roundsPerLeaf, round == 0
		}
	}
	return nil, 0, false
}

func (f *flatSearch) add(t *tally, score, leaf int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if t.exact {
		return
	}
	weight := math.Pow(weightPerLeaf, float64(leaf))
	if t.exact = t.fits && t.graph.Complexity() <= leaf; t.exact {
		t.wins, t.scores, t.weight = 0, 0, 0
	}
	t.weight += weight
	t.scores += weight * float64(score)
	t.wins += weight * float64(1+min(max(score, -1), 1)) / 2
}

// playOut samples the final margin of the player who draws the successor's line.
func (f *flatSearch) playOut(w *worker, q *successor, leaf int) (score int, ok bool) {
	if !q.fits {
		q = playUntilFits(f.p.After(q.lines[0]), f.p.Turn(), w.rng)
	}
	g := q.graph
	value, ok := w.value(&g, leaf)
	return q.score(value), ok
}

// playUntilFits plays on at random, safely where it can, until the position fits a graph.
func playUntilFits(p *game.Position, player game.Colour, rng *rand.Rand) *successor {
	lines := p.FreeLines()
	rng.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
	p.TakeAll()
	for _, l := range lines {
		if !p.Drawn(l) && p.Safe(l) {
			p.Play(l)
		}
	}
	for _, l := range lines {
		if _, _, fits := graph.Reduce(p); fits {
			break
		}
		if !p.Drawn(l) {
			p.Play(l)
			p.TakeAll()
		}
	}
	return successorOf(p, player)
}
