// Package arena plays matches between two engines and gives their statistics.
package arena

import (
	"context"
	"fmt"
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
	MoveTime time.Duration // for each line
	// Open starts the engine: once for each table, and again after a forfeit.
	Open func(rng *rand.Rand) (*dbi.Client, error)
}

// A Match is played in pairs of games. Both games of a pair have the same
// opening, and the sides change colours, so the luck of the opening cancels.
type Match struct {
	Sides   [2]Side
	Setup   game.Setup
	Pairs   int
	Opening int // how many random safe lines begin each game
	Seed    uint64
	Tables  int           // how many games run at once
	Grace   time.Duration // how far past its time an engine may go before it forfeits
}

// An Outcome is one game of a match. Arrays are in the order of Match.Sides.
type Outcome struct {
	Number  int // from 1; a pair is an odd number and the next
	Game    *game.Game
	Colours [2]game.Colour
	Slowest [2]time.Duration
	Forfeit *Forfeit
}

// A Forfeit is a game lost by a crash, a hang or an illegal line.
type Forfeit struct {
	Side  int
	Cause error
}

// Winner returns the colour that won, or Nobody for a tie.
func (o Outcome) Winner() game.Colour {
	if o.Forfeit != nil {
		return o.Colours[o.Forfeit.Side].Other()
	}
	return o.Game.Position().Leader()
}

// Play plays the match and reports each game as it ends, one call at a time. On
// an error, its own or report's, the tally holds the games so far.
func (m Match) Play(ctx context.Context, report func(Outcome, *Tally) error) (*Tally, error) {
	var (
		mutex sync.Mutex
		tally Tally
	)
	count := func(o Outcome) error {
		mutex.Lock()
		defer mutex.Unlock()
		tally.add(o)
		return report(o, &tally)
	}
	group, ctx := errgroup.WithContext(ctx)
	for first := range min(m.Tables, m.Pairs) {
		group.Go(func() error { return m.playTable(ctx, first, count) })
	}
	return &tally, group.Wait()
}

// playTable plays a fixed share of the pairs, so that a seed repeats a match.
func (m Match) playTable(ctx context.Context, first int, count func(Outcome) error) error {
	t := table{Match: m, rng: rand.New(rand.NewPCG(^m.Seed, uint64(first)))}
	defer t.close()
	for side, s := range m.Sides {
		if err := t.open(ctx, side); err != nil {
			return cause(ctx, fmt.Errorf("%s: %w", s.Name, err))
		}
	}
	for pair := first; pair < m.Pairs; pair += m.Tables {
		opening, err := m.opening(pair)
		if err != nil {
			return err
		}
		for i, colour := range []game.Colour{game.Blue, game.Red} {
			o := Outcome{Number: 2*pair + i + 1, Game: opening.Clone(), Colours: [2]game.Colour{colour, colour.Other()}}
			t.play(ctx, &o)
			if err := ctx.Err(); err != nil {
				return err // an interrupted game is nobody's forfeit
			}
			if err := count(o); err != nil {
				return err
			}
		}
	}
	return nil
}

// cause prefers the end of ctx to the error that it led to.
func cause(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return err
}

// opening plays random safe lines, as many as were asked for or as there are.
func (m Match) opening(pair int) (*game.Game, error) {
	rng := rand.New(rand.NewPCG(m.Seed, uint64(pair)))
	g, err := game.New(m.Setup)
	for err == nil && len(g.Moves()) < m.Opening {
		safe := g.Position().SafeLines()
		if len(safe) == 0 {
			break
		}
		err = g.Play(safe[rng.IntN(len(safe))])
	}
	return g, err
}
