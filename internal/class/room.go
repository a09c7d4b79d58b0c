package class

import (
	"errors"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/store"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// A room is a class in memory, and its visitors.
type room struct {
	hub  *Hub
	code string
	// Guarded by hub.mu.
	users int
	used  time.Time
	runs  bool

	// writing is held through each commit. Readers do not wait for it: they see
	// what was last saved.
	writing sync.Mutex
	waiting map[int]time.Time // since when each pupil has needed an opponent
	saved   atomic.Pointer[class]
	gone    atomic.Bool

	mu       sync.Mutex
	visitors map[*Visitor]identity
	present  map[int]bool
	left     map[int]time.Time // when each pupil was last here
	passes   passes
	stamp    int // counts the changes that are more than a move
}

func newRoom(h *Hub, code string) *room {
	return &room{hub: h, code: code, visitors: map[*Visitor]identity{}, left: map[int]time.Time{}, passes: passes{}}
}

// open loads the class, if it has not yet. Its clocks have run on meanwhile.
func (r *room) open() error {
	if r.saved.Load() == nil {
		r.writing.Lock()
		defer r.writing.Unlock()
	}
	if r.saved.Load() == nil {
		c, err := r.hub.load(r.code)
		if err != nil {
			return err
		}
		r.saved.Store(c)
		if uptime := r.hub.keeper.Now(); c.anyLate(uptime) && !r.over() {
			_ = r.apply((*draft).callTime, uptime) // logged, and tried again at the first tick
		}
		r.hub.start(r)
	}
	if r.over() {
		return notFound()
	}
	return nil
}

func (r *room) over() bool { return r.gone.Load() || !time.Now().Before(r.saved.Load().Expires) }

// change saves what an edit makes of the class, and then tells the visitors. After an
// error the edit has changed nothing. Flags fall first, at the moment that the edit is
// charged to, so none can fall between the two.
func (r *room) change(edit func(*draft) error) error {
	r.writing.Lock()
	defer r.writing.Unlock()
	if r.over() {
		return notFound()
	}
	uptime := r.hub.keeper.Now()
	if r.saved.Load().anyLate(uptime) {
		if err := r.apply((*draft).callTime, uptime); err != nil {
			return err
		}
	}
	return r.apply(edit, uptime)
}

func (r *room) apply(edit func(*draft) error, uptime time.Duration) error {
	before := r.saved.Load()
	d := draft{class: *before, room: r, uptime: uptime}
	d.tables = slices.Clone(d.tables)
	if err := edit(&d); err != nil {
		return err
	}
	d.closeFinishedRound()
	err := r.commit(before, &d.class, uptime)
	if err == nil && d.passes != nil {
		r.editPasses(d.passes)
	}
	return err
}

func (r *room) commit(before, next *class, uptime time.Duration) error {
	var changed []*table
	onlyMoves := true
	for i, t := range next.tables {
		if isNew := i >= len(before.tables); isNew || t != before.tables[i] {
			changed, onlyMoves = append(changed, t), onlyMoves && !isNew && t.live()
		}
	}
	rosterChanged := !reflect.DeepEqual(&before.roster, &next.roster)
	if rosterChanged {
		next.version++
	} else if len(changed) == 0 {
		return nil
	}
	if err := r.hub.save(r.code, next, rosterChanged, changed, uptime); errors.Is(err, store.ErrConflict) {
		return r.reload()
	} else if err != nil {
		return err
	}
	if onlyMoves && !rosterChanged {
		r.showMoves(next, changed)
	} else {
		next.rank()
		r.show(next)
	}
	return nil
}

// reload gives way to the database, which has a save that was not acknowledged.
// It returns why the request in hand is refused.
func (r *room) reload() error {
	c, err := r.hub.load(r.code)
	if err != nil {
		return err
	}
	r.show(c)
	return stale()
}

// erase deletes the class, and sends its visitors away.
func (r *room) erase() error {
	r.writing.Lock()
	defer r.writing.Unlock()
	if err := r.hub.keeper.Delete(r.code); err != nil {
		return reworded(err)
	}
	r.hub.log.Info("class deleted", logCode(r.code))
	r.gone.Store(true)
	r.show(&class{})
	return nil
}

func (r *room) show(c *class) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.saved.Store(c)
	for v := range r.visitors {
		r.visitors[v] = c.identify(v.key)
	}
	r.takeRegister()
	r.tellAll()
}

// showMoves tells only those who can see the tables.
func (r *room) showMoves(c *class, tables []*table) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.saved.Store(c)
	for v, who := range r.visitors {
		if who.role == wire.AsTeacher || slices.ContainsFunc(tables, func(t *table) bool { return t.colourOf(who.id) != game.Nobody }) {
			v.wake()
		}
	}
}

// tellAll needs mu.
func (r *room) tellAll() {
	r.stamp++
	for v := range r.visitors {
		v.wake()
	}
}
