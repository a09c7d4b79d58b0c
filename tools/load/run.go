package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

const (
	// spare is the time allowed for building, seating and checking.
	spare = 5 * time.Minute
	// patience is the longest wait for any one answer.
	patience = 30 * time.Second
)

var clock = wire.TimeControl{Minutes: 10, Increment: 2}

// A crowd is players who are seated at a server.
type crowd interface {
	// play returns once every move of the plan has reached all who should see it.
	play(context.Context, plan) error
	report(io.Writer)
	// lost compares a server with all that the players were told.
	lost(ctx context.Context, url string) (losses, error)
}

func run(p plan, out io.Writer) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, time.Duration(p.moves)*p.interval+spare)
	defer cancel()
	s, err := newServer(ctx)
	defer func() { err = errors.Join(err, s.remove()) }()
	if err != nil {
		return err
	}
	players, err := measure(ctx, s, p, out)
	if err != nil {
		return err
	}
	return verify(ctx, s, players, out)
}

// measure starts the server, and kills it as soon as the last move has arrived.
func measure(ctx context.Context, s *server, p plan, out io.Writer) (crowd, error) {
	if err := s.start(ctx); err != nil {
		return nil, err
	}
	seat, games := seatFriends, p.games
	if p.classes > 0 {
		seat, games = seatSchool, p.classes*p.pupils/2
	}
	players, err := seat(ctx, s.url, p)
	if err != nil {
		return nil, fmt.Errorf("seating the players: %w", err)
	}
	server, tool, began := startMeter(s.process.Process.Pid), startMeter(os.Getpid()), time.Now()
	thoughts, err := withThinkers(ctx, s.url, p.thinkers, func() error { return players.play(ctx, p) })
	if err != nil {
		return nil, err
	}
	took, moves := time.Since(began), games*p.moves
	memory, serverTime, toolTime := server.peakMemory(), server.cpuTime(took, moves), tool.cpuTime(took, moves)
	s.kill()

	fmt.Fprintf(out, "games: %d\nmoves: %d in %.1f s, %.0f a second\n", games, moves, took.Seconds(), float64(moves)/took.Seconds())
	players.report(out)
	fmt.Fprintf(out, "Master's moves: %d\npeak memory: %s\nserver's CPU time: %s\ntool's CPU time: %s\n", thoughts, memory, serverTime, toolTime)
	return players, nil
}

// each calls do with 0 to count-1, so many at once.
func each(count, atOnce int, do func(i int) error) error {
	var group errgroup.Group
	group.SetLimit(atOnce)
	for i := range count {
		group.Go(func() error { return do(i) })
	}
	return group.Wait()
}
