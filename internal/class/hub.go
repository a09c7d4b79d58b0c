package class

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/keeper"
	"github.com/dotsboxes/dotsboxes/internal/referee"
	"github.com/dotsboxes/dotsboxes/internal/store"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// A Hub is all the classes of one server. It is safe for concurrent use, and its
// refusals are of type *wire.Refusal.
type Hub struct {
	keeper  *keeper.Keeper
	think   coach.Thinker
	keepFor time.Duration
	log     *slog.Logger
	started time.Time
	judge   chan struct{} // held by the one room whose game is being judged

	ctx     context.Context // ends at Close
	stop    func()
	running sync.WaitGroup

	mu    sync.Mutex
	rooms map[string]*room
}

// NewHub returns a hub that deletes a class once its teacher has done nothing for
// keepFor. It looks for double-crosses with think.
func NewHub(k *keeper.Keeper, think coach.Thinker, keepFor time.Duration, log *slog.Logger) *Hub {
	h := &Hub{keeper: k, think: think, keepFor: keepFor, log: log, started: time.Now(), judge: make(chan struct{}, 1), rooms: map[string]*room{}}
	h.ctx, h.stop = context.WithCancel(context.Background())
	return h
}

// Close stops all that the classes do by themselves.
func (h *Hub) Close() {
	h.mu.Lock()
	h.stop()
	h.mu.Unlock()
	h.running.Wait()
}

// Create saves a new class, with its door open, and returns its code.
func (h *Hub) Create(in wire.NewClass) (code string, err error) {
	c := class{roster: roster{Open: true, Expires: h.expiry()}, version: 1}
	if c.Terms, err = checkTerms(in.Terms); err != nil {
		return "", err
	}
	if c.Teacher, err = referee.KeyOf(in.Secret); err != nil {
		return "", err
	}
	for err = store.ErrConflict; errors.Is(err, store.ErrConflict); { // until the code is a new one
		code = newCode()
		err = h.save(code, &c, true, nil, 0)
	}
	if err != nil {
		return "", err
	}
	h.log.Info("class made", logCode(code))
	return code, nil
}

func (h *Hub) expiry() time.Time { return time.Now().Add(h.keepFor).UTC().Truncate(time.Second) }

// enter returns the one room of a class, loaded, until release; and the ticket's key.
func (h *Hub) enter(ticket wire.ClassTicket) (*room, referee.Key, error) {
	k, err := referee.KeyOf(ticket.Secret)
	if err != nil {
		return nil, nil, err
	}
	r := h.acquire(tidy(ticket.Code))
	if err := r.open(); err != nil {
		h.release(r)
		return nil, nil, err
	}
	return r, k, nil
}

func (h *Hub) acquire(code string) *room {
	h.mu.Lock()
	defer h.mu.Unlock()
	r := h.rooms[code]
	if r == nil {
		r = newRoom(h, code)
		h.rooms[code] = r
	}
	r.users++
	return r
}

func (h *Hub) release(r *room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	r.users--
	r.used = time.Now()
	if r.users == 0 && !r.runs {
		delete(h.rooms, r.code)
	}
}

// start has a room run, and so stay in memory, until it retires.
func (h *Hub) start(r *room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.ctx.Err() == nil {
		r.runs = true
		h.running.Go(r.run)
	}
}

// retire forgets a room that nobody has used for a while, and reports whether it did.
func (h *Hub) retire(r *room) bool {
	const linger = time.Minute
	h.mu.Lock()
	defer h.mu.Unlock()
	idle := r.users == 0 && time.Since(r.used) >= linger
	if idle {
		delete(h.rooms, r.code)
	}
	return idle
}
