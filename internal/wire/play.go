package wire

import "github.com/dotsboxes/dotsboxes/internal/game"

// A Level is one of the computer's players.
type Level string

// Levels lists them, weakest first.
var Levels = []Level{"beginner", "easy", "hard", "expert", "master"}

// An Opponent is a level, or "bot:" and the name of a program that the server's host has added.
type Opponent string

// BotPrefix stands before a bot's name in an Opponent.
const BotPrefix = "bot:"

// Master's usual and highest strengths.
const (
	DefaultStrength = 4
	MaxStrength     = 5
)

// A GameRequest asks about a game as it stands.
type GameRequest struct {
	Game game.Spec `json:"game"`
}

// A MoveRequest asks the computer for one line.
type MoveRequest struct {
	Game     game.Spec `json:"game"`
	Level    Opponent  `json:"level"`              // where three or four play, one of beginner, easy and hard
	Strength int       `json:"strength,omitempty"` // Master's, from 1 to MaxStrength; DefaultStrength if absent
	Seed     *uint64   `json:"seed,omitempty"`     // breaks ties; random if absent
}

// Bots names the programs that the server's host has added, in the host's order.
type Bots struct {
	Names []string `json:"names"`
}

// A MoveReply is the computer's line, and the game with it played.
type MoveReply struct {
	Line string `json:"line"`
	View View   `json:"view"`
}
