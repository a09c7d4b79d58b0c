package record

import (
	"cmp"
	"iter"
	"slices"
	"strings"
)

// This file cuts a file into pieces, and sketches what each one holds. Unlike
// the readers it passes over faults, so that one bad game does not hide the next.

// A piece is a row of text with its comments, a JSON object or a diagram.
type piece struct {
	start, end int
	gap        bool // a blank row or a rule stands before it

	whole   bool // it is a game by itself: a link, JSON or a diagram
	isLink  bool
	drawing *drawing // of a diagram
	drawnAt int      // where that begins

	vocabulary        // of its words
	format     string // the value of its Format, if it has one
	players    string // and of its Players, if that is 3 or 4

	headers       []string // before its moves: Size for a size in any form, and "" if not known
	moves         []string // of the game, without its variations
	numbers       []int    // the first two turn numbers before those
	highest       int      // and the highest of all
	opensWithOne  bool     // it begins with turn 1
	opensWithMove bool
	ended         bool // it has a result
	isNotation    bool // it is not words
	suspect       bool // it is words, but may be moves that were mistyped
	depth         int  // how many variations are open after it
}

func (p *piece) has(header string) bool { return slices.Contains(p.headers, header) }

func (p *piece) count(numbers ...int) {
	for _, n := range numbers {
		if p.highest = max(p.highest, n); len(p.numbers) < 2 {
			p.numbers = append(p.numbers, n)
		}
	}
}

// isGap reports whether a row is blank, a rule or a code fence.
func isGap(row string) bool {
	row = strings.TrimLeftFunc(row, isQuoting)
	return strings.TrimLeftFunc(row, isRule) == "" || strings.HasPrefix(row, "```") && strings.TrimFunc(row[3:], isNameRune) == "" ||
		strings.TrimLeft(row, "~_ ") == ""
}

func pieces(text string) iter.Seq[*piece] {
	return func(yield func(*piece) bool) {
		onlyNumbers, depth, gap := isNumberList(text), 0, false
		format, players, begun := "", "", false // of the game that the next piece may be part of
		for at := 0; at < len(text); {
			p, length := cutPiece(text[at:], depth, onlyNumbers, vocabularyFor(format, players))
			if p == nil {
				at, gap, depth = at+length, true, 0
				continue
			}
			if p.whole || begun && len(p.headers) > 0 {
				format, players, begun = "", "", false
			}
			format, players, begun = cmp.Or(p.format, format), cmp.Or(p.players, players), begun || len(p.moves) > 0
			p.start, p.end, p.drawnAt, p.gap = at+p.start, at+p.end, at+p.drawnAt, gap
			if at, gap, depth = at+length, false, p.depth; !yield(p) {
				return
			}
		}
	}
}

// cutPiece sketches the start of text, and says how much it took. A gap is no piece.
func cutPiece(text string, depth int, onlyNumbers bool, v vocabulary) (p *piece, length int) {
	if p, length := cutJSON(text); p != nil {
		return p, length
	}
	row, rest := cutRow(text)
	if length = len(text) - len(rest); strings.TrimSpace(row) == "" {
		return nil, length
	}
	if p := cutDiagram(text); p != nil {
		return p, p.end
	}
	_, link, _ := cutLinkRow(row)
	_, isSave := kSquaresSize(text)
	numbered, _ := parseKSquares(row)
	switch {
	case isGap(row):
		return nil, length
	case link != "":
		return &piece{end: length, whole: true, isLink: true}, length
	case isSave:
		return &piece{end: length, headers: []string{sizeHeader}, isNotation: true}, length
	case opensActions(row):
		numbered, _ = parseActions(row)
	case onlyNumbers:
		numbered, _ = parseActionNumbers(row)
	}
	if len(numbered) > 0 {
		p = &piece{end: length, isNotation: true}
		for _, m := range numbered {
			p.moves = append(p.moves, m.dots[max(strings.Index(m.dots, "("), 0):]) // without the player
		}
		return p, length
	}
	p = sketch(text, depth, v)
	return p, p.end
}

