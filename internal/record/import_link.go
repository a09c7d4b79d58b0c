package record

import (
	"cmp"
	"net/url"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/message"
)

// trmphPath is in a link to the viewer that Little Golem's players use. The
// board's side follows it, then a comma and a move string.
const trmphPath = "/dnb/board#"

// cutLink returns the route of text that is one link to the page and, if that
// holds a game, the link as we write it.
func cutLink(text string) (route, link string) {
	text = strings.Trim(strings.TrimFunc(text, isBlank), "<>")
	// Either a label before the link or one of its fields may hold another #.
	i := strings.LastIndex(upTo(text, "&"), "#")
	if i < 0 {
		i = strings.Index(text, "#") // after a query with several fields
	}
	// A bracket begins a header or a comment, unless it is around an IPv6 host.
	if i < 0 || strings.ContainsAny(strings.Replace(text[:i], "://[", "", 1), "[{") || strings.ContainsFunc(text, isBlank) {
		return "", ""
	}
	route, rest, _ := strings.Cut(text[i+1:], "/")
	switch fields, versioned := strings.CutPrefix(rest, "v="); {
	case versioned && (route == "record" || route == "setup"):
		return route, linkStart + strings.ReplaceAll(fields, "&amp;", "&")
	case route == "game", route == "lesson", route == "puzzle":
		return route, ""
	}
	return "", ""
}

// IsLink reports whether text is one link, to the page or to trmph. Read opens
// those that hold a game or a position, and says why it cannot open the others.
func IsLink(text string) bool {
	route, _ := cutLink(text)
	return route != "" || isTrmph(text) && len(strings.Fields(text)) == 1
}

func isTrmph(word string) bool { return strings.Contains(strings.ToLower(word), trmphPath) }

// cutLinkRow splits a row around its first link that holds a game. One in a comment or a header is only text.
func cutLinkRow(row string) (before, link, after string) {
	if !strings.Contains(row, "#") {
		return "", "", ""
	}
	for after = row; ; {
		after = strings.TrimLeftFunc(after, isBlank)
		word, start := after, len(row)-len(after)
		if i := strings.IndexFunc(after, isBlank); i >= 0 {
			word = after[:i]
		}
		after = after[len(word):]
		_, own := cutLink(word)
		switch _, _, isHeader := forTwo.plainHeader(row[:start]); {
		case word == "" || strings.Contains(upTo(word, "#"), "{") || isHeader:
			return "", "", ""
		case own != "" || isTrmph(word):
			return row[:start], word, after
		case strings.ContainsAny(word, "[{") || start > maxLabel:
			return "", "", ""
		}
	}
}

// maxLabel is the most bytes of text that may stand before a link on its row.
const maxLabel = 500

// readLinkRow reads a link, and passes over the words beside and below it.
func (t *importer) readLinkRow() error {
	row, rest := cutRow(t.rest)
	before, link, after := cutLinkRow(row)
	if beginningOf(after+"\n"+rest) != noGame {
		return message.New("record.second.after-link")
	}
	t.titles = nil
	for text := range strings.SplitSeq(before+" "+after+"\n"+rest, "\n") {
		switch folded := fold(text); {
		case folded == "" || isGap(text):
		case holdsMove(folded), tooTerse(folded), strings.ContainsAny(text, "[{"), isNumberList(text), sketch(text, 0, forTwo).isNotation:
			return atRow(t.row, message.New("record.link.more", "text", message.Quote(strings.TrimSpace(text))))
		default:
			t.titles = append(t.titles, strings.TrimSpace(text))
		}
		t.row++
	}
	t.noteSkipped()
	if _, own := cutLink(link); own != "" {
		return t.readLink(own, t.readWords)
	}
	if err := t.readTrmph(link); err != nil {
		return message.New("record.link.fault", "cause", err)
	}
	return nil
}

func (t *importer) readTrmph(link string) error {
	_, fragment, _ := strings.Cut(strings.ToLower(link), trmphPath)
	if plain, err := url.PathUnescape(fragment); err == nil {
		fragment = plain
	}
	// What a forum or a sentence puts after a link is no part of it.
	fragment, after := upTo(fragment, `[]()<>"'`), fragment[len(upTo(fragment, `[]()<>"'`)):]
	if holdsMove(fold(after)) && !strings.HasSuffix(strings.TrimRight(upTo(after, "[<"), ").,"), fragment) {
		return message.New("record.link.more", "text", message.Quote(after))
	}
	side, moves := cutDigits(fragment)
	if side == "" || strings.TrimRight(moves, ".") != "" && moves[0] != ',' {
		return message.New("record.trmph.bad", "text", message.Quote(fragment))
	}
	return cmp.Or(t.set(sizeHeader, side+"x"+side), t.readWords(strings.TrimRight(moves, ".,!?")))
}
