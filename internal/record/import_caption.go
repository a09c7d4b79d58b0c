package record

import (
	"slices"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
)

// A caption is what the text around a diagram says of it.
type caption struct {
	turn     game.Colour
	movesB   bool  // it says that B moves, who may be either
	unsure   bool  // it names both as the one to move
	lettered bool  // the players are A and B
	score    []int // blue's and red's boxes
}

// readCaption reads the rows around a drawing, which begins at the given row, as far as any moves.
func (t *importer) readCaption(c *caption, d *drawing, top int) error {
	bottom, reach, dot := top+len(d.dots)-1, len(d.between[0])+1, d.dots[0].dot
	for _, rows := range d.between {
		bottom += len(rows)
	}
	for ; t.rest != ""; t.row++ {
		text, rest := cutRow(t.rest)
		row := gridOf(text)
		dots, isDots := parseDots(text)
		words := captionWords(text)
		head, isHead := parseWilson(text)
		if players := sketch(text, 0, forTwo).players; players != "" && vocabularyFor(t.headers[formatHeader], players) == forMore {
			return message.New("record.diagram.players", "players", message.Word(players))
		}
		switch name, value, isHeader := forTwo.anyHeader(text); {
		case isDots && dots.dot == dot, t.row >= top-reach && t.row <= bottom+reach && row.looksDrawn(dot):
			return message.New("record.diagram.stray")
		case isHeader:
			if err := t.set(name, value); err != nil {
				return err
			}
		case isHead && t.row < top && (t.row >= top-reach || len(head) == 4 || head[0][0] == '-'):
			if strings.Trim(head[0], "+-0") != "" {
				return message.New("record.diagram.penalty", "penalty", message.Clip(head[0]))
			}
			c.lettered = true
			c.readTurn(head[len(head)-1] + " to move")
		case isGap(string(row)), isCoordinates(words), c.readScore(words), isSolverRow(words):
		case t.row > bottom && sketch(text, 0, forTwo).opensWithMove:
			t.noteSkipped()
			return nil
		case !c.readTurn(words):
			t.titles = append(t.titles, strings.TrimSpace(string(row)))
		}
		t.rest = rest
	}
	t.noteSkipped()
	return nil
}

func isQuoting(r rune) bool { return isBlank(r) || r == '>' }

// captionWords folds a row, and leaves out its quoting and punctuation.
func captionWords(row string) string {
	isPunctuation := func(r rune) bool { return strings.ContainsRune(" .:!?()*", r) }
	return strings.Join(strings.FieldsFunc(foldWords(strings.TrimLeftFunc(row, isQuoting)), isPunctuation), " ")
}

// noteSkipped tells of the rows of text that were passed over, and forgets them.
func (t *importer) noteSkipped() {
	if len(t.titles) > 0 {
		t.note("record.text.skipped", "count", len(t.titles), "text", message.Quote(t.titles[0]))
	}
	t.titles = nil
}

// anyHeader reads a row that is one known header, in brackets or not.
func (v vocabulary) anyHeader(row string) (name, value string, ok bool) {
	if row = strings.TrimFunc(row, isQuoting); !strings.HasPrefix(row, "[") {
		return v.plainHeader(row)
	}
	name, value, rest, ok := cutHeader(row)
	return name, value, ok && rest == "" && v.knownHeader(name) != ""
}

// parseWilson reads the first row of input to David Wilson's analyser: a
// penalty, perhaps memory and disk, and perhaps who moves.
func parseWilson(row string) (words []string, ok bool) {
	words = strings.Fields(foldWords(strings.TrimLeftFunc(row, isQuoting)))
	numbers := words
	if n := len(words) - 1; n > 0 && (words[n] == "a" || words[n] == "b") {
		numbers = words[:n]
	}
	if len(numbers) == 0 || len(numbers) > 3 || slices.ContainsFunc(numbers, func(word string) bool { return word == "?" || !isScoreLabel(word) }) {
		return nil, false
	}
	// The columns of a small board may be numbered.
	return words, !slices.Contains([]string{"0 1", "0 1 2", "1 2", "1 2 3"}, strings.Join(words, " "))
}

const columnLetters = "abcdefghijklmnopqrstuvwxy"

// isCoordinates reports whether a folded row only names columns.
func isCoordinates(words string) bool {
	letters, names := strings.ReplaceAll(words, " ", ""), strings.Fields(words)
	isOther := func(name string) bool { return !isCoordinate(name) }
	return words != "" && (strings.HasPrefix(columnLetters, letters) || strings.IndexAny(words, "a01") == 0 && !slices.ContainsFunc(names, isOther))
}

// isSolverRow finds the rest of what our solver prints below its board.
func isSolverRow(words string) bool {
	opens := func(start string) bool { return strings.HasPrefix(words, start) }
	_, afterNumber := cutDigits(words)
	return slices.ContainsFunc([]string{"score from", "best ", "wins ", "every line loses", "only proved"}, opens) ||
		opens("score") && isScoreLabel(strings.TrimSpace(words[len("score"):])) || strings.HasPrefix(afterNumber, " nodes in ")
}

// readScore reads a row such as "blue 2 red 1 red to move".
func (c *caption) readScore(words string) bool {
	shape, numbers := shapeOf(words)
	if !strings.HasPrefix(shape+" ", "blue 9 red 9 ") {
		return false
	}
	c.score = numbers[:2]
	c.readTurn(words)
	return true
}

// readTurn finds who moves, and reports whether the words say nothing else.
func (c *caption) readTurn(words string) (isAll bool) {
	words = " " + strings.ReplaceAll(words, " s ", " ") + " " // of "red's move"
	for _, who := range []string{"blue", "a", "player 1", "red", "r", "player 2", "b"} {
		for _, verb := range []string{"to move", "to play", "moves", "move", "turn", "on move"} {
			phrase := " " + who + " " + verb + " "
			// "A move" and "after red moves" say something else.
			if !strings.Contains(words, phrase) || !strings.HasPrefix(verb, "to ") && (who == "a" || strings.TrimSpace(words) != strings.TrimSpace(phrase)) {
				continue
			}
			isAll = strings.TrimSpace(words) == strings.TrimSpace(phrase)
			switch who {
			case "b":
				c.movesB = true
			case "blue", "a", "player 1":
				c.setTurn(game.Blue)
			default:
				c.setTurn(game.Red)
			}
			c.lettered = c.lettered || who == "a"
		}
	}
	return isAll
}

func (c *caption) setTurn(turn game.Colour) {
	c.unsure, c.turn = c.unsure || c.turn == turn.Other(), turn
}
