package record

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
)

// A link's fields are a record's headers in lower case, and these.
const (
	linkStart       = "#record/v=" // the format's version follows
	movesField      = "moves"
	variationsField = "variations"
	commentPrefix   = "comment."
	otherPrefix     = "header."
)

// Link writes the whole record as the fragment of an address, from its # on.
// Browsers send no fragment to the server.
func (r *Record) Link() (string, error) {
	t, err := r.tree()
	if err != nil {
		return "", err
	}
	headers, err := r.headers(t)
	if err != nil {
		return "", err
	}
	fields := []string{linkStart + headers[0].Value}
	add := func(name, value string) { fields = append(fields, name+"="+url.QueryEscape(value)) }
	for _, h := range headers[1:] {
		switch {
		case vocabularyOf(r.Game).knownHeader(h.Name) == "":
			add(otherPrefix+h.Name, h.Value)
		case isFreeText(h.Name):
			add(strings.ToLower(h.Name), h.Value)
		default:
			add(strings.ToLower(h.Name), strings.ReplaceAll(h.Value, " ", ""))
		}
	}
	details := r.Details
	if len(details.Variations) > 0 {
		t.describe(&details)
	}
	for _, n := range slices.Sorted(maps.Keys(details.Comments)) {
		add(fmt.Sprint(commentPrefix, n), details.Comments[n])
	}
	var variations []string
	for i, v := range details.Variations {
		for _, n := range slices.Sorted(maps.Keys(v.Comments)) {
			add(fmt.Sprint(commentPrefix, i+1, ".", n), v.Comments[n])
		}
		variations = append(variations, fmt.Sprintf("%d-%d-%s", v.Parent, v.After, t.linkMoves(t.branches[i+1])))
	}
	if len(variations) > 0 {
		add(variationsField, strings.Join(variations, "-"))
	}
	// The moves come last even if there are none, so that the link never ends
	// in punctuation, which mail and chat programs would leave out of it.
	add(movesField, t.linkMoves(t.branches[0]))
	return withinLimit(strings.Join(fields, "&"))
}

// linkMoves runs a branch's moves together. A glyph is a full stop and its
// number, since a link that ends in ! or ? would lose it.
func (t *tree) linkMoves(b *branch) string {
	var text strings.Builder
	for _, n := range b.nodes {
		text.WriteString(t.size.LineName(n.Line))
		if n.glyph != "" {
			fmt.Fprint(&text, ".", slices.Index(glyphs, n.glyph)+1)
		}
	}
	return text.String()
}

// withGlyphs turns the numbers of glyphs back into their marks.
func withGlyphs(moves string) string {
	for i, glyph := range glyphs {
		moves = strings.ReplaceAll(moves, fmt.Sprint(".", i+1), string(glyph))
	}
	return moves
}

// ParseLink reads a link as Link writes it.
func ParseLink(link string) (*Record, error) {
	d := newDraft()
	if err := d.readLink(link, d.readRun); err != nil {
		return nil, err
	}
	return d.replayExactly()
}

// readRun reads moves that are run together, with their glyphs.
func (d *draft) readRun(moves string) (err error) {
	for err == nil && moves != "" && !d.full() {
		name, rest := cutNumbered(moves)
		moves, err = d.addMarked(move{line: name}, rest)
	}
	return err
}

// readLink reads a link's fields, and hands its moves on.
func (d *draft) readLink(link string, readMoves func(string) error) error {
	hasMoves, variations := false, ""
	for field := range strings.SplitSeq(formatHeader+"="+strings.TrimPrefix(link, linkStart), "&") {
		name, escapedValue, _ := strings.Cut(field, "=")
		value, err := url.QueryUnescape(escapedValue)
		switch value = strings.ToValidUTF8(value, "\ufffd"); {
		case err != nil:
			err = message.New("record.link.bad-escape", "field", message.Quote(name), "cause", err)
		case name == variationsField && variations != "":
			err = message.New("record.link.variations-twice")
		case name == variationsField:
			variations = value
		case name != movesField:
			err = d.readField(name, value)
		case hasMoves:
			err = message.New("record.link.moves-twice")
		default:
			hasMoves, err = true, readMoves(withGlyphs(value))
		}
		if err != nil {
			return message.New("record.link.fault", "cause", err)
		}
	}
	if !hasMoves {
		return message.New("record.link.no-moves")
	}
	if err := cmp.Or(d.checkClosed(), d.readVariations(variations)); err != nil {
		return message.New("record.link.fault", "cause", err)
	}
	return nil
}

// readVariations reads each one's parent, how many moves stand before it, and
// its moves, all joined by hyphens.
func (d *draft) readVariations(field string) error {
	if field != "" && len(d.variations) > 0 {
		return message.New("record.link.variations-twice")
	}
	for field != "" {
		parts := append(strings.SplitN(field, "-", 4), "", "", "")
		parent, parentOK := game.ParseCount(parts[0])
		after, afterOK := game.ParseCount(parts[1])
		if !parentOK || !afterOK || parts[2] == "" {
			return message.New("record.link.bad-variation", "text", message.Quote(field))
		}
		d.variations = append(d.variations, variation{parent: parent, after: after})
		d.open, field = len(d.variations), parts[3]
		if err := d.readRun(withGlyphs(parts[2])); err != nil {
			return message.New("record.variation.fault", "number", d.open, "cause", err)
		}
	}
	d.open = 0
	return nil
}

func (d *draft) readField(name, value string) error {
	after, isComment := strings.CutPrefix(name, commentPrefix)
	if !strings.Contains(after, ".") {
		after = "0." + after
	}
	left, right, _ := strings.Cut(after, ".")
	variation, variationOK := game.ParseCount(left)
	if n, ok := game.ParseCount(right); isComment && variationOK && ok {
		d.comment(place{variation, n}, value)
		return nil
	}
	if other, ok := strings.CutPrefix(name, otherPrefix); ok {
		return d.setOther(other, value)
	}
	if d.knownHeader(name) == "" {
		return message.New("record.link.unknown-field", "field", message.Quote(name))
	}
	return d.set(name, value)
}
