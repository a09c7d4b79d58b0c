package record

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/internal/wire"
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

	// From format 3 on.
	playersHeader     = "Players"
	greenBoxesHeader  = "GreenBoxes"
	orangeBoxesHeader = "OrangeBoxes"
	greenHeader       = "Green"
	orangeHeader      = "Orange"
)

const (
	maxOtherHeaders = 100
	maxHeaderName   = 40
)

// isFreeText reports whether a known header holds a person's words, not notation.
func isFreeText(name string) bool {
	return slices.Contains([]string{blueHeader, redHeader, greenHeader, orangeHeader, eventHeader, dateHeader}, name)
}

func isNameRune(r rune) bool {
	return isDigit(r) || r == '_' || isLatin(r) || r >= 'A' && r <= 'Z'
}

// set records a header. Stating it twice is an error unless both agree.
func (d *draft) set(name, value string) error {
	known := d.knownHeader(name)
	if known == "" {
		return d.setOther(name, value)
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
		return message.New("record.header.twice", "header", known, "first", message.Quote(old), "second", message.Quote(value))
	}
	d.headers[known] = value
	if known == formatHeader {
		return cmp.Or(checkVersion(value), d.widen(vocabularyFor(value, "")))
	}
	return nil
}

// widen takes on a format's vocabulary, unless one of its headers has passed for an unknown one.
func (d *draft) widen(v vocabulary) error {
	d.vocabulary = d.vocabulary || v
	if slices.ContainsFunc(d.other, func(h wire.Header) bool { return d.knownHeader(h.Name) != "" }) {
		return errLateFormat
	}
	return nil
}

var errLateFormat = message.New("record.players.late-format")

func (d *draft) setOther(name, value string) error {
	h := wire.Header{Name: name, Value: value}
	d.other = append(d.other, h)
	d.note("record.header.unknown", "header", name)
	return d.checkOther(h, len(d.other))
}

// checkOther checks the nth of the headers that have no meaning.
func (v vocabulary) checkOther(h wire.Header, n int) error {
	switch {
	case n > maxOtherHeaders:
		return message.New("record.header.too-many", "limit", maxOtherHeaders)
	case h.Name == "" || len(h.Name) > maxHeaderName || strings.TrimFunc(h.Name, isNameRune) != "":
		return message.New("record.header.bad-name", "header", message.Quote(h.Name), "limit", maxHeaderName)
	case v.knownHeader(h.Name) != "", cells(strings.ToLower(h.Name)) != nil:
		return message.New("record.header.reserved", "header", h.Name)
	}
	// Ignoring a misspelt Drawn or Size would give another game. Only a size
	// with an x counts: stored records may hold such headers as [Clock "5*3"].
	value := fold(h.Value)
	words := strings.Fields(value)
	if isSize(value) && strings.Contains(value, "x") || len(words) > 0 && !slices.ContainsFunc(words, func(w string) bool { return cells(w) == nil }) {
		return message.New("record.header.misspelt", "header", h.Name)
	}
	return nil
}

func checkVersion(value string) error {
	switch n, ok := game.ParseCount(value); {
	case !ok || n == 0:
		return message.New("record.version.not-a-number", "text", message.Quote(value), "newest", version)
	case n > version:
		return message.New("record.version.too-new", "version", n, "newest", version)
	}
	return nil
}

// checkNames refuses a name for a colour that does not play.
func checkNames(green, orange string, players int) error {
	switch {
	case green != "" && players < 3:
		return message.New("record.players.absent", "header", greenHeader, "players", players)
	case orange != "" && players < 4:
		return message.New("record.players.absent", "header", orangeHeader, "players", players)
	}
	return nil
}

// players reads how many play.
func (d *draft) players() (int, error) {
	stated := cmp.Or(d.headers[playersHeader], "2")
	n, _ := game.ParseCount(stated)
	if n < 2 || n > game.MaxPlayers {
		return 0, message.New("game.players-range", "players", message.Word(stated))
	}
	return n, checkNames(d.headers[greenHeader], d.headers[orangeHeader], n)
}

// otherPlayers returns the number in a Players header that was given no meaning, if any.
func (d *draft) otherPlayers() (n int, ok bool) {
	for _, h := range d.other {
		if n, ok := game.ParseCount(fold(h.Value)); ok && strings.EqualFold(h.Name, playersHeader) {
			return n, true
		}
	}
	return 0, false
}

// headers lists all that a record says before its moves, or refuses details
// that would not read back.
func (r *Record) headers(t *tree) (headers []wire.Header, err error) {
	spec, result := r.Game.Spec(), string(r.Awarded)
	players := r.Game.Players()
	if outcomeNamed(result, players) != r.Awarded {
		kind := [...]string{2: "record.write.bad-award", 3: "record.write.bad-award.three", 4: "record.write.bad-award.four"}[players]
		return nil, message.New(kind, "text", message.Quote(result))
	}
	if err := checkNames(r.Green, r.Orange, players); err != nil {
		return nil, err
	}
	if p := r.Game.Position(); p.Over() {
		result = score(p)
	}
	for i, h := range r.Other {
		if err := vocabularyOf(r.Game).checkOther(h, i+1); err != nil {
			return nil, err
		}
	}
	format, count := "1", ""
	if players > 2 {
		format, count = "3", strconv.Itoa(players)
	} else if t.needsFormat2() {
		format = "2"
	}
	values := map[string]string{
		formatHeader: format, sizeHeader: spec.Size, startHeader: spec.Start, turnHeader: spec.Turn,
		drawnHeader: strings.Join(spec.Drawn, " "), blueBoxesHeader: strings.Join(spec.Blue, " "), redBoxesHeader: strings.Join(spec.Red, " "),
		blueHeader: r.Blue, redHeader: r.Red, eventHeader: r.Event, dateHeader: r.Date, resultHeader: result,
		playersHeader: count, greenHeader: r.Green, orangeHeader: r.Orange,
		greenBoxesHeader: strings.Join(spec.Green, " "), orangeBoxesHeader: strings.Join(spec.Orange, " "),
	}
	for _, name := range allHeaders {
		if values[name] != "" {
			headers = append(headers, wire.Header{Name: name, Value: values[name]})
		}
	}
	return append(headers, r.Other...), nil
}
