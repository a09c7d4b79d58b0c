package room

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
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

	Seats   [2]seat   `json:"seats"` // by colour
	Ties    int       `json:"ties"`
	Round   int       `json:"round"`
	Clock   clock     `json:"clock,omitzero"`
	Offer   *Offer    `json:"offer,omitempty"`
	Result  *Result   `json:"result,omitempty"`
	Expires time.Time `json:"expires,omitzero"` // while a seat is free

	game *game.Game
}

// An Offer is a take-back or a rematch that one player has asked for.
type Offer struct {
	Kind     string `json:"kind"`
	By       string `json:"by"`
	Declined bool   `json:"declined,omitempty"`
}

// A Result is how a game ended.
type Result struct {
	Winner string `json:"winner"` // "blue", "red" or "tie"
	Reason string `json:"reason"` // "boxes", "resignation" or "time"
}

// An Invitation asks for a new match. Only Size and Secret are required.
type Invitation struct {
	Size   string       `json:"size"`
	Start  string       `json:"start,omitempty"`
	Side   string       `json:"side,omitempty"` // the sender's: "blue", "red" or "random"
	Clock  *TimeControl `json:"clock,omitempty"`
	Name   string       `json:"name,omitempty"`
	Secret string       `json:"secret"`
}

func newMatch(in Invitation, expires time.Time) (match, error) {
	g, err := game.Spec{Size: in.Size, Start: in.Start}.Game()
	if err != nil {
		return match{}, illegal("%v", err)
	}
	if err := g.Setup().Start.Check(g.Size()); err != nil {
		return match{}, illegal("%v", err)
	}
	m := match{Version: 1, Round: 1, Expires: expires, game: g}
	if in.Clock != nil {
		if err := in.Clock.check(); err != nil {
			return match{}, err
		}
		m.Clock = newClock(*in.Clock)
	}
	side, err := parseSide(in.Side)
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
		return side, illegal("side %.24q: choose blue, red or random", name)
	}
	return side, nil
}

func (m *match) waiting() bool { return !m.Expires.IsZero() }

func (m *match) expired() bool { return m.waiting() && !time.Now().Before(m.Expires) }

// setBoard changes the board, which ends any offer.
func (m *match) setBoard(g *game.Game) {
	m.game, m.BoardVersion, m.Offer = g, m.Version, nil
}

func (m *match) finish(winner game.Colour, reason string) {
	m.Result, m.Offer = &Result{winner.String(), reason}, nil
	if winner == game.Nobody {
		m.Result.Winner = "tie"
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
