package record

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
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

// fold brings notation to one spelling: lower case, one kind of dash, and
// single spaces for all that only separates. Names and comments are not folded.
func fold(text string) string {
	text = strings.Join(strings.Fields(strings.Map(foldRune, text)), " ")
	text = strings.ReplaceAll(text, " x ", "x")
	return strings.ReplaceAll(strings.ReplaceAll(text, " -", "-"), "- ", "-")
}

func foldRune(r rune) rune {
	if r >= '！' && r <= '～' { // the full-width forms of East Asian keyboards
		r -= '！' - '!'
	}
	switch {
	case strings.ContainsRune(",;|、。•\"'`“”„‘’", r):
		return ' '
	case r == '−' || unicode.Is(unicode.Pd, r):
		return '-'
	case r == '×':
		return 'x'
	case r == '…':
		return '.'
	case unicode.Is(unicode.Cf, r): // soft hyphens, zero-width spaces and the like
		return -1
	}
	return unicode.ToLower(r)
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

// escape makes text safe to stand between delimiters: a backslash goes before
// each special character, and what an editor or Read would change is spelt out.
func escape(text, special string, keepNewlines bool) string {
	var b strings.Builder
	for i, r := range text {
		atEdge := i == 0 || i+utf8.RuneLen(r) == len(text)
		switch {
		case r == '\\' || strings.ContainsRune(special, r):
			b.WriteString(`\` + string(r))
		case r == '\n' && keepNewlines && !atEdge:
			b.WriteRune(r)
		case r == '\n':
			b.WriteString(`\n`)
		case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp), atEdge && unicode.IsSpace(r):
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

// unescape undoes escape. Any other backslash is just a backslash.
func unescape(text string) string {
	var b strings.Builder
	for {
		before, after, found := strings.Cut(text, `\`)
		b.WriteString(before)
		if !found {
			return b.String()
		}
		r, length := escaped(after)
		b.WriteRune(r)
		text = after[length:]
	}
}

// escaped returns what a backslash before text stands for, and how many bytes
// of text that takes.
func escaped(text string) (r rune, length int) {
	switch {
	case strings.HasPrefix(text, "n"):
		return '\n', 1
	case strings.HasPrefix(text, "u") && len(text) >= 5:
		if code, err := strconv.ParseUint(text[1:5], 16, 16); err == nil {
			return rune(code), 5
		}
	case text != "" && strings.IndexByte(`\"[]{}`, text[0]) >= 0:
		return rune(text[0]), 1
	}
	return '\\', 0
}

// indexUnescaped finds the first of some characters that has no backslash before it.
func indexUnescaped(text, chars string) int {
	skip := false
	for i, r := range text {
		if !skip && strings.ContainsRune(chars, r) {
			return i
		}
		skip = !skip && r == '\\'
	}
	return -1
}
