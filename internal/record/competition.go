package record

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// opensJSON tells a JSON object from a comment: it begins with a key.
func opensJSON(text string) bool {
	text, braced := strings.CutPrefix(text, "{")
	if !braced {
		return false
	}
	text, quoted := strings.CutPrefix(strings.TrimLeftFunc(text, isBlank), `"`)
	end := strings.IndexAny(text, "\"}\n")
	return quoted && end >= 0 && strings.HasPrefix(strings.TrimLeftFunc(text[end+1:], isBlank), ":")
}

// readCompetition reads the JSON of the Chinese university computer games
// championship, which begins at the given line of the text. Red moves first
// there, so their red is our blue.
func (d *draft) readCompetition(text string, row int) error {
	data := tidyJSON(text)
	if syntax, bad := errors.AsType[*json.SyntaxError](json.Unmarshal(data, new(json.RawMessage))); bad {
		row += bytes.Count(data[:syntax.Offset], []byte("\n"))
		// The offset is just past the byte at fault.
		if end := max(syntax.Offset-1, 0); json.Valid(data[:end]) && beginningOf(strings.TrimPrefix(string(data[end:]), ",")) != noGame {
			return fmt.Errorf("%w (line %d of the text)", errSecondGame, row)
		}
		return fmt.Errorf("bad JSON: %w (line %d of the text)", syntax, row)
	}
	file, err := fields(data)
	if err != nil {
		return err
	}
	var pieces []json.RawMessage
	if json.Unmarshal(file["game"], &pieces) != nil || pieces == nil {
		return errors.New(`JSON, but not a competition record: it needs a list of moves called "game"`)
	}
	for i, piece := range pieces[:min(len(pieces), game.MaxLines+1)] {
		if err := d.readPiece(piece); err != nil {
			return fmt.Errorf("move %d, %w", i+1, err)
		}
	}
	d.note("red moves first in a competition record, so its red is blue here, and its blue is red")
	unknown, err := unknownKeys(file, "game", "r", "b", "winner", "rscore", "bscore", "date", "event")
	if len(unknown) > 0 {
		d.note("keys that are not known were left out: %q", clip(strings.Join(unknown, ", ")))
	}
	return cmp.Or(
		err,
		d.set(sizeHeader, game.Classic().String()),
		d.set(blueHeader, plain(file["r"])), d.set(redHeader, plain(file["b"])),
		d.set(eventHeader, plain(file["event"])), d.set(dateHeader, plain(file["date"])),
		d.set(resultHeader, competitionResult(file)),
	)
}

// tidyJSON mends what a web page or a hand leaves: odd spaces,
// and a comma before a closing bracket.
func tidyJSON(text string) []byte {
	out, comma := make([]byte, 0, len(text)), -1
	inString, escaped := false, false
	for _, r := range text {
		switch {
		case inString && r == '\t':
			r = ' '
		case inString:
			inString, escaped = escaped || r != '"', !escaped && r == '\\'
		case r == '\n':
		case isBlank(r):
			r = ' '
		case r == ',':
			comma = len(out)
		default:
			if comma >= 0 && (r == '}' || r == ']') {
				out[comma] = ' '
			}
			inString, comma = r == '"', -1
		}
		out = append(out, string(r)...)
	}
	return out
}

// fields splits a valid JSON value, which must be an object, by its keys in
// lower case. It refuses a key that stands twice, where json.Unmarshal would
// drop the first.
func fields(data []byte) (map[string]json.RawMessage, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if open, _ := decoder.Token(); open != json.Delim('{') {
		return nil, errors.New(`a move is written {"piece": "r(b1,v)"}`)
	}
	values := map[string]json.RawMessage{}
	for decoder.More() {
		token, err := decoder.Token()
		var value json.RawMessage
		if err := cmp.Or(err, decoder.Decode(&value)); err != nil {
			return nil, err
		}
		key := strings.ToLower(strings.TrimSpace(fmt.Sprint(token)))
		if values[key] != nil {
			return nil, fmt.Errorf("the key %q is given twice", clip(key))
		}
		values[key] = value
	}
	return values, nil
}

// plain returns a JSON string's text, "" for null or nothing, and any other
// value as it is written.
func plain(value json.RawMessage) string {
	var text string
	if json.Unmarshal(value, &text) != nil {
		return string(value)
	}
	return strings.TrimSpace(text)
}

// readPiece reads a move such as {"piece": "r(b1,v)"}: the colour, a dot, and h
// for the line to its right or v for the line above it.
func (d *draft) readPiece(data json.RawMessage) error {
	item, err := fields(data)
	if err != nil {
		return fmt.Errorf("%q: %w", clip(string(data)), err)
	}
	text := cmp.Or(plain(item["piece"]), string(data))
	words := strings.FieldsFunc(fold(text), func(r rune) bool { return strings.ContainsRune("( )", r) })
	wrong := fmt.Errorf("%s: a piece is r or b, a dot, and h or v, as in r(b1,v)", shown(text))
	if len(words) != 3 {
		return wrong
	}
	by := ourColour(words[0])
	from, ok := parseDot(words[1])
	to, known := map[string]dot{"h": {from.x + 1, from.y}, "v": {from.x, from.y + 1}}[words[2]]
	if by == "" || !ok || !known {
		return wrong
	}
	if _, err := unknownKeys(item, "piece", "annotation"); err != nil {
		return err
	}
	line, err := lineBetween(from, to)
	d.moves = append(d.moves, move{line: line, dot: true, text: shown(text), by: by})
	d.comment(plain(item["annotation"]))
	return err
}

func ourColour(theirs string) string {
	switch theirs {
	case "r", "red":
		return game.Blue.String()
	case "b", "blue":
		return game.Red.String()
	}
	return ""
}

// competitionResult gives the winner and the scores in our terms.
func competitionResult(file map[string]json.RawMessage) string {
	theirs := fold(plain(file["winner"]))
	result := cmp.Or(ourColour(theirs), theirs)
	if theirs == "u" {
		result = unfinished
	}
	first, second := wholeNumber(file["rscore"]), wholeNumber(file["bscore"])
	if first != "" && second != "" {
		result += " " + first + "-" + second
	}
	return result
}

func wholeNumber(value json.RawMessage) string {
	return strings.TrimSuffix(plain(value), ".0")
}

// unknownKeys lists the keys of an object that will be left out. It refuses one
// that holds a piece.
func unknownKeys(object map[string]json.RawMessage, known ...string) ([]string, error) {
	unknown := slices.DeleteFunc(slices.Sorted(maps.Keys(object)), func(key string) bool { return slices.Contains(known, key) })
	for _, key := range unknown {
		if value := fold(string(object[key])); strings.Contains(value, " h)") || strings.Contains(value, " v)") {
			return nil, fmt.Errorf("the key %q: not known, yet it holds a move", clip(key))
		}
	}
	return unknown, nil
}
