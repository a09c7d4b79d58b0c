package friends

import (
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// countEvery spaces the news of how many are watching. If everyone heard of each
// arrival, a crowd would cost the square of its size.
const countEvery = time.Second

// attendance is how many visitors a room has of each colour.
type attendance [game.Nobody + 1]int

// PresenceChanged is ready when there is a new Presence to fetch.
func (v *Visitor) PresenceChanged() <-chan struct{} { return v.presenceChanged }

// Presence returns who is connected now.
func (v *Visitor) Presence() wire.Presence {
	r := v.room
	r.mu.Lock()
	defer r.mu.Unlock()
	return wire.Presence{Blue: r.present[game.Blue] > 0, Red: r.present[game.Red] > 0, Spectators: r.present[game.Nobody]}
}

// attend counts a visitor in or out, and tells the others.
func (r *room) attend(v *Visitor, change int) {
	c := r.match.colourOf(v.key)
	before := r.present[c]
	r.present[c] += change
	switch {
	case c != game.Nobody:
		if before == 0 || r.present[c] == 0 {
			r.tellPresence()
		}
	case r.countDue:
	case time.Now().Before(r.nextCount):
		r.countDue = true
		time.AfterFunc(time.Until(r.nextCount), func() {
			r.mu.Lock()
			defer r.mu.Unlock()
			r.tellCount()
		})
	default:
		r.tellCount()
	}
}

func (r *room) tellCount() {
	r.nextCount, r.countDue = time.Now().Add(countEvery), false
	r.tellPresence()
}

func (r *room) tellPresence() {
	for v := range r.visitors {
		signal(v.presenceChanged)
	}
}
