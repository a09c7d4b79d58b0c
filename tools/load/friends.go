package main

import (
	"context"
	cryptorand "crypto/rand"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// friends is a crowd of matches.
type friends []*table

func seatFriends(ctx context.Context, url string, p plan) (crowd, error) {
	tables := make(friends, p.games)
	return tables, each(len(tables), 32, func(i int) (err error) {
		tables[i], err = seat(ctx, url, p.moves)
		return err
	})
}

// play spreads the games' moves evenly over each interval.
func (f friends) play(ctx context.Context, p plan) error {
	group, ctx := errgroup.WithContext(ctx)
	began := time.Now()
	for i, t := range f {
		first := began.Add(p.interval * time.Duration(i) / time.Duration(len(f)))
		group.Go(func() error { return t.play(ctx, first, p.interval) })
	}
	return group.Wait()
}

func (f friends) report(out io.Writer) {
	var all delays
	for _, t := range f {
		all = append(all, t.delays...)
	}
	fmt.Fprintln(out, "move to opponent:", all)
}

func (f friends) lost(ctx context.Context, url string) (lost losses, err error) {
	for _, t := range f {
		moves, err := t.kept(ctx, url)
		if err != nil {
			return lost, err
		}
		lost.moves += missing(t.game, moves)
	}
	return lost, nil
}

// A table is two players on their sockets, and the random game they will play.
type table struct {
	wire.Invited
	game    *game.Game
	sockets [2]*socket // by colour
	version int
	delays  delays
}

// randomGame has so many moves, on 5x5 unless that is too small for them.
func randomGame(moves int) *game.Game {
	size := game.Classic()
	for size.Lines() < moves {
		size = game.Size{Cols: size.Cols + 1, Rows: size.Rows + 1}
	}
	g, _ := game.New(game.Setup{Size: size}) // maxSeconds keeps the size legal
	for _, line := range rand.Perm(size.Lines())[:moves] {
		_ = g.Play(game.Line(line)) // each line comes once
	}
	return g
}

func seat(ctx context.Context, url string, moves int) (*table, error) {
	t := &table{game: randomGame(moves), version: 1}
	secrets := []string{cryptorand.Text(), cryptorand.Text()}
	invitation := wire.Invitation{Size: t.game.Size().String(), Clock: &clock, Secret: secrets[game.Blue]}
	if err := call(ctx, url, wire.CallInvite, invitation, &t.Invited); err != nil {
		return nil, err
	}
	for c, secret := range secrets {
		var err error
		t.sockets[c], err = dial(ctx, url+"friends/socket", wire.Hello{Type: "hello", Ticket: wire.Ticket{ID: t.ID, Secret: secret}})
		if err != nil {
			return nil, err
		}
	}
	_, err := t.send(ctx, game.Red, wire.ClientMessage{Type: wire.Join})
	return t, err
}

// play times each move from when it was due, so a late reply counts against those after it too.
func (t *table) play(ctx context.Context, first time.Time, interval time.Duration) error {
	for i, move := range t.game.Moves() {
		due := first.Add(time.Duration(i) * interval)
		time.Sleep(time.Until(due))
		arrived, err := t.send(ctx, move.By, wire.ClientMessage{Type: wire.Play, Version: t.version, Line: t.game.Size().LineName(move.Line)})
		if err != nil {
			return err
		}
		t.delays = append(t.delays, arrived.Sub(due))
	}
	return nil
}

// send waits until both players have seen a request's effect, and returns when the opponent did.
func (t *table) send(ctx context.Context, by game.Colour, request wire.ClientMessage) (time.Time, error) {
	if err := t.sockets[by].write(ctx, request); err != nil {
		return time.Time{}, err
	}
	t.version++
	wait, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	err := t.await(wait, by.Other())
	arrived := time.Now()
	return arrived, errors.Join(err, t.await(wait, by))
}

func (t *table) await(ctx context.Context, c game.Colour) error {
	for {
		var m struct {
			State struct{ Version int }
			Error *wire.Refusal
		}
		if err := t.sockets[c].read(ctx, &m); err != nil {
			return err
		}
		if m.Error != nil {
			return m.Error
		}
		if m.State.Version == t.version {
			return nil
		}
	}
}

// kept returns the moves of the game that a server has.
func (t *table) kept(ctx context.Context, url string) ([]string, error) {
	var reply wire.PeekReply
	err := call(ctx, url, wire.CallPeek, wire.PeekRequest{Matches: []wire.Ticket{{ID: t.ID}}}, &reply)
	if err != nil || reply.States[0] == nil {
		return nil, err
	}
	return reply.States[0].View.Game.Moves, nil
}
