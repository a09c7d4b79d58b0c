package main

import (
	"context"
	cryptorand "crypto/rand"
	"errors"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// A table is two players on their sockets, and the random game they will play.
type table struct {
	wire.Invited
	game    *game.Game
	sockets [2]*websocket.Conn // by colour
	version int
	delays  []time.Duration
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
	invitation := wire.Invitation{Size: t.game.Size().String(), Clock: &wire.TimeControl{Minutes: 10, Increment: 2}, Secret: secrets[game.Blue]}
	if err := call(ctx, url, wire.CallInvite, invitation, &t.Invited); err != nil {
		return nil, err
	}
	for c, secret := range secrets {
		socket, _, err := websocket.Dial(ctx, url+"friends/socket", nil) //nolint:bodyclose // Dial closes it
		if err != nil {
			return nil, err
		}
		t.sockets[c] = socket
		if err := wsjson.Write(ctx, socket, wire.Hello{Type: "hello", Ticket: wire.Ticket{ID: t.ID, Secret: secret}}); err != nil {
			return nil, err
		}
	}
	_, err := t.send(ctx, game.Red, wire.ClientMessage{Type: wire.Join})
	return t, err
}

func (t *table) play(ctx context.Context, first time.Time, interval time.Duration) error {
	for i, move := range t.game.Moves() {
		time.Sleep(time.Until(first.Add(time.Duration(i) * interval)))
		delay, err := t.send(ctx, move.By, wire.ClientMessage{Type: wire.Play, Version: t.version, Line: t.game.Size().LineName(move.Line)})
		if err != nil {
			return err
		}
		t.delays = append(t.delays, delay)
	}
	return nil
}

// send waits until both players have seen a request's effect, and returns how
// long the opponent took to.
func (t *table) send(ctx context.Context, by game.Colour, request wire.ClientMessage) (time.Duration, error) {
	began := time.Now()
	if err := wsjson.Write(ctx, t.sockets[by], request); err != nil {
		return 0, err
	}
	t.version++
	wait, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	err := t.await(wait, by.Other())
	delay := time.Since(began)
	return delay, errors.Join(err, t.await(wait, by))
}

func (t *table) await(ctx context.Context, c game.Colour) error {
	for {
		var m struct {
			State struct{ Version int }
			Error *wire.Refusal
		}
		if err := wsjson.Read(ctx, t.sockets[c], &m); err != nil {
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

// lost counts the moves of the game that a server does not have.
func (t *table) lost(ctx context.Context, url string) (int, error) {
	var reply wire.PeekReply
	if err := call(ctx, url, wire.CallPeek, wire.PeekRequest{Matches: []wire.Ticket{{ID: t.ID}}}, &reply); err != nil {
		return 0, err
	}
	if reply.States[0] == nil {
		return len(t.game.Moves()), nil
	}
	kept, lost := reply.States[0].View.Game.Moves, 0
	for i, line := range t.game.Spec().Moves {
		if i >= len(kept) || kept[i] != line {
			lost++
		}
	}
	return lost, nil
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
