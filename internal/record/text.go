package record

import (
	"errors"
	"fmt"
	"iter"
	"strings"
	"unicode"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// maxTitleLines is the most lines of text that may stand above a game.
const maxTitleLines = 100

// A textReader reads our record. Move strings and dot pairs are records without
// headers, so it reads those too, and it hands competition JSON on.
type textReader struct {
	*draft
	rest   string // the text still to read
	row    int    // which line of the text that begins in
	next   move   // what has been said so far about the next move
	ended  bool   // a result has been read
	titles int
	title  string // the first of them

	titleStart string // a start that a title mentions

	rowText  string // from the start of the present line on
	rowMoves int    // how many moves stand before that line
	gap      bool   // a blank line or a rule has come since the last move or header
}

func (d *draft) readText(text string) error {
	t := textReader{draft: d, rest: text, row: 1}
	isJSON, err := t.readUntil(d.full)
	switch {
	case err != nil:
		return fmt.Errorf("%w (line %d of the text)", t.blameSecondGame(err), t.row)
	case isJSON:
		t.noteTitles()
		return d.readCompetition(t.rest, t.row)
	case t.next.bare || t.next.by != "":
		return fmt.Errorf("move %d: a number or a colour stands at the end with no move after it", len(d.moves)+1)
	}
	t.noteTitles()
	return nil
}

// readUntil reads to the end of the text, or until it has enough or meets JSON.
func (t *textReader) readUntil(enough func() bool) (isJSON bool, err error) {
	for atStart := true; t.rest != "" && !enough(); {
		t.rest = strings.TrimLeftFunc(t.rest, func(r rune) bool { return r != '\n' && isBlank(r) })
		if atStart {
			t.rowText, t.rowMoves = t.rest, len(t.moves)
			t.gap = t.gap || isGap(upTo(t.rest, "\n"))
		}
		if atStart && len(t.moves) == 0 && opensJSON(t.rest) {
			return true, nil
		}
		length, err := t.readNext(atStart)
		if err != nil {
			return false, err
		}
		atStart = strings.HasPrefix(t.rest, "\n")
		t.row += strings.Count(t.rest[:length], "\n")
		t.rest = t.rest[length:]
	}
	return false, nil
}

// readNext reads a line's end, a comment, a header, a title or a stretch of
// notation, and returns its length.
func (t *textReader) readNext(atStart bool) (length int, err error) {
	switch {
	case strings.HasPrefix(t.rest, "\n"):
		return 1, nil
	case strings.HasPrefix(t.rest, "{"):
		return t.readComment()
	case strings.HasPrefix(t.rest, "[") && opensJSON(strings.TrimLeftFunc(t.rest[1:], isBlank)):
		return 0, errors.New("this is a JSON list of games, and " + oneGame + ", with no [ ] around it")
	case strings.HasPrefix(t.rest, "["):
		return t.readHeader()
	}
	notation := upTo(t.rest, "\n{[")
	if atStart && len(t.moves) == 0 {
		row := upTo(t.rest, "\n")
		if name, value, ok := plainHeader(row); ok {
			return len(row), t.setHeader(name, value)
		}
		if t.titles < maxTitleLines && !isNotation(notation) && t.skipTitle(row) {
			return len(row), nil
		}
	}
	if len(t.moves) == 0 {
		if err := refuseSignedSize(notation); err != nil {
			return 0, err
		}
	}
	return len(notation), t.readWords(notation)
}

func upTo(text, stops string) string {
	if i := strings.IndexAny(text, stops); i >= 0 {
		return text[:i]
	}
	return text
}

func (t *textReader) readComment() (length int, err error) {
	end := 1 + indexUnescaped(t.rest[1:], "{}")
	// A second { most likely means that a } was forgotten, and moves lie between.
	if end == 0 || t.rest[end] == '{' {
		return 0, errors.New("a comment opens with { but is not closed with }")
	}
	t.comment(unescape(strings.TrimSpace(t.rest[1:end])))
	return end + 1, nil
}

// readHeader reads [Name "value"]. The quotes may be curly or left out.
func (t *textReader) readHeader() (length int, err error) {
	inside := strings.TrimLeftFunc(t.rest[1:], isBlank)
	rest := strings.TrimLeftFunc(inside, isNameRune)
	name := inside[:len(inside)-len(rest)]
	rest = strings.TrimLeftFunc(rest, func(r rune) bool { return isBlank(r) || strings.ContainsRune(":=,;", r) })
	value, rest, ok := cutValue(rest)
	rest, closed := strings.CutPrefix(strings.TrimLeftFunc(rest, isBlank), "]")
	switch {
	case !ok || !closed || name == "":
		return 0, fmt.Errorf(`%q: a header is written [Name "value"]`, clip(upTo(t.rest, "\n")))
	case len(t.moves) > 0 && knownHeader(name) != resultHeader:
		return 0, fmt.Errorf("header %s: it stands after move %d; headers come first, and %s", clip(name), len(t.moves), oneGame)
	}
	return len(t.rest) - len(rest), t.setHeader(name, unescape(value))
}

func (t *textReader) setHeader(name, value string) error {
	// Positions have no moves to part them, so only a header can show where the next begins.
	known := knownHeader(name)
	if opens := known == formatHeader || known == sizeHeader && t.gap; opens && t.headers[known] != "" && len(t.headers) > 1 {
		return fmt.Errorf("%s is given again, so %w", known, errSecondGame)
	}
	t.gap = false
	return t.set(name, value)
}

// cutValue splits text after the header's value that it starts with.
func cutValue(text string) (value, rest string, ok bool) {
	for _, quotes := range [][2]string{{`"`, `"`}, {"“", "”"}, {"”", "”"}, {"„", "“"}, {"'", "'"}, {"‘", "’"}} {
		if inside, quoted := strings.CutPrefix(text, quotes[0]); quoted {
			end := indexUnescaped(inside, quotes[1]+"\n")
			if end < 0 || inside[end] == '\n' {
				return "", "", false
			}
			return inside[:end], inside[end+len(quotes[1]):], true
		}
	}
	value = upTo(text, "[]\n")
	return strings.TrimSpace(value), text[len(value):], true
}

// plainHeader reads a known header typed as "Name: value". "Blue: f3" is a move.
func plainHeader(row string) (name, value string, ok bool) {
	name, value, found := strings.Cut(row, ":")
	name, value = knownHeader(strings.TrimSpace(name)), strings.TrimSpace(value)
	isList := name == drawnHeader || name == blueBoxesHeader || name == redBoxesHeader
	return name, value, found && name != "" && (isList || !holdsMove(fold(value)))
}

// splitWords gives the runs of digits and of letters that have a case. Scripts
// without case, such as Chinese, leave no space around a move or a size.
func splitWords(folded string) iter.Seq[string] {
	return strings.FieldsFuncSeq(folded, func(r rune) bool { return !unicode.IsDigit(r) && !unicode.IsLower(r) })
}

func holdsMove(folded string) bool {
	for word := range splitWords(folded) {
		if couldBeMove(word) && !isSize(word) {
			return true
		}
	}
	return false
}

// isNotation reports whether text that comes before any move reads without error.
func isNotation(text string) bool {
	trial := textReader{draft: &draft{}}
	return trial.readWords(text) == nil && !trial.next.bare && !trial.ended
}

// skipTitle passes over a line of the text, unless a move could be lost with it.
func (t *textReader) skipTitle(row string) bool {
	folded := fold(row)
	if holdsMove(folded) || tooTerse(folded) {
		return false
	}
	for word := range splitWords(folded) {
		if isSize(word) && !strings.Contains(word, "*") { // in a title that may be a clock
			t.titleSize, _ = cutSize(word)
		}
		if word == game.Icelandic.String() || word == game.Swedish.String() {
			t.titleStart = word
		}
	}
	if t.titles++; t.titles == 1 {
		t.title = strings.TrimSpace(row)
	}
	return true
}

// tooTerse reports whether a line's few letters are more likely a mistyped move,
// such as "f 3" or "1. ff", than words.
func tooTerse(folded string) bool {
	letters := 2
	if digits, rest := cutDigits(folded); digits != "" && strings.IndexAny(rest, ".)") == 0 {
		letters = 4
	}
	return strings.ContainsFunc(folded, isLatin) && !holdsWord(folded, letters)
}

func isLatin(r rune) bool { return r >= 'a' && r <= 'z' }

// holdsWord reports whether text has so many letters in a row.
func holdsWord(text string, letters int) bool {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if len(word) >= letters {
			return true
		}
	}
	return false
}

func (t *textReader) noteTitles() {
	switch {
	case t.titles == 1:
		t.note("%q was taken for a title and skipped", clip(t.title))
	case t.titles > 1:
		t.note("%d lines of text, from %q on, were taken for a title and skipped", t.titles, clip(t.title))
	}
	if t.titleStart != "" && t.headers[startHeader] == "" {
		t.note("the title says %[1]s, but the board was taken to start empty; if it is not, add the line Start: %[1]s", t.titleStart)
	}
}
