package record

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// ParseText reads a record or a move list, laid out as we write it.
func ParseText(text string) (*Record, error) {
	d := newDraft()
	text, err := d.cutHeaders(text)
	if err != nil {
		return nil, err
	}
	g, err := d.setup(d.headers[sizeHeader])
	for text = strings.TrimSuffix(text, "\n"); err == nil && text != ""; {
		text, err = d.cutPhrase(g, text)
	}
	if err != nil {
		return nil, err
	}
	return d.finish(g)
}

// cutHeaders reads the lines of [Name "value"], or else the size that begins a move list.
func (d *draft) cutHeaders(text string) (rest string, err error) {
	if size := upTo(text, " \n"); isSize(size) {
		return text[len(size):], d.set(sizeHeader, size)
	}
	for err == nil && strings.HasPrefix(text, "[") {
		row, rest, _ := strings.Cut(text, "\n")
		name, quoted, _ := strings.Cut(row[1:], ` "`)
		end := indexUnescaped(quoted, `"`)
		if end < 0 || quoted[end:] != `"]` || d.headers[knownHeader(name)] != "" {
			return "", message.New("record.header.malformed", "text", message.Quote(row))
		}
		text, err = rest, d.set(name, unescape(quoted[:end]))
	}
	return text, err
}

// cutPhrase reads a space or a line's end, and the comment or the move after it.
func (d *draft) cutPhrase(g *game.Game, text string) (rest string, err error) {
	if text[0] == ' ' || text[0] == '\n' {
		text = text[1:]
	}
	moves := len(g.Moves())
	if strings.HasPrefix(text, "{") && !opensWithQuote(text[1:]) {
		return d.cutComment(moves, text)
	}
	text = strings.TrimPrefix(text, fmt.Sprint(turnNumbers(g)[moves], ". "))
	name := upTo(text, " \n")
	return text[len(name):], g.PlayNamed(name)
}

// cutComment reads a comment in braces, which has so many moves before it.
func (d *draft) cutComment(moves int, text string) (rest string, err error) {
	end := 1 + indexUnescaped(text[1:], "{}")
	// A second { most likely means that a } was forgotten, and moves lie between.
	if end == 0 || text[end] == '{' {
		return "", message.New("record.comment.unclosed")
	}
	d.comment(moves, unescape(strings.TrimSpace(text[1:end])))
	return text[end+1:], nil
}

// A draft is what the input says beside its moves, before the rules have checked it.
type draft struct {
	headers  map[string]string // the known ones, by their proper names
	other    []wire.Header
	comments map[int][]string // by how many moves stand before them
	claims   []string         // about the result
	notes    message.Text
}

func newDraft() *draft { return &draft{headers: map[string]string{}, comments: map[int][]string{}} }

func (d *draft) note(kind string, args ...any) { d.notes = append(d.notes, message.New(kind, args...)) }

func (d *draft) comment(moves int, text string) {
	if text != "" {
		d.comments[moves] = append(d.comments[moves], text)
	}
}

// setup starts the game that the headers describe.
func (d *draft) setup(size string) (*game.Game, error) {
	drawn, errDrawn := d.names(drawnHeader)
	blue, errBlue := d.names(blueBoxesHeader)
	red, errRed := d.names(redBoxesHeader)
	if err := cmp.Or(errDrawn, errBlue, errRed); err != nil {
		return nil, err
	}
	return game.Spec{Size: size, Start: d.headers[startHeader], Drawn: drawn, Blue: blue, Red: red, Turn: d.headers[turnHeader]}.Game()
}

// names lists what a header of the set-up holds, each name once. A repeat is no
// error, since stored records have them, but it may be a slip for another name.
func (d *draft) names(header string) (names []string, err error) {
	seen, repeated := map[string]bool{}, ""
	for word := range strings.FieldsSeq(d.headers[header]) {
		for name, rest := cutNumbered(word); name != ""; name, rest = cutNumbered(rest) {
			switch {
			case seen[name]:
				repeated = cmp.Or(repeated, name)
			case len(names) == game.MaxLines:
				return nil, message.New("record.setup.too-long", "limit", game.MaxLines)
			default:
				seen[name], names = true, append(names, name)
			}
		}
	}
	if repeated != "" {
		d.note("record.setup.repeat", "header", header, "name", message.Word(repeated))
	}
	return names, nil
}

// finish makes the record, once its moves are played.
func (d *draft) finish(g *game.Game) (*Record, error) {
	r := &Record{Game: g, Details: wire.Details{
		Blue: d.headers[blueHeader], Red: d.headers[redHeader],
		Event: d.headers[eventHeader], Date: d.headers[dateHeader],
		Awarded: d.checkResult(g.Position()), Other: d.other,
	}}
	r.Notes = d.notes
	for n, texts := range d.comments {
		if r.Comments == nil {
			r.Comments = map[int]string{}
		}
		r.Comments[n] = strings.Join(texts, " ")
	}
	return r, r.checkComments()
}
