package mcts

import (
	"context"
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

// A survey solves larger leaves as it goes, and trusts them more.
const (
	firstLeaf     = 6
	roundsPerLeaf = 12
	trustPerLeaf  = 1.5
)

// Survey estimates some free lines by playouts, until ctx ends, which it must.
// It returns sooner if the playouts have become exact. Every line gets at least
// one playout.
func Survey(ctx context.Context, solver *solve.Solver, p *game.Position, lines []game.Line, rng *rand.Rand) map[game.Line]Estimate {
	v := survey{p: p}
	for _, twins := range distinct(p, lines) {
		v.tallies = append(v.tallies, tally{sequel: twins})
	}
	onEveryThread(ctx, solver, rng, v.work)
	estimates := map[game.Line]Estimate{}
	for _, t := range v.tallies {
		for _, l := range t.lines {
			estimates[l] = Estimate{t.wins / t.weight, t.scores / t.weight}
		}
	}
	return estimates
}

type survey struct {
	p       *game.Position
	mu      sync.Mutex
	tallies []tally
	started int // playouts, dealt to the tallies in turn
}

type tally struct {
	*sequel
	wins, scores, weight float64
	exact                bool
}

func (v *survey) work(s *sampler) {
	for {
		t, leaf, first := v.next()
		if t == nil || !first && solve.Expired(s.ctx) != nil {
			return
		}
		if first {
			leaf = 0 // which needs no search, and so cannot run out of time
		}
		if score, ok := v.playOut(s, t.sequel, leaf); ok {
			v.add(t, score, leaf)
		}
	}
}

func (v *survey) next() (t *tally, leaf int, first bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	for range v.tallies {
		round := v.started / len(v.tallies)
		t = &v.tallies[v.started%len(v.tallies)]
		if v.started++; !t.exact {
			return t, firstLeaf + round/roundsPerLeaf, round == 0
		}
	}
	return nil, 0, false
}

func (v *survey) add(t *tally, score, leaf int) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if t.exact {
		return
	}
	weight := 1.0
	for range leaf {
		weight *= trustPerLeaf
	}
	if t.exact = t.fits && t.graph.Tangle() <= leaf; t.exact {
		t.wins, t.scores, t.weight = 0, 0, 0
	}
	t.weight += weight
	t.scores += weight * float64(score)
	t.wins += weight * float64(1+min(max(score, -1), 1)) / 2
}

// playOut samples the final margin of the player who draws the sequel's line.
func (v *survey) playOut(s *sampler, q *sequel, leaf int) (score int, ok bool) {
	if !q.fits {
		q = thinOut(v.p.After(q.lines[0]), v.p.Turn(), s.rng)
	}
	g := q.graph
	value, ok := s.value(&g, leaf)
	return q.score(value), ok
}

// thinOut plays on at random, safely where it can, until the position fits a graph.
func thinOut(p *game.Position, player game.Colour, rng *rand.Rand) *sequel {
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
	return sequelOf(p, player)
}
