package friends

import (
	"errors"
	"sync"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/referee"
	"github.com/dotsboxes/dotsboxes/internal/store"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// A room is a match in memory and its visitors. It lasts while it has any.
type room struct {
	hub   *Hub
	id    string
	users int // guarded by hub.mu

	// mu is held through each commit, so nobody can see what is not yet saved.
	mu        sync.Mutex
	match     match // loaded once it has a game
	visitors  map[*Visitor]struct{}
	present   attendance
	alarm     *time.Timer
	nextCount time.Time // when it may next tell of its spectators
	countDue  bool      // a timer will tell of them then
}

// A Visitor is one connection to a match: a player's, if its secret holds a
// seat, or else a spectator's.
type Visitor struct {
	room                     *room
	key                      referee.Key
	changed, presenceChanged chan struct{}
}

// Changed is ready when there is a new State to fetch. The room never waits for
// a visitor: changes that a slow one has not fetched merge into one.
func (v *Visitor) Changed() <-chan struct{} { return v.changed }

// Refresh makes Changed ready.
func (v *Visitor) Refresh() { signal(v.changed) }

func signal(ready chan<- struct{}) {
	select {
	case ready <- struct{}{}:
	default:
	}
}

// State returns the match as it is now.
func (v *Visitor) State() wire.State {
	r := v.room
	r.mu.Lock()
	m, present, uptime := r.match, r.present, r.hub.keeper.Now()
	r.mu.Unlock()
	return m.state(v.key, present, uptime)
}

// Do carries out a request, saves the result and then tells every visitor.
// After an error, which is a *wire.Refusal, the request has changed nothing.
func (v *Visitor) Do(request wire.ClientMessage) error {
	r := v.room
	r.mu.Lock()
	defer r.mu.Unlock()
	uptime := r.hub.keeper.Now()
	if err := r.callTime(uptime); err != nil {
		return err
	}
	next, err := r.match.after(v.key, request, uptime)
	if err != nil {
		return err
	}
	return r.commit(next, uptime)
}

// Leave ends the visit. It must be called exactly once.
func (v *Visitor) Leave() {
	r := v.room
	r.mu.Lock()
	delete(r.visitors, v)
	r.attend(v, -1)
	r.setAlarm()
	r.mu.Unlock()
	r.hub.release(r)
}

func (r *room) admit(v *Visitor) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.load(); err != nil {
		return err
	}
	r.attend(v, +1)
	r.visitors[v] = struct{}{}
	v.Refresh()
	r.setAlarm()
	return nil
}

func (r *room) load() (err error) {
	if r.match.game.Board == nil {
		if r.match, err = r.hub.load(r.id); err != nil {
			return err
		}
	}
	if r.match.expired() {
		return notFound()
	}
	_ = r.callTime(r.hub.keeper.Now()) // if that cannot be saved, the alarm tries again
	return nil
}

// callTime ends the game if the running clock has reached zero.
func (r *room) callTime(uptime time.Duration) error {
	if next, ok := r.match.afterTimeout(uptime); ok {
		return r.commit(next, uptime)
	}
	return nil
}

func (r *room) commit(next match, uptime time.Duration) error {
	if err := r.hub.save(r.id, &next, uptime); errors.Is(err, store.ErrConflict) {
		return r.reload()
	} else if err != nil {
		return err
	}
	if result := next.game.Result; result != nil && r.match.game.Result == nil {
		r.hub.log.Info("game over", logID(r.id), "winner", result.Winner, "reason", result.Reason)
	}
	r.match = next
	r.announce()
	return nil
}

// reload gives way to the database, which has a save that was not acknowledged,
// or has deleted the match. It returns why the request in hand is refused.
func (r *room) reload() error {
	stored, err := r.hub.load(r.id)
	if err != nil {
		return err
	}
	r.match = stored
	r.announce()
	return stale()
}

// announce follows every change of the match, which may have moved visitors
// between seats.
func (r *room) announce() {
	r.present = attendance{}
	for v := range r.visitors {
		r.present[r.match.colourOf(v.key)]++
		v.Refresh()
	}
	r.setAlarm()
}

// setAlarm arranges to wake when a clock or the invitation runs out. An empty
// room needs no alarm: its next visitor finds out on loading it.
func (r *room) setAlarm() {
	if r.alarm != nil {
		r.alarm.Stop()
	}
	deadline, running := r.match.game.Deadline()
	switch {
	case len(r.visitors) == 0 || r.match.expired():
	case r.match.waiting():
		r.alarm = time.AfterFunc(time.Until(r.match.Expires), r.wake)
	case running:
		const soonest = 100 * time.Millisecond // or it would spin while the disk is full
		r.alarm = time.AfterFunc(max(deadline-r.hub.keeper.Now(), soonest), r.wake)
	}
}

func (r *room) wake() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.visitors) == 0 {
		return // the last one left as the alarm rang, and the match may be in a new room by now
	}
	if r.match.expired() {
		r.announce()
		return
	}
	_ = r.callTime(r.hub.keeper.Now()) // logged, and tried again
	r.setAlarm()
}
