// Package record reads and writes games. docs/records.md specifies the formats.
//
// ParseText and ParseLink read what we write, and guess nothing. Read adds the
// importers, in the files import*.go, for what people type and other programs
// write. They build on the rest, which uses nothing of theirs.
package record

import (
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// version is the newest format of records and links. Format 2 adds variations
// and glyphs, and 3 more players. A game is written in the oldest that holds it.
const version = 3

// ErrTooLarge refuses a game of more than wire.MaxRecordBytes.
var ErrTooLarge = message.New("record.too-large", "size", wire.MaxRecordBytes>>20)

// A Record is a game and what is known about it.
type Record struct {
	Game *game.Game
	wire.Details
	// Notes tell what the reader assumed, left out or found at odds with the
	// moves. They are for the user to see, and are never written.
	Notes message.Text
	// Views has one entry for each variation that was read.
	Views []wire.VariationView
	// Assumed is what the diagram that was read did not say.
	Assumed wire.Assumed
}
