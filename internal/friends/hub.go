// Package friends referees matches between two browsers: seats, turns, clocks and
// offers. Every change is in the store before anyone can see it.
package friends

import (
	"crypto/rand"
	"log/slog"
	"strings"
	"sync"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/keeper"
	"github.com/dotsboxes/dotsboxes/internal/referee"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// idLength is in characters of base 32: 80 bits, too many to guess.
const idLength = 16

// A Hub is all the matches of one server. It is safe for concurrent use, and
// its refusals are of type *wire.Refusal.
type Hub struct {
	keeper    *keeper.Keeper
	log       *slog.Logger
	inviteFor time.Duration

	mu    sync.Mutex
	rooms map[string]*room
}

// NewHub returns a hub whose invitations expire after inviteFor.
func NewHub(k *keeper.Keeper, inviteFor time.Duration, log *slog.Logger) *Hub {
	return &Hub{keeper: k, log: log, inviteFor: inviteFor, rooms: map[string]*room{}}
}

// Create saves a new match with its sender seated, and returns its id.
func (h *Hub) Create(in wire.Invitation) (id string, err error) {
	m, err := newMatch(in, time.Now().Add(h.inviteFor).Round(0))
	if err != nil {
		return "", err
	}
	id = strings.ToLower(rand.Text()[:idLength])
	if err := h.save(id, &m, 0); err != nil {
		return "", err
	}
	h.log.Info("invitation made", logID(id), "size", m.game.Board.Size().String())
	return id, nil
}

// Visit enters a match. Without a secret the visitor can only ever watch.
func (h *Hub) Visit(id, secret string) (*Visitor, error) {
	k, err := optionalKey(secret)
	if err != nil {
		return nil, err
	}
	r := h.acquire(id)
	v := &Visitor{r, k, make(chan struct{}, 1), make(chan struct{}, 1)}
	if err := r.admit(v); err != nil {
		h.release(r)
		return nil, err
	}
	return v, nil
}

// Peek returns the state of a match without showing anyone as present.
func (h *Hub) Peek(id, secret string) (wire.State, error) {
	k, err := optionalKey(secret)
	if err != nil {
		return wire.State{}, err
	}
	r := h.acquire(id)
	defer h.release(r)
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.load(); err != nil {
		return wire.State{}, err
	}
	return r.match.state(k, r.present, h.keeper.Now()), nil
}

func optionalKey(secret string) (referee.Key, error) {
	if secret == "" {
		return nil, nil
	}
	return referee.KeyOf(secret)
}

// acquire returns the one room of a match, until release.
func (h *Hub) acquire(id string) *room {
	h.mu.Lock()
	defer h.mu.Unlock()
	r := h.rooms[id]
	if r == nil {
		r = &room{hub: h, id: id, visitors: map[*Visitor]struct{}{}}
		h.rooms[id] = r
	}
	r.users++
	return r
}

func (h *Hub) release(r *room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r.users--; r.users == 0 {
		delete(h.rooms, r.id)
	}
}

func illegal(kind string) error { return wire.BadRequest.Because(kind) }

func stale() error { return wire.Stale.Because("refusal.stale") }

func notFound() error { return wire.NotFound.Because("refusal.no-game") }

// logID names a match by too little of its id to open it.
func logID(id string) slog.Attr { return slog.String("match", id[:min(len(id), 4)]) }
