package record

import (
	"errors"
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

// cutLink splits text that is one link to the page. Otherwise the route is empty.
func cutLink(text string) (route, fields string) {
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
	switch fields, versioned := strings.CutPrefix(rest, "v="); route {
	case "record", "setup":
		if versioned {
			return route, fields
		}
	case "game", "lesson", "puzzle":
		return route, ""
	}
	return "", ""
}

// IsLink reports whether text is one link to the page. Read opens those that
// hold a game or a position, and says why it cannot open the others.
func IsLink(text string) bool {
	route, _ := cutLink(text)
	return route != ""
}

// readAny reads a link, or any other text.
func (d *draft) readAny(text string) error {
	switch route, fields := cutLink(text); route {
	case "record", "setup":
		return d.readLink(fields)
	case "game":
		return errors.New("this link is to a game with a friend, whose moves are on its server: open it in a browser, and use Game > Save there")
	case "lesson", "puzzle":
		return fmt.Errorf("this link is to a %s, and holds no game: open it in a browser", route)
	}
	trimmed := strings.TrimLeftFunc(text, isBlank)
	if first := upTo(trimmed, " \t\n"); holdsGame(first) && beginningOf(trimmed[len(first):]) != noGame {
		return fmt.Errorf("after the link, %w", errSecondGame)
	}
	return d.readText(text)
}

func holdsGame(link string) bool {
	route, _ := cutLink(link)
	return route == "record" || route == "setup"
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
		return d.setOther(Header{Name: other, Value: value})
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
