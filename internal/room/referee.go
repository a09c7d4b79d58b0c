package room

import (
	"time"

	"github.com/dotsboxes/dotsboxes/internal/api"
	"github.com/dotsboxes/dotsboxes/internal/game"
)

// The types of request. TakeBack and Rematch are also the kinds of offer.
const (
	Join     = "join"
	Cancel   = "cancel"
	Move     = "move"
	Resign   = "resign"
	TakeBack = "takeback"
	Rematch  = "rematch"
	Accept   = "accept"
	Decline  = "decline"
)

// A Request is something that a visitor wants done to the match.
type Request struct {
	Type string `json:"type"`
	// Version is that of the state which the sender was looking at. It keeps a
	// request that comes late or twice from meaning something else.
	Version int    `json:"version,omitempty"`
	Line    string `json:"line,omitempty"` // for Move
	Name    string `json:"name,omitempty"` // for Join
}

// playerActions are the requests that need a seat and an opponent.
var playerActions = map[string]func(*match, game.Colour, Request) error{
	Move:     (*match).move,
	Resign:   (*match).resign,
	TakeBack: (*match).askTakeBack,
	Rematch:  (*match).askRematch,
	Accept:   (*match).answer,
	Decline:  (*match).answer,
}

// after returns the match as a request leaves it, or why the request is refused.
func (m *match) after(k key, r Request, uptime time.Duration) (match, error) {
	next := m.successor(uptime)
	c, act := m.colourOf(k), playerActions[r.Type]
	var err error
	switch {
	case m.expired():
		err = notFound()
	case r.Type == Join:
		err = next.join(k, r.Name)
	case act == nil && r.Type != Cancel:
		err = illegal("there is no request of type %.24q", r.Type)
	case c == game.Nobody:
		err = api.Errorf(Forbidden, "you are watching this game, not playing in it")
	case r.Type == Cancel:
		err = next.cancel()
	case m.waiting():
		err = illegal("nobody has joined yet")
	case r.Version < m.GameVersion || r.Version > m.Version:
		err = stale()
	default:
		err = act(&next, c, r)
	}
	return next, err
}

// afterTimeout returns the match with its game lost on time, if it is.
func (m *match) afterTimeout(uptime time.Duration) (next match, ok bool) {
	if deadline, running := m.deadline(); !running || uptime < deadline {
		return next, false
	}
	next = m.successor(uptime)
	next.finish(m.running().Other(), "time")
	return next, true
}

func (m *match) successor(uptime time.Duration) match {
	next := *m
	next.Version++
	next.charge(uptime)
	return next
}

// current reports whether a successor's request was made on the latest state.
func (m *match) current(r Request) bool { return r.Version == m.Version-1 }

func (m *match) join(k key, name string) error {
	switch {
	case k == nil:
		return illegal("a secret is needed to take a seat")
	case m.colourOf(k) != game.Nobody:
		return api.Errorf(Stale, "you already have a seat")
	case !m.waiting():
		return api.Errorf(Forbidden, "somebody else has taken the seat, so you are watching")
	}
	name, err := cleanName(name)
	if err != nil {
		return err
	}
	free := game.Blue
	if m.Seats[free].Key != nil {
		free = game.Red
	}
	m.Seats[free], m.Expires = seat{Key: k, Name: name}, time.Time{}
	return nil
}

func (m *match) cancel() error {
	if !m.waiting() {
		return illegal("the game has begun, so the invitation cannot be cancelled")
	}
	m.Expires = time.Now().Round(0)
	return nil
}

func (m *match) move(c game.Colour, r Request) error {
	switch {
	case r.Version < m.BoardVersion:
		return stale()
	case m.Result != nil:
		return illegal("the game is over")
	case m.game.Position().Turn() != c:
		return illegal("it is not your turn")
	}
	g := m.game.Clone()
	if err := g.PlayNamed(r.Line); err != nil {
		return illegal("%v", err)
	}
	m.setBoard(g)
	if p := g.Position(); p.Over() {
		m.finish(p.Leader(), "boxes")
	} else if p.Turn() != c {
		m.Clock.Left[c] += m.Clock.increment()
	}
	return nil
}

func (m *match) resign(c game.Colour, _ Request) error {
	if m.Result != nil {
		return api.Errorf(Stale, "the game is already over")
	}
	m.finish(c.Other(), "resignation")
	return nil
}

// lastTurn returns how many moves came before a player's latest turn, or -1.
func (m *match) lastTurn(c game.Colour) int {
	moves := m.game.Moves()
	i := len(moves) - 1
	for i >= 0 && moves[i].By != c {
		i--
	}
	for i > 0 && moves[i-1].By == c {
		i--
	}
	return i
}

func (m *match) askTakeBack(c game.Colour, r Request) error {
	switch {
	case !m.current(r):
		return stale()
	case m.Result != nil:
		return illegal("the game is over")
	case m.lastTurn(c) < 0:
		return illegal("you have no move to take back")
	}
	return m.ask(TakeBack, c)
}

func (m *match) askRematch(c game.Colour, r Request) error {
	switch {
	case m.Result == nil:
		return illegal("finish this game first")
	case m.askedOf(c): // both asked at once
		m.rematch()
		return nil
	case !m.current(r):
		return stale()
	}
	return m.ask(Rematch, c)
}

// ask makes an offer. A take-back that was refused cannot be asked for again on
// the same board. A rematch can, as "not now" must not end the match.
func (m *match) ask(kind string, c game.Colour) error {
	switch {
	case m.askedOf(c):
		return illegal("answer your opponent first")
	case m.Offer != nil && m.Offer.By == c.String() && (kind == TakeBack || !m.Offer.Declined):
		return illegal("you have already asked")
	}
	m.Offer = &Offer{Kind: kind, By: c.String()}
	return nil
}

func (m *match) askedOf(c game.Colour) bool {
	return m.Offer != nil && !m.Offer.Declined && m.Offer.By != c.String()
}

func (m *match) answer(c game.Colour, r Request) error {
	switch {
	case !m.current(r):
		return stale()
	case !m.askedOf(c):
		return illegal("your opponent has not asked for anything")
	case r.Type == Decline:
		m.Offer = &Offer{m.Offer.Kind, m.Offer.By, true}
	case m.Offer.Kind == TakeBack:
		kept := m.lastTurn(c.Other())
		m.Clock.takeBack(m.game.Moves()[kept:])
		m.setBoard(m.game.Rewound(kept))
	default:
		m.rematch()
	}
	return nil
}

func (m *match) rematch() {
	m.setBoard(m.game.Rewound(0))
	m.Seats[game.Blue], m.Seats[game.Red] = m.Seats[game.Red], m.Seats[game.Blue]
	m.Clock, m.Result, m.GameVersion = newClock(m.Clock.Control), nil, m.Version
	m.Round++
}
