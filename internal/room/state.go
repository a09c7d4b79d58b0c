package room

import (
	"time"

	"github.com/dotsboxes/dotsboxes/internal/api"
	"github.com/dotsboxes/dotsboxes/internal/game"
)

// A State is the whole match as one visitor sees it. Each replaces the last, so
// a visitor who misses some has lost nothing.
type State struct {
	Version int `json:"version"`
	// Status is "waiting", "playing", "over" or "expired".
	Status string `json:"status"`
	// You is "blue", "red", or "nobody" for a spectator.
	You        string      `json:"you"`
	Blue       Player      `json:"blue"`
	Red        Player      `json:"red"`
	Spectators int         `json:"spectators"`
	Round      int         `json:"round"` // 1, and one more for each rematch
	Ties       int         `json:"ties"`
	Clock      *ClockState `json:"clock,omitempty"`
	Offer      *Offer      `json:"offer,omitempty"`
	Result     *Result     `json:"result,omitempty"`
	View       api.View    `json:"view"`
}

// A Player is what anyone may know of a seat.
type Player struct {
	Name    string `json:"name"`
	Seated  bool   `json:"seated"`
	Present bool   `json:"present"`
	Wins    int    `json:"wins"`
}

// A ClockState is the time left, in milliseconds, and whose is passing.
type ClockState struct {
	TimeControl
	Blue    int64  `json:"blue"`
	Red     int64  `json:"red"`
	Running string `json:"running"` // "blue", "red" or "nobody"
}

// state describes the match to a key.
func (m *match) state(k key, present attendance, uptime time.Duration) State {
	player := func(c game.Colour) Player {
		s := m.Seats[c]
		return Player{s.Name, s.Key != nil, present[c] > 0, s.Wins}
	}
	s := State{
		Version: m.Version, Status: m.status(), You: m.colourOf(k).String(),
		Blue: player(game.Blue), Red: player(game.Red), Spectators: present[game.Nobody],
		Round: m.Round, Ties: m.Ties, Offer: m.Offer, Result: m.Result, View: api.ViewOf(m.game),
	}
	if m.timed() {
		c := m.successor(uptime).Clock
		s.Clock = &ClockState{c.Control, c.Left[game.Blue].Milliseconds(), c.Left[game.Red].Milliseconds(), m.running().String()}
	}
	return s
}

func (m *match) status() string {
	switch {
	case m.expired():
		return "expired"
	case m.waiting():
		return "waiting"
	case m.Result != nil:
		return "over"
	}
	return "playing"
}
