package arena

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/dbi"
	"github.com/dotsboxes/dotsboxes/internal/game"
)

// readyTime is how long an engine has to start, or to clear its memory, before
// the grace.
const readyTime = 10 * time.Second

var errOutOfTime = errors.New("ran out of time")

// A worker plays one game at a time, with its own two engines.
type worker struct {
	Config
	rng     *rand.Rand
	engines [2]*dbi.Client // nil after a forfeit
}

// run plays a fixed share of the pairs, so that a seed repeats a match. After
// each game it reports the pair so far.
func (w *worker) run(ctx context.Context, first int, report func(pair []Round) error) error {
	for side, s := range w.Sides {
		defer w.dismiss(side)
		if err := w.open(ctx, side); err != nil {
			return cmp.Or(ctx.Err(), fmt.Errorf("%s: %w", s.Name, err))
		}
	}
	for n := first; n < w.Pairs; n += w.Concurrency {
		opening, err := w.opening(n)
		if err != nil {
			return err
		}
		var pair []Round
		for i, colour := range []game.Colour{game.Blue, game.Red} {
			pair = append(pair, Round{
				Number: 2*(w.earlier*w.Pairs+n) + i + 1, Game: opening.Clone(), Colours: [2]game.Colour{colour, colour.Other()},
				Left: [2]time.Duration{w.Sides[0].Clock, w.Sides[1].Clock}, opening: n,
			})
			w.play(ctx, &pair[i])
			if err := ctx.Err(); err != nil {
				return err // an interrupted game is nobody's forfeit
			}
			if err := report(pair); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *worker) open(ctx context.Context, side int) (err error) {
	if w.engines[side], err = w.Sides[side].Open(rand.New(rand.NewPCG(w.rng.Uint64(), 0))); err != nil {
		return err
	}
	if w.Sides[side].readsStart {
		w.engines[side].ReadsStart = true
	}
	return w.engines[side].Greet(ctx, readyTime+w.Grace)
}

func (w *worker) dismiss(side int) {
	if w.engines[side] != nil {
		w.engines[side].Close()
		w.engines[side] = nil
	}
}

// play finishes the round's game, or finds who forfeits it.
func (w *worker) play(ctx context.Context, r *Round) {
	var side int
	var err error
	for next := 0; err == nil && next < len(w.engines); next++ {
		side, err = next, w.prepare(ctx, next)
	}
	for err == nil && !r.Game.Position().Over() {
		side = slices.Index(r.Colours[:], r.Game.Position().Turn())
		err = w.move(ctx, r, side)
	}
	if err != nil {
		r.Forfeit = &Forfeit{side, err}
		w.dismiss(side)
	}
}

// move has a side draw one line, and keeps its time.
func (w *worker) move(ctx context.Context, r *Round, side int) (err error) {
	s, engine, began := w.Sides[side], w.engines[side], time.Now()
	var line game.Line
	if s.Clock == 0 {
		line, err = engine.Choose(ctx, r.Game, s.MoveTime, w.Grace)
	} else {
		line, err = engine.ChooseOnClock(ctx, r.Game, dbi.Clock{Time: r.Left[side], Opponent: r.Left[1-side], Increment: s.Increment})
	}
	took := time.Since(began)
	r.Slowest[side] = max(r.Slowest[side], took)
	if r.Left[side] = max(0, r.Left[side]-took); s.Clock > 0 && r.Left[side] == 0 {
		return errOutOfTime
	}
	if err != nil {
		return err
	}
	if s.Clock > 0 && !r.Game.Position().Captures(line) {
		r.Left[side] += s.Increment
	}
	return r.Game.Play(line)
}

func (w *worker) prepare(ctx context.Context, side int) error {
	if w.engines[side] == nil {
		if err := w.open(ctx, side); err != nil {
			return err
		}
	}
	return w.engines[side].NewGame(ctx, readyTime+w.Grace)
}
