package game

import (
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/message"
)

// A Colour is one of the players. Most games have only Blue and Red.
type Colour uint8

// The players in the order of their turns, and Nobody for a box without an owner
// or a game without a winner.
const (
	Blue Colour = iota
	Red
	Green
	Orange
	Nobody
)

// MaxPlayers is how many can play one game.
const MaxPlayers = int(Nobody)

// Colours lists the colours of two, three or four players.
func Colours(players int) []Colour { return []Colour{Blue, Red, Green, Orange}[:players] }

// ParseColour reads "blue" or "red", in either case.
func ParseColour(name string) (Colour, error) { return ParseColourAmong(2, name) }

// ParseColourAmong reads the colour of one of two, three or four players.
func ParseColourAmong(players int, name string) (Colour, error) {
	for _, c := range Colours(players) {
		if strings.EqualFold(name, c.String()) {
			return c, nil
		}
	}
	kind := [...]string{2: "game.unknown-colour", 3: "game.unknown-colour.three", 4: "game.unknown-colour.four"}[players]
	return Nobody, message.New(kind, "text", message.Quote(name))
}

func (c Colour) String() string { return [...]string{"blue", "red", "green", "orange", "nobody"}[c] }

// Other returns the opponent in a game for two.
func (c Colour) Other() Colour { return c ^ 1 }

// checkPlayers reads a number of players, in which 0 stands for two.
func checkPlayers(players int) (int, error) {
	switch {
	case players == 0:
		return 2, nil
	case players < 2 || players > MaxPlayers:
		return 0, message.New("game.players-range", "players", players)
	}
	return players, nil
}

// CheckTwo refuses a game of three or four. Values and advice hold only where
// one player's gain is the other's loss, so whoever takes a game for the
// solver, the coach, Expert or Master asks this first.
func (g *Game) CheckTwo() error {
	if g.Players() > 2 {
		return message.New("game.for-two", "players", g.Players())
	}
	return nil
}
