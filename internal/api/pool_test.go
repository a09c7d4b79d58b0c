package api

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/solve"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func TestPoolUnderLoad(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const room = runningPerThread + waitingPerThread
		s := New(Limits{Threads: 1, HashMB: 1})
		thoughts := make(chan time.Duration, room)
		think := func(ctx context.Context) error {
			return s.think(ctx, time.Second, func(ctx context.Context, _ *solve.Solver) error {
				began := time.Now()
				<-ctx.Done()
				thoughts <- time.Since(began)
				return nil
			})
		}
		leaving, leave := context.WithCancel(t.Context())
		results := make(chan error)
		for i := range room {
			ctx := t.Context()
			if i == room-1 {
				ctx = leaving
			}
			go func() { results <- think(ctx) }()
			synctest.Wait()
		}
		if refusal := new(wire.Refusal); !errors.As(think(t.Context()), &refusal) || refusal.Code != wire.Busy {
			t.Errorf("a full queue answered %v", refusal)
		}
		leave()
		if err := <-results; !errors.Is(err, context.Canceled) {
			t.Errorf("a cancelled request left the queue with %v", err)
		}
		var times []time.Duration
		for range room - 1 {
			if err := <-results; err != nil {
				t.Error(err)
			}
			times = append(times, <-thoughts)
		}
		if least := slices.Min(times); times[0] != time.Second || least < leastThought || least > time.Second/10 {
			t.Errorf("thinking times: %v", times)
		}
	})
}

func TestAFloodTakesNothingFromAnotherClient(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := New(Limits{Threads: 1, HashMB: 1})
		var flood sync.WaitGroup
		for range 80 {
			flood.Go(func() {
				_ = s.think(WithClient(t.Context(), "flood"), 4*time.Second, func(ctx context.Context, _ *solve.Solver) error {
					<-ctx.Done()
					return nil
				}) // many are refused
			})
			synctest.Wait()
		}
		asked := time.Now()
		err := s.think(WithClient(t.Context(), "other"), time.Second, func(ctx context.Context, _ *solve.Solver) error {
			if end, _ := ctx.Deadline(); time.Since(asked) != 0 || time.Until(end) != time.Second {
				t.Errorf("it waited %v and may think for %v", time.Since(asked), time.Until(end))
			}
			return nil
		})
		if err != nil {
			t.Error(err)
		}
		flood.Wait()
	})
}
