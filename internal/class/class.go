// Package class runs a teacher's class: its pupils, rounds, games and standings.
// Every change is in the store before anyone can see it.
package class

import (
	"slices"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/pairing"
	"github.com/dotsboxes/dotsboxes/internal/referee"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// A class is one moment of a class. Once it is saved it is only read. A copy may be
// changed freely, since what it points to is replaced and never altered.
type class struct {
	roster
	version   int      // the roster's
	tables    []*table // by number, from 1
	standings []wire.Pupil
}

// A roster is all but the games. It is stored as JSON, and so are a pupil and a
// table: a change to their fields needs a migration.
type roster struct {
	Teacher referee.Key `json:"teacher"`
	Terms   wire.Terms  `json:"terms"`
	Open    bool        `json:"open"`
	Expires time.Time   `json:"expires"`
	Round   int         `json:"round"`
	Playing bool        `json:"playing"`
	Task    string      `json:"task,omitempty"`
	Sent    int         `json:"sent"`
	Tasks   []string    `json:"tasks,omitempty"`
	Pupils  []pupil     `json:"pupils,omitempty"`
	LastID  int         `json:"lastId"` // games go on naming a removed pupil's ID
}

type pupil struct {
	ID   int         `json:"id"`
	Key  referee.Key `json:"key"`
	Name string      `json:"name"`
	Done []string    `json:"done,omitempty"`
}

// A table is a game and who plays it.
type table struct {
	Round int        `json:"round"`
	Seats [2]int     `json:"seats"`           // pupils' IDs by colour; red may be pairing.Computer
	Level wire.Level `json:"level,omitempty"` // the computer's
	// Crosses is by colour, and nil until the finished game has been judged.
	Crosses *[2]coach.DoubleCrosses `json:"crosses,omitempty"`

	number int
	game   referee.Game
}

func (t *table) live() bool { return t.game.Result == nil }

func (t *table) isComputer(c game.Colour) bool { return t.Seats[c] == pairing.Computer }

// colourOf returns the side that a pupil plays, or Nobody.
func (t *table) colourOf(id int) game.Colour {
	if c := slices.Index(t.Seats[:], id); c >= 0 && id != pairing.Computer {
		return game.Colour(c)
	}
	return game.Nobody
}

// An identity is who holds a key. Only a pupil has an ID.
type identity struct {
	role wire.Role
	id   int
}

func (c *class) identify(k referee.Key) identity {
	if k.Is(c.Teacher) {
		return identity{role: wire.AsTeacher}
	}
	for _, p := range c.Pupils {
		if k.Is(p.Key) {
			return identity{wire.AsPupil, p.ID}
		}
	}
	return identity{role: wire.AsGuest}
}

func (c *class) indexOf(id int) int {
	return slices.IndexFunc(c.Pupils, func(p pupil) bool { return p.ID == id })
}

// nameOf returns "" for the computer, and for a pupil who was removed.
func (c *class) nameOf(id int) string {
	if i := c.indexOf(id); i >= 0 {
		return c.Pupils[i].Name
	}
	return ""
}

// latest returns a pupil's latest table, or nil.
func (c *class) latest(id int) *table {
	for _, t := range slices.Backward(c.tables) {
		if t.colourOf(id) != game.Nobody {
			return t
		}
	}
	return nil
}

func (c *class) table(number int) (*table, error) {
	if number < 1 || number > len(c.tables) {
		return nil, illegal("refusal.class.no-table")
	}
	return c.tables[number-1], nil
}

// A draft is the next moment of a class, while it is being made.
type draft struct {
	class
	room   *room
	uptime time.Duration
	passes func(passes) // if set, what becomes of them once the draft is saved
}

// edit returns a table's successor, which takes its place. A draft may edit each table once.
func (d *draft) edit(t *table) *table {
	next := *t
	next.game = t.game.Successor(d.uptime)
	d.tables[t.number-1] = &next
	return &next
}

func (d *draft) editPupil(id int) (*pupil, error) {
	i := d.indexOf(id)
	if i < 0 {
		return nil, wire.Stale.Because("refusal.class.no-pupil")
	}
	d.Pupils = slices.Clone(d.Pupils)
	return &d.Pupils[i], nil
}

func illegal(kind string) error { return wire.BadRequest.Because(kind) }

func stale() error { return wire.Stale.Because("refusal.stale") }

func notFound() error { return wire.NotFound.Because("refusal.class.not-found") }
