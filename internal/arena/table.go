package arena

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/dbi"
)

// readyTime is how long an engine has to start, or to clear its memory, before
// the grace.
const readyTime = 10 * time.Second

// A table is where one game at a time is played, by its own two engines.
type table struct {
	Match
	rng     *rand.Rand
	engines [2]*dbi.Client // nil after a forfeit
}

func (t *table) open(ctx context.Context, side int) (err error) {
	if t.engines[side], err = t.Sides[side].Open(rand.New(rand.NewPCG(t.rng.Uint64(), 0))); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, readyTime+t.Grace)
	defer cancel()
	return t.engines[side].Greet(ctx)
}

func (t *table) dismiss(side int) {
	if t.engines[side] != nil {
		t.engines[side].Close()
		t.engines[side] = nil
	}
}

func (t *table) close() {
	for side := range t.engines {
		t.dismiss(side)
	}
}

// play finishes the outcome's game, or finds who forfeits it.
func (t *table) play(ctx context.Context, o *Outcome) {
	var side int
	var err error
	for next := 0; err == nil && next < len(t.engines); next++ {
		side, err = next, t.prepare(ctx, next)
	}
	for err == nil && !o.Game.Position().Over() {
		side = slices.Index(o.Colours[:], o.Game.Position().Turn())
		err = t.move(ctx, side, o)
	}
	if err != nil {
		o.Forfeit = &Forfeit{side, err}
		t.dismiss(side)
	}
}

func (t *table) prepare(ctx context.Context, side int) error {
	if t.engines[side] == nil {
		if err := t.open(ctx, side); err != nil {
			return err
		}
	}
	ctx, cancel := context.WithTimeout(ctx, readyTime+t.Grace)
	defer cancel()
	return t.engines[side].NewGame(ctx)
}

func (t *table) move(ctx context.Context, side int, o *Outcome) error {
	movetime, began := t.Sides[side].MoveTime, time.Now()
	ctx, cancel := context.WithTimeout(ctx, movetime+t.Grace)
	defer cancel()
	line, err := t.engines[side].Move(ctx, o.Game, movetime)
	o.Slowest[side] = max(o.Slowest[side], time.Since(began))
	if err != nil {
		return err
	}
	return o.Game.Play(line)
}
