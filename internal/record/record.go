// Package record reads and writes games: our own records and links, move
// strings, dot pairs, competition JSON, and pictures. docs/records.md specifies
// the formats.
package record

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// MaxBytes is the most input that Read takes.
const MaxBytes = wire.MaxRecordBytes

// version is the format of the records and links that are written, and the
// newest that can be read.
const version = 1

// ErrTooLarge refuses input of more than MaxBytes.
var ErrTooLarge = errors.New("too large: the limit for a game is 1 MB")

// A Record is a game and what is known about it.
type Record struct {
	Game *game.Game
	Details
	// Notes tell what Read assumed, left out or found at odds with the moves.
	// They are for the user to see, and are never written.
	Notes []string
}

// Details and their headers are as the wire carries them.
type (
	Details = wire.Details
	Header  = wire.Header
)

// Options tell Read what the input may leave out.
type Options struct {
	// Size is the board for input that names none. Without it that is 5x5.
	Size string
	// Encoding is that of input without a byte order mark. Without it that is
	// UTF-8, or else Windows-1252. The caller looks it up, so that a program
	// which offers no choice links no tables.
	Encoding encoding.Encoding
	Ways     Ways
}

// Ways tell how the user can give each option, as in "with --size". Messages
// that ask for the option repeat them.
type Ways struct{ Size, Encoding string }

// Read recognises the format of data by its content and replays the game. An
// error names the place and the cause.
func Read(data []byte, options Options) (*Record, error) {
	if len(data) > MaxBytes {
		return nil, ErrTooLarge
	}
	text, doubt, err := decode(data, options.Encoding)
	var r *Record
	if err == nil {
		r, err = parse(text, options)
	}
	if doubt == "" {
		return r, err
	}
	remedy := strings.TrimSpace("choose its encoding "+options.Ways.Encoding) + ", or save it as UTF-8"
	if err != nil {
		return nil, fmt.Errorf("%w; %s: %s", err, doubt, remedy)
	}
	r.Notes = slices.Insert(r.Notes, 0, doubt+"; if names look wrong, "+remedy)
	return r, nil
}

func parse(text string, options Options) (*Record, error) {
	var d draft
	if err := d.readAny(text); err != nil {
		return nil, err
	}
	return d.replay(options)
}

// clip shortens a user's text so that a message can repeat it.
func clip(text string) string {
	if short := fmt.Sprintf("%.40s", text); len(short) < len(text) {
		return short + "…"
	}
	return text
}

// number reads digits alone: no sign and no spaces.
func number(digits string) (int, bool) {
	n, err := strconv.ParseUint(digits, 10, 31)
	return int(n), err == nil
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// cutDigits splits text after its leading digits.
func cutDigits(text string) (digits, rest string) {
	rest = strings.TrimLeftFunc(text, isDigit)
	return text[:len(text)-len(rest)], rest
}