// cutJSON finds a game's object, and passes over the punctuation of a list around it.
func cutJSON(text string) (p *piece, length int) {
	inRow := func(r rune) bool { return r != '\n' && isBlank(r) }
	object := strings.TrimLeftFunc(text, inRow)
	if inside, listed := strings.CutPrefix(object, "["); listed {
		object = strings.TrimLeftFunc(inside, isBlank)
	}
	if key, ok := firstKey(object); !ok || key == "piece" || key == "annotation" {
		return nil, 0
	}
	start := len(text) - len(object)
	end := start + objectLength(object)
	rest := text[end:]
	if after := strings.TrimLeftFunc(rest, isBlank); strings.IndexAny(after[:min(1, len(after))], ",]") == 0 {
		rest = after[1:]
	}
	if after := strings.TrimLeftFunc(rest, inRow); strings.HasPrefix(after, "\n") {
		rest = after[1:]
	}
	return &piece{start: start, end: end, whole: true}, len(text) - len(rest)
}

func firstKey(text string) (key string, ok bool) {
	if !opensJSON(text) {
		return "", false
	}
	return strings.ToLower(strings.TrimSpace(upTo(text[strings.Index(text, `"`)+1:], "\"}\n"))), true
}

// objectLength finds the end of a JSON object or, if it is cut short, the start of the next game.
func objectLength(text string) int {
	depth, inString, escaped, opensRow := 0, false, false, false
	for i := range len(text) {
		switch c := text[i]; {
		case c == '\n':
			inString, opensRow = false, true
			if next := text[i+1:]; strings.HasPrefix(next, "["+formatHeader) || strings.HasPrefix(next, "["+sizeHeader) {
				return i
			}
		case inString:
			inString, escaped = escaped || c != '"', !escaped && c == '\\'
		case c == '{':
			if key, _ := firstKey(text[i:]); opensRow && slices.Contains(competitionKeys, key) {
				return i
			}
			depth, opensRow = depth+1, false
		case c == '}' && depth == 1:
			return i + 1
		case c == '}':
			depth, opensRow = depth-1, false
		case c > ' ':
			inString, opensRow = c == '"', false
		}
	}
	return len(text)
}

// cutDiagram finds a drawing with the rows that are surely its own: Wilson's
// numbers or coordinates above it, and coordinates or our solver's words below.
func cutDiagram(text string) *piece {
	p := &piece{whole: true}
	row, rest := cutRow(text)
	if _, aboveDots := parseDots(upTo(rest, "\n")); aboveDots {
		if _, isHead := parseWilson(row); isHead || isCoordinates(captionWords(row)) {
			p.drawnAt = len(text) - len(rest)
		}
	}
	if p.drawing = cutDrawing(text[p.drawnAt:]); p.drawing == nil {
		return nil
	}
	p.end = p.drawnAt + p.drawing.length
	rest = text[p.end:]
	for gaps := 0; rest != "" && gaps <= 1; {
		row, rest = cutRow(rest)
		_, isHead := parseWilson(row)
		switch words := captionWords(row); {
		case isGap(row):
			gaps++
		case gaps == 0 && !isHead && isCoordinates(words), new(caption).readScore(words), isSolverRow(words):
			p.end, gaps = len(text)-len(rest), 0
		default:
			return p
		}
	}
	return p
}

