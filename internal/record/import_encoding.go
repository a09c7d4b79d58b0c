package record

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/dotsboxes/dotsboxes/internal/message"
)

const byteOrderMark = "\ufeff"

// decode turns a file, as any editor saves it, into UTF-8 with \n line ends.
// doubt says why the encoding may be the wrong one, if it may.
func decode(data []byte, chosen encoding.Encoding) (text string, doubt *message.Message, err error) {
	from := chosen
	switch {
	case chosen != nil:
	case isUTF16(data) && len(data)%2 == 1:
		return "", nil, message.New("record.encoding.half-character")
	case isUTF16(data) && data[1] == 0:
		from = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case isUTF16(data): // a mark overrides this
		from = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(data):
		from = unicode.UTF8
	default:
		from, data = charmap.Windows1252, bytes.TrimPrefix(data, []byte(byteOrderMark))
		doubt = message.New("record.encoding.not-utf8")
	}
	if data, _, err = transform.Bytes(unicode.BOMOverride(from.NewDecoder()), data); err != nil {
		return "", doubt, err
	}
	if chosen != nil && bytes.ContainsRune(data, utf8.RuneError) {
		doubt = message.New("record.encoding.not-chosen")
	}
	// Some programs pad a file with zeros, and DOS ends it with Ctrl-Z.
	text = strings.TrimRight(strings.TrimLeft(strings.ToValidUTF8(string(data), "\ufffd"), byteOrderMark), "\x00\x1a")
	if strings.Contains(text, "\x00") {
		return "", message.New("record.encoding.not-tried"), message.New("record.encoding.not-text")
	}
	return unfenced(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n").Replace(text)), doubt, nil
}

// isUTF16 goes by a byte order mark, or by the zero half of a first ASCII character.
func isUTF16(data []byte) bool {
	start := string(data[:min(len(data), 2)])
	return start == "\xff\xfe" || start == "\xfe\xff" || len(start) == 2 && strings.Contains(start, "\x00")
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
