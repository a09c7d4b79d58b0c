package record

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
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
	return readable(strings.Join(fields, "&"))
}

// linkFragment returns what follows "#record/v=" if the text is one link.
func linkFragment(text string) (string, bool) {
	text = strings.Trim(strings.TrimFunc(text, isBlank), "<>")
	address, fragment, found := strings.Cut(text, linkStart)
	return fragment, found && !strings.ContainsAny(address, "[{") && !strings.ContainsFunc(text, isBlank)
}

func (d *draft) readLink(fragment string) error {
	seen := map[string]bool{}
	for field := range strings.SplitSeq(formatHeader+"="+strings.ReplaceAll(fragment, "&amp;", "&"), "&") {
		name, escapedValue, _ := strings.Cut(field, "=")
		value, err := url.QueryUnescape(escapedValue)
		switch {
		case err != nil:
			err = fmt.Errorf("%q: %w; the link may be cut short", clip(name), err)
		case name == movesField && seen[name]:
			err = fmt.Errorf("%s is given twice", name)
		default:
			err = d.readField(name, strings.ToValidUTF8(value, "\ufffd"))
		}
		if err != nil {
			return fmt.Errorf("link: %w", err)
		}
		seen[name] = true
	}
	if !seen[movesField] {
		return fmt.Errorf("link: it has no %s, so it may be cut short", movesField)
	}
	return nil
}

func (d *draft) readField(name, value string) error {
	after, isComment := strings.CutPrefix(name, commentPrefix)
	if n, ok := number(after); isComment && ok {
		d.commentAt(n, value)
		return nil
	}
	if other, ok := strings.CutPrefix(name, otherPrefix); ok {
		return d.setOther(Header{other, value})
	}
	switch {
	case name == movesField:
		t := textReader{draft: d}
		return t.readWords(value)
	case knownHeader(name) == "":
		return fmt.Errorf("the field %q is not known", clip(name))
	}
	return d.set(name, value)
}
