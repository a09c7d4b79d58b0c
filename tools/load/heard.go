package main

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// heard is all that the members of a class have been told, and how soon.
type heard struct {
	mu                    sync.Mutex
	changed               sync.Cond
	err                   error      // the first on any socket
	register              wire.Class // as the teacher has it
	boards                map[int]*board
	toOpponent, toTeacher delays
}

// A board's watchers are its two colours, and the teacher.
const teacher = game.Red + 1

// A board is a game of a class. Its first move makes version 2.
type board struct {
	number int
	game   *game.Game // belongs to whoever is moving, and needs no lock

	round  int
	seats  [2]int // pupils' IDs
	result *wire.Result
	sent   []sending
	seen   [teacher + 1]int // the latest version, by watcher
}

type sending struct {
	by  game.Colour
	due time.Time // zero if it is not timed
}

func newHeard() *heard {
	h := &heard{boards: map[int]*board{}}
	h.changed.L = &h.mu
	return h
}

func readNews(ctx context.Context, s *socket) (news wire.ClassNews, err error) {
	if err = s.read(ctx, &news); err == nil && news.Error != nil {
		err = news.Error
	}
	return news, err
}

// listen lasts until the server is killed, or refuses something.
func (h *heard) listen(s *socket) {
	for {
		news, err := readNews(context.Background(), s)
		if err != nil {
			h.fail(err)
			return
		}
		h.note(news, time.Now())
	}
}

func (h *heard) fail(err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.err = cmp.Or(h.err, err)
	h.changed.Broadcast()
}

func (h *heard) note(news wire.ClassNews, at time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if news.Class != nil && news.Class.Role == wire.AsTeacher {
		h.register = *news.Class
	}
	if own := news.Game; own != nil {
		colour, _ := game.ParseColour(string(own.You)) // a pupil is told only of their own games
		h.see(h.board(own.Round), colour, own.Version, at)
	}
	for _, t := range news.Tables {
		b := h.board(t.Number)
		if b.seen[teacher] == 0 {
			b.round, b.seats = h.register.Round, [2]int{t.Blue, t.Red}
		}
		b.result = t.Result
		h.see(b, teacher, t.Version, at)
	}
	h.changed.Broadcast()
}

// board needs mu.
func (h *heard) board(number int) *board {
	if h.boards[number] == nil {
		h.boards[number] = &board{number: number, game: randomGame(0)}
	}
	return h.boards[number]
}

// see times every move that a version brings to a watcher, as news may skip versions.
func (h *heard) see(b *board, watcher game.Colour, version int, at time.Time) {
	for i := max(b.seen[watcher]-1, 0); i < min(version-1, len(b.sent)); i++ {
		switch move := b.sent[i]; {
		case move.due.IsZero():
		case watcher == teacher:
			h.toTeacher = append(h.toTeacher, at.Sub(move.due))
		case watcher != move.by:
			h.toOpponent = append(h.toOpponent, at.Sub(move.due))
		}
	}
	b.seen[watcher] = version
}

func (h *heard) expect(b *board, move sending) {
	h.mu.Lock()
	defer h.mu.Unlock()
	b.sent = append(b.sent, move)
}

// await waits until ready, which is called with mu, or until the class has failed.
func (h *heard) await(ctx context.Context, ready func() bool) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.err != nil || ready() {
		return h.err
	}
	defer context.AfterFunc(ctx, func() { h.fail(context.Cause(ctx)) })()
	defer time.AfterFunc(patience, func() { h.fail(fmt.Errorf("a class has waited %s for news", patience)) }).Stop()
	for h.err == nil && !ready() {
		h.changed.Wait()
	}
	return h.err
}
