package class

import (
	"maps"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/pairing"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// grace is how long a pupil still counts as here, so that a reload or a restart
// of the server does not leave them out of a round.
const grace = 15 * time.Second

// takeRegister notes which pupils are connected, and reports a change. It needs mu.
// The map is replaced, so whoever took it can go on reading.
func (r *room) takeRegister() bool {
	before := r.present
	r.present = map[int]bool{}
	for _, who := range r.visitors {
		if who.role == wire.AsPupil {
			r.present[who.id] = true
		}
	}
	for id := range before {
		if !r.present[id] {
			r.left[id] = time.Now()
		}
	}
	return !maps.Equal(before, r.present)
}

// here returns the pupils who can be paired, best first.
func (r *room) here(c *class) (players []pairing.Player) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, p := range c.standings {
		left, ok := r.left[p.ID]
		if !ok {
			left = r.hub.started
		}
		if r.present[p.ID] || time.Since(left) < grace {
			players = append(players, pairing.Player{ID: p.ID, Points: p.Points})
		}
	}
	return players
}

func (r *room) connected(id int) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.present[id]
}