// sketch describes the row that text begins with, and any comments that run on from it.
func sketch(text string, depth int, v vocabulary) *piece {
	p := &piece{depth: depth, vocabulary: v}
	notation := p.cutNotation(text)
	if name, value, ok := forMore.plainHeader(notation); ok && p.headerName(name, value) != "" {
		p.addHeader(name, value)
		notation = ""
	}
	if i := slices.Index(p.headers, resultHeader); i >= 0 && len(p.headers) == 1 {
		p.headers = nil // which may follow the moves
	}
	if len(p.headers) > 0 {
		p.depth = 0
	}
	words, faults, movesBeforeFault, numbered := 0, 0, 0, false
	for word := range wordsOf(notation) {
		if !p.sketchWord(word, words == 0) {
			faults++
		}
		if words++; faults == 0 {
			movesBeforeFault, numbered = len(p.moves), numbered || len(p.moves) == 0 && p.highest > 0 && strings.ContainsAny(word, ".)")
		}
	}
	folded := fold(notation)
	p.opensWithMove = movesBeforeFault > 0 && (faults == 0 || numbered || movesBeforeFault > 1)
	p.isNotation = faults == 0 && (len(p.moves) > 0 || len(p.numbers) == 0) || p.opensWithMove || len(p.headers) > 0 && holdsMove(folded) || depth > 0
	if p.isNotation {
		return p
	}
	digits, rest := cutDigits(folded)
	return &piece{end: p.end, format: p.format, players: p.players, suspect: holdsMove(folded) || tooTerse(folded) || digits != "" && strings.IndexAny(rest, ".)") == 0}
}

// headerName is knownHeader, and knows the Players that brings in more headers too.
func (p *piece) headerName(name, value string) string {
	if forMore.knownHeader(name) == playersHeader && vocabularyFor("", value) == forMore {
		return playersHeader
	}
	return p.knownHeader(name)
}

func (p *piece) addHeader(name, value string) {
	name = p.headerName(name, value)
	switch p.headers = append(p.headers, name); name {
	case formatHeader:
		p.format = fold(value)
	case playersHeader:
		p.players = fold(value)
	}
	p.vocabulary = p.vocabulary || vocabularyFor(p.format, p.players)
}

// cutNotation finds a row's end and its headers, and returns what is neither a header nor a comment.
func (p *piece) cutNotation(text string) string {
	var notation strings.Builder
	rest := text
	for rest != "" && rest[0] != '\n' {
		length := max(len(upTo(rest, "\n{[")), 1)
		if rest[0] == '{' {
			if end := 1 + indexUnescaped(rest[1:], "{}"); rest[end] == '}' {
				rest = rest[end+1:]
				notation.WriteByte(' ')
				continue
			}
		} else if rest[0] == '[' && notation.Len() < maxLabel {
			name, value, after, ok := cutHeader(rest)
			if !ok { // its value may hold anything
				after = rest[len(upTo(rest, "\n")):]
			}
			if len(p.headers) <= maxOtherHeaders && !holdsMove(fold(notation.String())) {
				p.addHeader(name, value)
			}
			rest = after
			continue
		}
		notation.WriteString(rest[:length])
		rest = rest[length:]
	}
	p.end = min(len(text)-len(rest)+1, len(text))
	return notation.String()
}

// sketchWord reports whether a word is notation.
func (p *piece) sketchWord(word string, isFirst bool) bool {
	if size, rest := cutSize(trimMarks(word)); size != "" && isFirst && !strings.HasSuffix(word, ".") {
		p.headers, p.depth, word = append(p.headers, sizeHeader), 0, rest
	}
	if n, rest, ok := p.cutTurnNumber(word); ok && n > 0 {
		if p.depth == 0 {
			p.opensWithOne = p.opensWithOne || n == 1 && len(p.moves) == 0 && !strings.Contains(word, "..")
			p.count(n)
		}
		word = rest
	}
	switch word = trimMarks(word); {
	case word == "(":
		p.depth++
	case word == ")":
		p.depth = max(p.depth-1, 0)
	case p.isResult(word):
		p.ended = p.ended || p.depth == 0
	case word != "" && !slices.Contains(fillers, word) && !slices.Contains(starts, word) && !p.isColour(word):
		moves, rest, err := cutMoves(word)
		for _, m := range moves {
			if p.depth == 0 {
				p.moves = append(p.moves, m.line)
			}
		}
		return err == nil && (rest == "" || len(moves) > 1 || strings.IndexAny(rest, "!?") == 0)
	}
	return true
}
