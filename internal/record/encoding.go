package record

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// decode turns a file, as any editor saves it, into UTF-8 with \n line ends.
func (d *draft) decode(data []byte) (string, error) {
	var text string
	switch order := utf16Order(data); {
	case order != nil && len(data)%2 == 1:
		return "", errors.New("the text is UTF-16 but ends in half a character: the file may be cut short")
	case order != nil:
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		text = string(utf16.Decode(units))
	case utf8.Valid(data):
		text = string(data)
	default:
		var b strings.Builder
		for _, c := range bytes.TrimPrefix(data, []byte("\ufeff")) {
			b.WriteRune(charmap.Windows1252.DecodeByte(c))
		}
		text = b.String()
		d.note("the text is not UTF-8, so it was read as Windows-1252; if names look wrong, save it as UTF-8")
	}
	// Some programs pad a file with zeros, and DOS ends it with Ctrl-Z.
	text = strings.TrimRight(strings.TrimLeft(text, "\ufeff"), "\x00\x1a")
	if strings.Contains(text, "\x00") {
		return "", errors.New("not a game: this is not text in UTF-8 or UTF-16")
	}
	return unfenced(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n").Replace(text)), nil
}

// unfenced removes the Markdown fence around text that was copied from a chat.
func unfenced(text string) string {
	inside, opened := strings.CutPrefix(strings.TrimSpace(text), "```")
	inside, closed := strings.CutSuffix(inside, "```")
	if !opened || !closed {
		return text
	}
	if body := strings.TrimLeftFunc(inside, isLatin); strings.HasPrefix(body, "\n") {
		return body // without the name of its language
	}
	return inside
}

// utf16Order returns the byte order of UTF-16 text, and nil for any other. With
// no byte order mark it goes by the zero half of a first ASCII character.
func utf16Order(data []byte) binary.ByteOrder {
	switch {
	case len(data) < 2:
		return nil
	case data[0] == 0xff && data[1] == 0xfe, data[1] == 0:
		return binary.LittleEndian
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0:
		return binary.BigEndian
	}
	return nil
}
