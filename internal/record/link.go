package record

import (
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
	linkStart     = "#record/v=" // the format's version follows
	movesField    = "moves"
	commentPrefix = "comment."
	otherPrefix   = "header."
)

// Link writes the whole record as the fragment of an address, from its # on.
// Browsers send no fragment to the server.
func (r *Record) Link() (string, error) {
	headers, err := r.headers()
	if err != nil {
		return "", err
	}
	fields := []string{linkStart + headers[0].Value}
	add := func(name, value string) { fields = append(fields, name+"="+url.QueryEscape(value)) }
	for _, h := range headers[1:] {
		switch {
		case knownHeader(h.Name) == "":
			add(otherPrefix+h.Name, h.Value)
		case isFreeText(h.Name):
			add(strings.ToLower(h.Name), h.Value)
		default:
			add(strings.ToLower(h.Name), strings.ReplaceAll(h.Value, " ", ""))
		}
	}
	for _, n := range slices.Sorted(maps.Keys(r.Comments)) {
		add(fmt.Sprint(commentPrefix, n), r.Comments[n])
	}
	// The moves come last even if there are none, so that the link never ends
	// in punctuation, which mail and chat programs would leave out of it.
	add(movesField, strings.Join(r.Game.Spec().Moves, ""))
	return withinLimit(strings.Join(fields, "&"))
}

// ParseLink reads a link as Link writes it.
func ParseLink(link string) (*Record, error) {
	d, moves := newDraft(), ""
	if err := d.readLink(link, func(value string) error { moves = value; return nil }); err != nil {
		return nil, err
	}
	g, err := d.setup(d.headers[sizeHeader])
	for name, rest := cutNumbered(moves); err == nil && name != ""; name, rest = cutNumbered(rest) {
		err = g.PlayNamed(name)
	}
	if err != nil {
		return nil, err
	}
	return d.finish(g)
}

// readLink reads a link's fields, and hands its moves on.
func (d *draft) readLink(link string, readMoves func(string) error) error {
	hasMoves := false
	for field := range strings.SplitSeq(formatHeader+"="+strings.TrimPrefix(link, linkStart), "&") {
		name, escapedValue, _ := strings.Cut(field, "=")
		value, err := url.QueryUnescape(escapedValue)
		switch value = strings.ToValidUTF8(value, "\ufffd"); {
		case err != nil:
			err = message.New("record.link.bad-escape", "field", message.Quote(name), "cause", err)
		case name != movesField:
			err = d.readField(name, value)
		case hasMoves:
			err = message.New("record.link.moves-twice")
		default:
			hasMoves, err = true, readMoves(value)
		}
		if err != nil {
			return message.New("record.link.fault", "cause", err)
		}
	}
	if !hasMoves {
		return message.New("record.link.no-moves")
	}
	return nil
}

func (d *draft) readField(name, value string) error {
	after, isComment := strings.CutPrefix(name, commentPrefix)
	if n, ok := game.ParseCount(after); isComment && ok {
		d.comment(n, value)
		return nil
	}
	if other, ok := strings.CutPrefix(name, otherPrefix); ok {
		return d.setOther(other, value)
	}
	if knownHeader(name) == "" {
		return message.New("record.link.unknown-field", "field", message.Quote(name))
	}
	return d.set(name, value)
}
