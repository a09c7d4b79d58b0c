package wire

import (
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
)

// MaxRecordBytes is the largest game that is read.
const MaxRecordBytes = 1 << 20

// Details are what a record holds beside the game. All are optional.
type Details struct {
	Blue  string `json:"blue,omitempty"`
	Red   string `json:"red,omitempty"`
	Event string `json:"event,omitempty"`
	Date  string `json:"date,omitempty"`
	// Awarded is the outcome of a game that ended before its last
	// line, as by resignation. A finished game's result follows from its moves.
	Awarded game.Outcome `json:"awarded,omitempty"`
	// Other holds the headers that mean nothing to this program.
	Other []Header `json:"other,omitempty"`
	// Comments are keyed by how many moves stand before them.
	Comments map[int]string `json:"comments,omitempty"`
}

// A Header is a named value at the top of a record.
type Header struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// A ReadRequest holds a game of up to MaxRecordBytes bytes: as text, or as a file's
// bytes. It names no encoding: decode such a file yourself, and send the text.
type ReadRequest struct {
	Text string `json:"text,omitempty"`
	Data []byte `json:"data,omitempty"` // in base64
	Size string `json:"size,omitempty"` // the board for a game that names none
}

// A ReadReply is the game that was read, with notes on what was assumed.
type ReadReply struct {
	View    View         `json:"view"`
	Details Details      `json:"details"`
	Notes   []string     `json:"notes"`
	Says    message.Text `json:"says"` // the notes as values
}

// A Format is a way to write a game.
type Format string

// The formats.
const (
	AsRecord Format = "record"
	AsMoves  Format = "moves"
	AsSVG    Format = "svg"
	AsLink   Format = "link"
)

// A WriteRequest asks for a game in a format.
type WriteRequest struct {
	Game    game.Spec `json:"game"`
	Details Details   `json:"details,omitzero"`
	Format  Format    `json:"format"`
}

// A WriteReply is the game in the format that was asked for.
type WriteReply struct {
	Text string `json:"text"`
}
