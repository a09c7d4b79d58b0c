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

// version is the format of the records and links that are written, and the
// newest that can be read.
const version = 1

// ErrTooLarge refuses a game of more than wire.MaxRecordBytes.
var ErrTooLarge = message.New("record.too-large", "size", wire.MaxRecordBytes>>20)

// A Record is a game and what is known about it.
type Record struct {
	Game *game.Game
	wire.Details
	// Notes tell what the reader assumed, left out or found at odds with the
	// moves. They are for the user to see, and are never written.
	Notes message.Text
}

// turnNumbers returns the number of the turn that each move is part of, and
// last that of the move to come.
func turnNumbers(g *game.Game) []int {
	numbers := []int{1}
	for i, m := range g.Moves() {
		if numbers = append(numbers, numbers[i]); len(m.Won) == 0 {
			numbers[i+1]++
		}
	}
	return numbers
}
