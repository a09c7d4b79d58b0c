package friends

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/referee"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// A match is two seats and the games between them, of which it holds the latest.
// It is stored as JSON, so a change to its fields needs a migration. A copy may
// be changed freely: what it points to is replaced, never altered.
type match struct {
	// Version counts changes. A request names the version that its sender saw,
	// which is held against when the board last changed or this game began.
	Version      int `json:"-"`
	BoardVersion int `json:"boardVersion"`
	GameVersion  int `json:"gameVersion"`

	Seats   [2]seat     `json:"seats"` // by colour
	Ties    int         `json:"ties"`
	Round   int         `json:"round"` // the number of the latest game
	Offer   *wire.Offer `json:"offer,omitempty"`
	Expires time.Time   `json:"expires,omitzero"` // while a seat is free

	game referee.Game
}

// A seat is one player's place. It is free while it has no key.
type seat struct {
	Key  referee.Key `json:"key"`
	Name string      `json:"name"`
	Wins int         `json:"wins"`
}

func newMatch(in wire.Invitation, expires time.Time) (match, error) {
	g, err := referee.New(in.Size, in.Start, in.Clock)
	if err != nil {
		return match{}, err
	}
	m := match{Version: 1, Round: 1, Expires: expires, game: g}
	side, err := parseSide(string(in.Side))
	if err != nil {
		return match{}, err
	}
	if m.Seats[side].Key, err = referee.KeyOf(in.Secret); err != nil {
		return match{}, err
	}
	m.Seats[side].Name, err = referee.CleanName(in.Name)
	return m, err
}

func parseSide(name string) (game.Colour, error) {
	if name == "random" {
		return game.Colour(rand.IntN(2)), nil
	}
	side, err := game.ParseColour(cmp.Or(name, game.Blue.String()))
	if err != nil {
		return side, wire.Refuse(wire.BadRequest, fmt.Errorf("side %.24q: choose blue, red or random", name))
	}
	return side, nil
}

func (m *match) waiting() bool { return !m.Expires.IsZero() }

func (m *match) expired() bool { return m.waiting() && !time.Now().Before(m.Expires) }

// colourOf returns the side that a key plays now, or Nobody.
func (m *match) colourOf(k referee.Key) game.Colour {
	for c, s := range m.Seats {
		if k.Is(s.Key) {
			return game.Colour(c)
		}
	}
	return game.Nobody
}

// boardChanged ends any offer.
func (m *match) boardChanged() { m.BoardVersion, m.Offer = m.Version, nil }

// score counts the game that has just ended.
func (m *match) score() {
	m.Offer = nil
	switch m.game.Result.Winner {
	case game.BlueWins:
		m.Seats[game.Blue].Wins++
	case game.RedWins:
		m.Seats[game.Red].Wins++
	default:
		m.Ties++
	}
}

// state describes the match to a key.
func (m *match) state(k referee.Key, present attendance, uptime time.Duration) wire.State {
	player := func(c game.Colour) wire.Player {
		s := m.Seats[c]
		return wire.Player{Name: s.Name, Seated: s.Key != nil, Present: present[c] > 0, Wins: s.Wins}
	}
	return wire.State{
		Version: m.Version, Status: m.status(), You: wire.Owner(m.colourOf(k).String()),
		Blue: player(game.Blue), Red: player(game.Red), Spectators: present[game.Nobody],
		Round: m.Round, Ties: m.Ties, Offer: m.Offer,
		Clock: m.game.Clock(uptime), Result: m.game.Result, View: wire.ViewOf(m.game.Board),
	}
}

func (m *match) status() wire.Status {
	switch {
	case m.expired():
		return wire.Expired
	case m.waiting():
		return wire.Waiting
	}
	return m.game.Status()
}
