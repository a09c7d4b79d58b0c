package record

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// The headers that have a meaning.
const (
	formatHeader    = "Format"
	sizeHeader      = "Size"
	startHeader     = "Start"
	drawnHeader     = "Drawn"
	blueBoxesHeader = "BlueBoxes"
	redBoxesHeader  = "RedBoxes"
	turnHeader      = "Turn"
	resultHeader    = "Result"
	blueHeader      = "Blue"
	redHeader       = "Red"
	eventHeader     = "Event"
	dateHeader      = "Date"
)

const (
	maxOtherHeaders = 100
	maxHeaderName   = 40
)

// knownHeader returns the proper spelling of a header's name, or "".
func knownHeader(name string) string {
	for _, known := range []string{
		formatHeader, sizeHeader, startHeader, drawnHeader, blueBoxesHeader, redBoxesHeader,
		turnHeader, resultHeader, blueHeader, redHeader, eventHeader, dateHeader,
	} {
		if strings.EqualFold(name, known) {
			return known
		}
	}
	return ""
}

// isFreeText reports whether a known header holds a person's words, not notation.
func isFreeText(name string) bool {
	return name == blueHeader || name == redHeader || name == eventHeader || name == dateHeader
}

func isNameRune(r rune) bool {
	return isDigit(r) || r == '_' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z'
}

// set records a header. Stating it twice is an error unless both agree.
func (d *draft) set(name, value string) error {
	known := knownHeader(name)
	if known == "" {
		return d.setOther(Header{Name: name, Value: value})
	}
	if !isFreeText(known) {
		value = fold(value)
	}
	if known == sizeHeader && isSize(value) {
		value, _ = cutSize(value)
	}
	if known == resultHeader {
		return d.claim(value)
	}
	if old := d.headers[known]; old != "" && old != value {
		return fmt.Errorf("%s is given twice, as %q and as %q; %s", known, clip(old), clip(value), oneGame)
	}
	if d.headers == nil {
		d.headers = map[string]string{}
	}
	d.headers[known] = value
	if known == formatHeader {
		return checkVersion(value)
	}
	return nil
}

func (d *draft) setOther(h Header) error {
	d.other = append(d.other, h)
	if err := checkOther(h, len(d.other)); err != nil {
		return err
	}
	d.note("the header %s is not known; it is kept, but has no effect", h.Name)
	return nil
}

// checkOther checks the nth of the headers that have no meaning.
func checkOther(h Header, n int) error {
	switch {
	case n > maxOtherHeaders:
		return fmt.Errorf("too many headers: the limit is %d unknown ones", maxOtherHeaders)
	case h.Name == "" || len(h.Name) > maxHeaderName || strings.TrimFunc(h.Name, isNameRune) != "":
		return fmt.Errorf("header %q: a name is up to %d letters, digits and underscores", clip(h.Name), maxHeaderName)
	case knownHeader(h.Name) != "", cells(strings.ToLower(h.Name)) != nil:
		return fmt.Errorf("header %s: that name has a meaning of its own", h.Name)
	}
	// Ignoring a misspelt Drawn or Size would give another game. Only a size
	// with an x counts: stored records may hold such headers as [Clock "5*3"].
	value := fold(h.Value)
	words := strings.Fields(value)
	if isSize(value) && strings.Contains(value, "x") || len(words) > 0 && !slices.ContainsFunc(words, func(w string) bool { return cells(w) == nil }) {
		return fmt.Errorf("header %s: not known, yet it holds a size, lines or boxes; those go in Size, Drawn, BlueBoxes and RedBoxes", h.Name)
	}
	return nil
}

func checkVersion(value string) error {
	switch n, ok := number(value); {
	case !ok || n == 0:
		return fmt.Errorf("format %q: a version is a number, such as %d", clip(value), version)
	case n > version:
		return fmt.Errorf("format %d: written by a newer dotsboxes; this one reads up to format %d", n, version)
	}
	return nil
}

// headers lists all that a record says before its moves, or refuses details
// that would not read back.
func (r *Record) headers() ([]Header, error) {
	spec, result := r.Game.Spec(), string(r.Awarded)
	if result != "" && winnerNamed(result) != result {
		return nil, fmt.Errorf("awarded %q: choose blue, red or tie", clip(result))
	}
	if p := r.Game.Position(); p.Over() {
		result = score(p)
	}
	for i, h := range r.Other {
		if err := checkOther(h, i+1); err != nil {
			return nil, err
		}
	}
	known := slices.DeleteFunc([]Header{
		{Name: formatHeader, Value: strconv.Itoa(version)},
		{Name: sizeHeader, Value: spec.Size},
		{Name: startHeader, Value: spec.Start},
		{Name: drawnHeader, Value: strings.Join(spec.Drawn, " ")},
		{Name: blueBoxesHeader, Value: strings.Join(spec.Blue, " ")},
		{Name: redBoxesHeader, Value: strings.Join(spec.Red, " ")},
		{Name: turnHeader, Value: spec.Turn},
		{Name: blueHeader, Value: r.Blue},
		{Name: redHeader, Value: r.Red},
		{Name: eventHeader, Value: r.Event},
		{Name: dateHeader, Value: r.Date},
		{Name: resultHeader, Value: result},
	}, func(h Header) bool { return h.Value == "" })
	return append(known, r.Other...), checkComments(r.Details, r.Game)
}

func checkComments(d Details, g *game.Game) error {
	for n := range d.Comments {
		if n < 0 || n > len(g.Moves()) {
			return fmt.Errorf("a comment is on move %d, but the game has %d", n, len(g.Moves()))
		}
	}
	return nil
}
