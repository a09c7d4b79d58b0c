package friends

import (
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// state describes the match to a key.
func (m *match) state(k key, present attendance, uptime time.Duration) wire.State {
	player := func(c game.Colour) wire.Player {
		s := m.Seats[c]
		return wire.Player{Name: s.Name, Seated: s.Key != nil, Present: present[c] > 0, Wins: s.Wins}
	}
	s := wire.State{
		Version: m.Version, Status: m.status(), You: wire.Owner(m.colourOf(k).String()),
		Blue: player(game.Blue), Red: player(game.Red), Spectators: present[game.Nobody],
		Round: m.Round, Ties: m.Ties, Offer: m.Offer, Result: m.Result, View: wire.ViewOf(m.game),
	}
	if m.timed() {
		c := m.successor(uptime).Clock
		s.Clock = &wire.Clock{TimeControl: c.Control, Blue: c.Left[game.Blue].Milliseconds(), Red: c.Left[game.Red].Milliseconds(), Running: wire.Owner(m.running().String())}
	}
	return s
}

func (m *match) status() wire.Status {
	switch {
	case m.expired():
		return wire.Expired
	case m.waiting():
		return wire.Waiting
	case m.Result != nil:
		return wire.Over
	}
	return wire.Playing
}
