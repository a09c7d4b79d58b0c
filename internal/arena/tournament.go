package arena

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// A Tournament is a match between each two of its sides, all on the same openings.
type Tournament struct {
	Rules
	Sides []Side
}

// Match returns the match between two of the sides.
func (t Tournament) Match(first, second int) Config {
	return Config{Rules: t.Rules, Sides: [2]Side{t.Sides[first], t.Sides[second]}}
}

// Play plays the matches one after another, and reports each game as it ends, one
// call at a time. On an error, its own or report's, the table holds the games so far.
func (t Tournament) Play(ctx context.Context, report func(Config, Round, *Tally) error) (Table, error) {
	table := Table{Sides: len(t.Sides)}
	if t.Sides = slices.Clone(t.Sides); len(t.Sides) > 2 || t.Setup.Start != game.American {
		for i := range t.Sides {
			if err := t.audition(ctx, &t.Sides[i]); err != nil {
				return table, cmp.Or(ctx.Err(), fmt.Errorf("%s: %w", t.Sides[i].Name, err))
			}
		}
	}
	for first := range t.Sides {
		for second := first + 1; second < len(t.Sides); second++ {
			m := t.Match(first, second)
			if m.earlier = len(table.Matches); m.earlier > 0 {
				runtime.GC() // the last match's search tables, before more are made
			}
			tally, err := m.play(ctx, func(r Round, tally *Tally) error { return report(m, r, tally) })
			if tally.Games() > 0 {
				table.Matches = append(table.Matches, Match{[2]int{first, second}, tally})
			}
			if err != nil {
				return table, err
			}
		}
	}
	return table, nil
}

// audition checks that a side starts, before hours go on others' matches, and finds
// whether it reads the start by its name. The engine that is tested plays no game.
func (t Tournament) audition(ctx context.Context, s *Side) error {
	engine, err := s.Open(rand.New(rand.NewPCG(t.Seed, 0)))
	if err != nil {
		return err
	}
	defer engine.Close()
	ready := readyTime + t.Grace
	if err := engine.Greet(ctx, ready); err != nil {
		return err
	}
	// It is asked to be quick, but waited for, as it may not heed movetime.
	patience := min(cmp.Or(s.Clock, s.MoveTime), readyTime)
	movetime := min(patience, 100*time.Millisecond)
	s.readsStart = engine.TestStart(ctx, t.Setup, movetime, patience-movetime+t.Grace, ready)
	return nil
}
