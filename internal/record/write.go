package record

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// Write gives the record in a format, or refuses a game that the format cannot hold.
func (r *Record) Write(format wire.Format) (string, error) {
	switch format {
	case wire.AsRecord:
		return r.Text()
	case wire.AsMoves:
		return MoveList(r.Game)
	case wire.AsSVG:
		return r.SVG(), nil
	case wire.AsLink:
		return r.Link()
	}
	return "", message.New("record.write.bad-format", "text", message.Quote(string(format)))
}

// MoveList writes a game on one line, as in "5x5 f3 h9 k8".
func MoveList(g *game.Game) (string, error) {
	if start := g.Setup().Start; start != game.American {
		return "", message.New("record.list." + start.String())
	}
	if *g.At(0) != game.Empty(g.Size()) {
		return "", message.New("record.list.setup")
	}
	return strings.Join(append([]string{g.Size().String()}, g.Spec().Moves...), " ") + "\n", nil
}

// Text writes our own record: headers, then the moves numbered by turn.
func (r *Record) Text() (string, error) {
	headers, err := r.headers()
	if err != nil {
		return "", err
	}
	var b strings.Builder
	for _, h := range headers {
		fmt.Fprintf(&b, "[%s \"%s\"]\n", h.Name, escape(h.Value, `"[]`, false))
	}
	const width = 80
	column := width
	for _, phrase := range r.phrases() {
		length, gap := utf8.RuneCountInString(phrase), " "
		if column += 1 + length; column > width {
			column, gap = length, "\n"
		}
		b.WriteString(gap + phrase)
	}
	if !strings.HasSuffix(b.String(), "\n") {
		b.WriteString("\n")
	}
	return withinLimit(b.String())
}

// phrases lists the moves and comments. A turn's number is one with its first move.
func (r *Record) phrases() (phrases []string) {
	comment := func(n int) {
		if text := r.Comments[n]; text != "" {
			special := "{}"
			if opensWithQuote(text) {
				special += `"`
			}
			phrases = append(phrases, "{"+escape(text, special, true)+"}")
		}
	}
	comment(0)
	turns := turnNumbers(r.Game)
	for i, name := range r.Game.Spec().Moves {
		if i == 0 || turns[i] != turns[i-1] {
			name = fmt.Sprintf("%d. %s", turns[i], name)
		}
		phrases = append(phrases, name)
		comment(i + 1)
	}
	return phrases
}

// opensWithQuote finds a comment that could pass for JSON unless it is escaped.
func opensWithQuote(text string) bool {
	return strings.HasPrefix(strings.TrimLeftFunc(text, isBlank), `"`)
}

// withinLimit refuses to write what Read would refuse.
func withinLimit(text string) (string, error) {
	if len(text) > wire.MaxRecordBytes {
		return "", ErrTooLarge
	}
	return text, nil
}
