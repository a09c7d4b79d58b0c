package class

import (
	"fmt"
	"sync/atomic"

	"github.com/dotsboxes/dotsboxes/internal/referee"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// A Visitor is one connection to a class. Its key alone says who it is, and is
// looked up afresh for each request.
type Visitor struct {
	room    *room
	key     referee.Key
	changed chan struct{}
	asked   atomic.Bool // for a reply, even an empty one
	told    told
}

// Visit enters a class.
func (h *Hub) Visit(ticket wire.ClassTicket) (*Visitor, error) {
	r, k, err := h.enter(ticket)
	if err != nil {
		return nil, err
	}
	v := &Visitor{room: r, key: k, changed: make(chan struct{}, 1), told: told{stamp: -1}}
	v.wake()
	r.mu.Lock()
	defer r.mu.Unlock()
	r.visitors[v] = r.saved.Load().identify(k)
	if r.takeRegister() {
		r.tellAll()
	}
	return v, nil
}

// Leave ends the visit. It must be called exactly once.
func (v *Visitor) Leave() {
	r := v.room
	r.mu.Lock()
	delete(r.visitors, v)
	if r.takeRegister() {
		r.tellAll()
	}
	r.mu.Unlock()
	r.hub.release(r)
}

// Role returns what the visitor is just now.
func (v *Visitor) Role() wire.Role { return v.room.saved.Load().identify(v.key).role }

// Changed is ready when there may be News. The room never waits for a visitor.
func (v *Visitor) Changed() <-chan struct{} { return v.changed }

func (v *Visitor) wake() {
	select {
	case v.changed <- struct{}{}:
	default:
	}
}

// A request is what a visitor asks, with who they are.
type request struct {
	wire.ClassRequest
	key    referee.Key
	sender int // a pupil's ID
}

// actions has every request that needs a role, and that role.
var actions = map[wire.ClassRequestType]struct {
	role wire.Role
	do   func(*draft, request) error
}{
	wire.ClassJoin:   {wire.AsGuest, (*draft).join},
	wire.ClassClaim:  {wire.AsGuest, (*draft).claim},
	wire.ClassMove:   {wire.AsPupil, (*draft).move},
	wire.ClassResign: {wire.AsPupil, (*draft).resign},
	wire.ClassDone:   {wire.AsPupil, (*draft).finishTask},
	wire.StartRound:  {wire.AsTeacher, (*draft).startRound},
	wire.EndRound:    {wire.AsTeacher, (*draft).endRound},
	wire.Award:       {wire.AsTeacher, (*draft).award},
	wire.SetTerms:    {wire.AsTeacher, (*draft).setTerms},
	wire.SendTask:    {wire.AsTeacher, (*draft).sendTask},
	wire.Rename:      {wire.AsTeacher, (*draft).rename},
	wire.Remove:      {wire.AsTeacher, (*draft).remove},
	wire.IssuePass:   {wire.AsTeacher, (*draft).issuePass},
	wire.CloseDoor:   {wire.AsTeacher, (*draft).setDoor},
	wire.OpenDoor:    {wire.AsTeacher, (*draft).setDoor},
}

var wrongRole = map[wire.Role]string{
	wire.AsGuest: "refusal.class.already-in", wire.AsPupil: "refusal.class.pupils-only", wire.AsTeacher: "refusal.class.teacher-only",
}

// Do carries out a request, saves the result and then tells those whom it concerns.
// After an error, which is a *wire.Refusal, the request has changed nothing.
func (v *Visitor) Do(r wire.ClassRequest) error {
	action, known := actions[r.Type]
	switch {
	case r.Type == wire.ClassSync:
		v.asked.Store(true)
		v.wake()
		return nil
	case r.Type == wire.DeleteClass && v.Role() == wire.AsTeacher:
		return v.room.erase()
	case r.Type == wire.DeleteClass:
		return wire.Forbidden.Because(wrongRole[wire.AsTeacher])
	case !known:
		return wire.Refuse(wire.BadRequest, fmt.Errorf("there is no request of type %.24q", r.Type))
	}
	return v.room.change(func(d *draft) error {
		who := d.identify(v.key)
		if who.role != action.role {
			return wire.Forbidden.Because(wrongRole[action.role])
		}
		if who.role == wire.AsTeacher {
			d.Expires = v.room.hub.expiry()
		}
		return action.do(d, request{r, v.key, who.id})
	})
}
