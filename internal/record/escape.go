package record

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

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
		r, length := '\\', 0
		switch {
		case strings.HasPrefix(after, "n"):
			r, length = '\n', 1
		case strings.HasPrefix(after, "u") && len(after) >= 5:
			if code, err := strconv.ParseUint(after[1:5], 16, 16); err == nil {
				r, length = rune(code), 5
			}
		case after != "" && strings.IndexByte(`\"[]{}`, after[0]) >= 0:
			r, length = rune(after[0]), 1
		}
		b.WriteRune(r)
		text = after[length:]
	}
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
