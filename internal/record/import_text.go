package record

import (
	"cmp"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dotsboxes/dotsboxes/internal/message"
)

// maxTitleLines is the most lines of text that may stand above a game.
const maxTitleLines = 100

// readAll reads the rest of the text, and checks it against the rules.
func (t *importer) readAll() (*Record, error) {
	if len(t.headers) == 0 { // or else they are a diagram's, which is for two
		t.vocabulary = vocabularyIn(t.rest)
	}
	if err := t.readText(); err != nil {
		return nil, err
	}
	return t.replay()
}

// vocabularyIn looks ahead through the headers, since Players may be the last
// of them. It passes over faults, which the reading proper will report.
func vocabularyIn(text string) vocabulary {
	if !strings.Contains(strings.ToLower(text), "players") { // a quicker test than the next
		return forTwo
	}
	format, players := "", ""
	for p := range pieces(text) {
		format, players = cmp.Or(format, p.format), cmp.Or(players, p.players)
		if format != "" || p.whole || p.opensWithMove {
			break
		}
	}
	return vocabularyFor(format, players)
}

func (t *importer) readText() error {
	readRest, err := t.readUntil(t.full)
	if len(t.titles) > 0 {
		t.note("record.title.skipped", "count", len(t.titles), "text", message.Quote(t.titles[0]))
	}
	if t.titleStart != "" && t.headers[startHeader] == "" {
		t.note("record.title.start", "start", t.titleStart)
	}
	switch {
	case err != nil:
		return atRow(t.row, t.blameSecondGame(err))
	case readRest != nil:
		return readRest()
	case t.open > 0:
		return t.checkClosed()
	case t.next.bare || t.next.by != "":
		return message.New("record.move.missing", "number", len(t.moves)+1)
	}
	return nil
}

func atRow(row int, cause error) error {
	return message.New("record.at-row", "row", row, "cause", cause)
}

// readUntil reads to the end of the text, or until it has enough. If it meets
// another format, it returns the reader for that.
func (t *importer) readUntil(enough func() bool) (readRest func() error, err error) {
	for atStart := true; t.rest != "" && !enough(); {
		t.rest = strings.TrimLeftFunc(t.rest, func(r rune) bool { return r != '\n' && isBlank(r) })
		if atStart {
			t.rowText, t.rowMoves = t.rest, len(t.moves)
			t.gap = t.gap || strings.TrimLeftFunc(upTo(t.rest, "\n"), isRule) == ""
		}
		if atStart && !t.begun() {
			if readRest := t.otherReader(); readRest != nil {
				return readRest, nil
			}
		}
		length, err := t.readNext(atStart)
		if err != nil {
			return nil, err
		}
		atStart = strings.HasPrefix(t.rest, "\n")
		t.row += strings.Count(t.rest[:length], "\n")
		t.rest = t.rest[length:]
	}
	return nil, nil
}

// otherReader recognises the formats that are not words, by the row that begins them.
func (t *importer) otherReader() func() error {
	row := upTo(t.rest, "\n")
	if opensJSON(t.rest) {
		return func() error { return t.readCompetition(t.rest, t.row) }
	}
	if row == "" {
		return nil
	}
	_, link, _ := cutLinkRow(row)
	_, isSave := kSquaresSize(t.rest)
	isOurs := t.headers[formatHeader] != "" || t.headers[drawnHeader] != ""
	switch moves, _ := parseKSquares(row); {
	case isOurs && (link != "" || isSave || len(moves) > 0):
		return func() error { return atRow(t.row, message.New("record.second.here")) }
	case isOurs:
		return nil
	case link != "" && len(t.headers) == 0:
		return t.readLinkRow
	case isSave || len(moves) > 0:
		return t.readKSquares
	case opensActions(row):
		return t.readActions
	case !t.probing && !t.ended && t.next == (move{}) && isNumberList(row) && isNumberList(t.rest):
		return t.readActionNumbers
	}
	return nil
}

