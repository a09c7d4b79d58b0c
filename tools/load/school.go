package main

import (
	"context"
	"fmt"
	"io"

	"golang.org/x/sync/errgroup"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// A school is a crowd of classes.
type school []*class

// seatSchool gives the classes head starts, so that at any moment they are at every
// stage of a game, and some are ending a round.
func seatSchool(ctx context.Context, url string, p plan) (crowd, error) {
	s := make(school, p.classes)
	return s, each(len(s), 8, func(i int) (err error) {
		if s[i], err = openClass(ctx, url, p.pupils); err != nil || p.together {
			return err
		}
		return s[i].play(ctx, game.Classic().Lines()*i/len(s), 0)
	})
}

func (s school) play(ctx context.Context, p plan) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, c := range s {
		group.Go(func() error { return c.play(ctx, p.moves, p.interval) })
	}
	return group.Wait()
}

func (s school) report(out io.Writer) {
	var toOpponent, toTeacher delays
	var pairings, results, crosses int
	for _, c := range s {
		c.mu.Lock()
		toOpponent, toTeacher = append(toOpponent, c.toOpponent...), append(toTeacher, c.toTeacher...)
		pairings += len(c.boards)
		for _, b := range c.boards {
			if b.result != nil {
				results++
			}
		}
		for _, p := range c.register.Pupils {
			crosses += p.Used + p.Missed
		}
		c.mu.Unlock()
	}
	fmt.Fprintf(out, "move to opponent: %s\nmove to teacher: %s\n", toOpponent, toTeacher)
	fmt.Fprintf(out, "classes: %d, with %d pairings, %d results and %d double-crosses judged\n", len(s), pairings, results, crosses)
}

func (s school) lost(ctx context.Context, url string) (lost losses, err error) {
	for _, c := range s {
		if err := c.countLosses(ctx, url, &lost); err != nil {
			return lost, err
		}
	}
	return lost, nil
}
