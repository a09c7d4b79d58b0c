// Command load measures a server under many games between friends. It builds
// and starts its own, on loopback and with a temporary database. At the end it
// kills that server, starts another, and looks for every acknowledged move.
//
//	go run ./tools/load -games 1000 -seconds 60 -thinkers 8
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	maxGames    = 5000
	maxSeconds  = 300
	maxThinkers = 64
	// spare is the time allowed for building, seating and checking.
	spare = 5 * time.Minute
)

// A plan is the load to apply.
type plan struct {
	games, moves, thinkers int
	interval               time.Duration // between two moves of one game
}

func main() {
	p := plan{interval: time.Second}
	flag.IntVar(&p.games, "games", 1000, "games at once, each with two sockets and a clock")
	flag.IntVar(&p.moves, "seconds", 60, "how long every game moves once a second")
	flag.IntVar(&p.thinkers, "thinkers", 0, "solo players who keep Master thinking meanwhile")
	flag.Parse()
	if p.games < 1 || p.games > maxGames || p.moves < 1 || p.moves > maxSeconds || p.thinkers < 0 || p.thinkers > maxThinkers {
		fmt.Fprintf(os.Stderr, "load: choose 1 to %d games, 1 to %d seconds and 0 to %d thinkers\n", maxGames, maxSeconds, maxThinkers)
		os.Exit(2)
	}
	if err := run(p, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func run(p plan, out io.Writer) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, time.Duration(p.moves)*p.interval+spare)
	defer cancel()
	var s server
	if s.dir, err = os.MkdirTemp("", "dotsboxes-load"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(s.dir)) }()
	defer s.kill()
	if err := s.build(ctx); err != nil {
		return err
	}
	if err := s.start(ctx); err != nil {
		return err
	}
	tables, err := seatAll(ctx, s.url, p)
	if err != nil {
		return fmt.Errorf("seating the players: %w", err)
	}
	began := time.Now()
	thoughts, err := play(ctx, s.url, p, tables)
	if err != nil {
		return err
	}
	reportDelays(out, tables, time.Since(began))
	fmt.Fprintf(out, "Master's moves: %d\npeak memory: %s\n", thoughts, s.peakMemory())

	s.kill()
	if err := s.start(ctx); err != nil {
		return err
	}
	return verify(ctx, out, s.url, tables)
}

func seatAll(ctx context.Context, url string, p plan) ([]*table, error) {
	tables := make([]*table, p.games)
	var group errgroup.Group
	group.SetLimit(32)
	for i := range tables {
		group.Go(func() (err error) {
			tables[i], err = seat(ctx, url, p.moves)
			return err
		})
	}
	return tables, group.Wait()
}

// play spreads the games' moves evenly over each interval, and counts the moves
// that Master made meanwhile.
func play(ctx context.Context, url string, p plan, tables []*table) (int64, error) {
	var thinkers errgroup.Group
	var thoughts atomic.Int64
	thinking, stopThinking := context.WithCancel(ctx)
	for range p.thinkers {
		thinkers.Go(func() error { return keepThinking(thinking, url, &thoughts) })
	}
	group, ctx := errgroup.WithContext(ctx)
	began := time.Now()
	for i, t := range tables {
		first := began.Add(p.interval * time.Duration(i) / time.Duration(len(tables)))
		group.Go(func() error { return t.play(ctx, first, p.interval) })
	}
	played := group.Wait()
	stopThinking()
	err := errors.Join(played, thinkers.Wait())
	return thoughts.Load(), err
}

func reportDelays(out io.Writer, tables []*table, took time.Duration) {
	var all []time.Duration
	for _, t := range tables {
		all = append(all, t.delays...)
	}
	slices.Sort(all)
	at := func(percent int) float64 { return all[(len(all)-1)*percent/100].Seconds() * 1000 }
	fmt.Fprintf(out, "games: %d\nmoves: %d in %.1f s\n", len(tables), len(all), took.Seconds())
	fmt.Fprintf(out, "move to opponent: median %.1f ms, 99th percentile %.1f ms, worst %.1f ms\n", at(50), at(99), at(100))
}

func verify(ctx context.Context, out io.Writer, url string, tables []*table) error {
	lost := 0
	for _, t := range tables {
		n, err := t.lost(ctx, url)
		if err != nil {
			return err
		}
		lost += n
	}
	fmt.Fprintf(out, "lost after a kill: %d\n", lost)
	if lost > 0 {
		return errors.New("acknowledged moves were lost")
	}
	return nil
}
