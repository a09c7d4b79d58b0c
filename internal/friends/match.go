package friends

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// A match is two seats and the game between them, through any rematches. It is
// stored as JSON, so a change to its fields needs a migration. A copy may be
// changed freely: what it points to is replaced, never altered.
type match struct {
	// Version counts changes. A request names the version that its sender saw,
	// which is held against when the board last changed or this game began.
	Version      int `json:"version"`
	BoardVersion int `json:"boardVersion"`
	GameVersion  int `json:"gameVersion"`

	Seats   [2]seat      `json:"seats"` // by colour
	Ties    int          `json:"ties"`
	Round   int          `json:"round"`
	Clock   clock        `json:"clock,omitzero"`
	Offer   *wire.Offer  `json:"offer,omitempty"`
	Result  *wire.Result `json:"result,omitempty"`
	Expires time.Time    `json:"expires,omitzero"` // while a seat is free

	game *game.Game
}

func newMatch(in wire.Invitation, expires time.Time) (match, error) {
	g, err := game.Spec{Size: in.Size, Start: string(in.Start)}.Game()
	if err == nil {
		err = g.Setup().Start.Check(g.Size())
	}
	if err != nil {
		return match{}, wire.Refuse(wire.BadRequest, err)
	}
	m := match{Version: 1, Round: 1, Expires: expires, game: g}
	if in.Clock != nil {
		if err := checkClock(*in.Clock); err != nil {
			return match{}, err
		}
		m.Clock = newClock(*in.Clock)
	}
	side, err := parseSide(string(in.Side))
	if err != nil {
		return match{}, err
	}
	if m.Seats[side].Key, err = keyOf(in.Secret); err != nil {
		return match{}, err
	}
	m.Seats[side].Name, err = cleanName(in.Name)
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

// setBoard changes the board, which ends any offer.
func (m *match) setBoard(g *game.Game) {
	m.game, m.BoardVersion, m.Offer = g, m.Version, nil
}

func (m *match) finish(winner game.Colour, reason wire.Ending) {
	m.Result, m.Offer = &wire.Result{Winner: game.WinFor(winner), Reason: reason}, nil
	if winner == game.Nobody {
		m.Ties++
		return
	}
	m.Seats[winner].Wins++
}

// storedMatch is a match with its game in words.
type storedMatch struct {
	match
	Game game.Spec `json:"game"`
}

func (m *match) encode() ([]byte, error) { return json.Marshal(storedMatch{*m, m.game.Spec()}) }

func decodeMatch(data []byte) (m match, err error) {
	var stored storedMatch
	if err := json.Unmarshal(data, &stored); err != nil {
		return m, err
	}
	m = stored.match
	m.game, err = stored.Game.Game()
	return m, err
}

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
