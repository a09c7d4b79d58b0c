package wire

import "github.com/dotsboxes/dotsboxes/internal/game"

// A Level is one of the computer's players.
type Level string

// Levels lists them, weakest first.
var Levels = []Level{"beginner", "easy", "hard", "expert", "master"}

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
	Level    Level     `json:"level"`
	Strength int       `json:"strength,omitempty"` // Master's, from 1 to MaxStrength; DefaultStrength if absent
	Seed     *uint64   `json:"seed,omitempty"`     // breaks ties; random if absent
}

// A MoveReply is the computer's line, and the game with it played.
type MoveReply struct {
	Line string `json:"line"`
	View View   `json:"view"`
}
