// Package arena plays matches and tournaments between engines, and gives their statistics.
package arena

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/dotsboxes/dotsboxes/internal/dbi"
	"github.com/dotsboxes/dotsboxes/internal/game"
)

// A Side is one of the two engines of a match.
type Side struct {
	Name     string
	MoveTime time.Duration // for each line, where there is no Clock
	// Clock is the time for a whole game, and Increment is added after each turn.
	// Either both sides have a clock or neither has.
	Clock, Increment time.Duration
	// Open starts the engine: once for each worker, and again after a forfeit.
	Open func(rng *rand.Rand) (*dbi.Client, error)

	readsStart bool
}

// Rules say how a match is played, which is in pairs of games. Both games of a
// pair have the same opening, and the sides change colours, so its luck cancels.
type Rules struct {
	Setup       game.Setup
	Pairs       int
	Opening     int // how many random safe lines begin each game
	Seed        uint64
	Concurrency int           // how many games run at once
	Grace       time.Duration // how far past its MoveTime an engine may go before it forfeits
}

// A Config describes a match.
type Config struct {
	Rules
	Sides [2]Side

	earlier int // how many matches of its tournament come before it
}

// A Round is one game of a match. Arrays are in the order of Config.Sides.
type Round struct {
	Number  int // from 1, through the whole tournament; a pair is an odd number and the next
	Game    *game.Game
	Colours [2]game.Colour
	Slowest [2]time.Duration
	Left    [2]time.Duration // on the clocks
	Forfeit *Forfeit

	opening int
}

// A Forfeit is a game lost by a crash, a hang, an illegal line or the clock.
type Forfeit struct {
	Side  int
	Cause error
}

// Outcome returns who won, on the board or by a forfeit.
func (r Round) Outcome() game.Outcome {
	if r.Forfeit != nil {
		return game.WinFor(r.Colours[r.Forfeit.Side].Other())
	}
	return r.Game.Position().Outcome()
}

// play plays the match and reports each game as it ends, one call at a time. On
// an error, its own or report's, the tally holds the games so far.
func (c Config) play(ctx context.Context, report func(Round, *Tally) error) (*Tally, error) {
	var mutex sync.Mutex
	var tally Tally
	count := func(pair []Round) error {
		mutex.Lock()
		defer mutex.Unlock()
		tally.add(pair)
		return report(pair[len(pair)-1], &tally)
	}
	group, ctx := errgroup.WithContext(ctx)
	for first := range min(c.Concurrency, c.Pairs) {
		w := worker{Config: c, rng: rand.New(rand.NewPCG(^c.Seed, uint64(c.earlier)<<32|uint64(first)))}
		group.Go(func() error { return w.run(ctx, first, count) })
	}
	return &tally, group.Wait()
}

// opening plays random safe lines, as many as were asked for or as there are.
func (c Config) opening(pair int) (*game.Game, error) {
	rng := rand.New(rand.NewPCG(c.Seed, uint64(pair)))
	g, err := game.New(c.Setup)
	for err == nil && len(g.Moves()) < c.Opening {
		safe := g.Position().SafeLines()
		if len(safe) == 0 {
			break
		}
		err = g.Play(safe[rng.IntN(len(safe))])
	}
	return g, err
}