// readNext reads a line's end, a comment, a header, a title or a stretch of
// notation, and returns its length.
func (t *importer) readNext(atStart bool) (length int, err error) {
	switch {
	case strings.HasPrefix(t.rest, "\n"):
		return 1, nil
	case strings.HasPrefix(t.rest, "{"):
		rest, err := t.cutComment(t.rest)
		return len(t.rest) - len(rest), err
	case strings.HasPrefix(t.rest, "[") && opensJSON(strings.TrimLeftFunc(t.rest[1:], isBlank)):
		return 0, message.New("record.second.json-list")
	case strings.HasPrefix(t.rest, "["):
		return t.readHeader()
	}
	notation := upTo(t.rest, "\n{[")
	if atStart && !t.begun() {
		row := upTo(t.rest, "\n")
		if name, value, ok := t.plainHeader(row); ok {
			return len(row), t.setHeader(name, value)
		}
		if len(t.titles) < maxTitleLines && !t.isNotation(notation) && t.skipTitle(row) {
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

// cutHeader splits text after [Name "value"]. The quotes may be curly or left out.
func cutHeader(text string) (name, value, rest string, ok bool) {
	inside := strings.TrimLeftFunc(text[1:], isBlank)
	rest = strings.TrimLeftFunc(inside, isNameRune)
	name = inside[:len(inside)-len(rest)]
	rest = strings.TrimLeftFunc(rest, func(r rune) bool { return isBlank(r) || strings.ContainsRune(":=,;", r) })
	value, rest, ok = cutValue(rest)
	rest, closed := strings.CutPrefix(strings.TrimLeftFunc(rest, isBlank), "]")
	return name, unescape(value), rest, ok && closed && name != ""
}

func (t *importer) readHeader() (length int, err error) {
	name, value, rest, ok := cutHeader(t.rest)
	switch {
	case !ok:
		return 0, message.New("record.header.malformed", "text", message.Quote(upTo(t.rest, "\n")))
	case t.begun() && t.knownHeader(name) != resultHeader:
		return 0, message.New("record.second.late-header", "header", message.Clip(name), "number", len(t.moves))
	}
	return len(t.rest) - len(rest), t.setHeader(name, value)
}

func (t *importer) setHeader(name, value string) error {
	// Positions have no moves to part them, so only a header can show where the next begins.
	known := t.knownHeader(name)
	if opens := known == formatHeader || known == sizeHeader && t.gap; opens && t.headers[known] != "" && len(t.headers) > 1 {
		return message.New("record.second.header-again", "header", known)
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
func (v vocabulary) plainHeader(row string) (name, value string, ok bool) {
	name, value, found := strings.Cut(row, ":")
	name, value = v.knownHeader(strings.TrimSpace(name)), strings.TrimSpace(value)
	isList := name == drawnHeader || strings.HasSuffix(name, "Boxes")
	return name, value, found && name != "" && (isList || !holdsMove(fold(value)))
}

// splitWords gives the runs of digits and of letters that have a case. Scripts
// without case, such as Chinese, leave no space around a move or a size.
func splitWords(folded string) iter.Seq[string] {
	return strings.FieldsFuncSeq(folded, func(r rune) bool { return !unicode.IsDigit(r) && !unicode.IsLower(r) })
}

// holdsMove reports whether a word has the look of a move, mistyped or not: one
// or two letters of any script with a digit straight after them.
func holdsMove(folded string) bool {
	for word := range splitWords(folded) {
		for letters := range strings.FieldsFuncSeq(strings.TrimRightFunc(word, unicode.IsLower), unicode.IsDigit) {
			if utf8.RuneCountInString(letters) <= 2 && !isSize(word) {
				return true
			}
		}
	}
	return false
}

// isNotation reports whether text that comes before any move reads without error.
func (v vocabulary) isNotation(text string) bool {
	trial := newImporter(text, Options{})
	trial.vocabulary = v
	return trial.readWords(text) == nil && !trial.next.bare && !trial.ended && (trial.open == 0 || trial.hasMove())
}

// skipTitle passes over a line of the text, unless a move could be lost with it.
func (t *importer) skipTitle(row string) bool {
	folded := fold(row)
	if holdsMove(folded) || tooTerse(folded) {
		return false
	}
	for word := range splitWords(folded) {
		if isSize(word) && !strings.Contains(word, "*") { // in a title that may be a clock
			t.titleSize, _ = cutSize(word)
		}
		if word == "icelandic" || word == "swedish" {
			t.titleStart = word
		}
	}
	t.titles = append(t.titles, strings.TrimSpace(row))
	return true
}

// tooTerse reports whether a line's few letters are more likely a mistyped move,
// such as "f 3" or "1. ff", than words.
func tooTerse(folded string) bool {
	letters := 2
	if digits, rest := cutDigits(folded); digits != "" && strings.IndexAny(rest, ".)") == 0 {
		letters = 4
	}
	for word := range strings.FieldsFuncSeq(folded, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if len(word) >= letters {
			return false
		}
	}
	return strings.ContainsFunc(folded, isLatin)
}
