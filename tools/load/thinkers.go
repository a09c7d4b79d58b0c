package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// withThinkers keeps Master busy for as long as play lasts, and counts its moves.
func withThinkers(ctx context.Context, url string, count int, play func() error) (int64, error) {
	var thinkers errgroup.Group
	var thoughts atomic.Int64
	ctx, stop := context.WithCancel(ctx)
	for range count {
		thinkers.Go(func() error { return keepThinking(ctx, url, &thoughts) })
	}
	played := play()
	stop()
	err := errors.Join(played, thinkers.Wait())
	return thoughts.Load(), err
}

// middleGame is late enough for Master to search, and too early for it to finish.
func middleGame() *game.Game {
	g := randomGame(0)
	for range 12 {
		safe := g.Position().SafeLines()
		_ = g.Play(safe[rand.IntN(len(safe))]) // a safe line is free
	}
	return g
}

// keepThinking is a solo player who asks Master for moves without a pause, and counts them.
func keepThinking(ctx context.Context, url string, moves *atomic.Int64) error {
	for {
		request := wire.MoveRequest{Game: middleGame().Spec(), Level: "master"}
		if err := call(ctx, url, wire.CallMove, request, &wire.MoveReply{}); errors.Is(err, context.Canceled) {
			return nil
		} else if err != nil {
			return err
		}
		moves.Add(1)
	}
}
