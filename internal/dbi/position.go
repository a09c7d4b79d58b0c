// Package dbi is both ends of the engine protocol: lines of text on standard
// input and output, after the model of UCI. docs/protocol.md specifies it.
package dbi

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// parsePosition reads the words that follow "position", in lower case.
func parsePosition(words []string) (*game.Game, error) {
	if len(words) == 0 {
		return nil, errors.New("a size must follow, such as 5x5")
	}
	spec := game.Spec{Size: words[0]}
	single := map[string]*string{"start": &spec.Start, "turn": &spec.Turn}
	lists := map[string]*[]string{"drawn": &spec.Drawn, "blue": &spec.Blue, "red": &spec.Red}
	isKeyword := func(word string) bool { return single[word] != nil || lists[word] != nil || word == "moves" }
	seen := map[string]bool{}
	for words = words[1:]; len(words) > 0; {
		keyword, rest := words[0], words[1:]
		switch {
		case !isKeyword(keyword):
			return nil, fmt.Errorf("unknown word %.40q: expected start, drawn, blue, red, turn or moves", keyword)
		case seen[keyword]:
			return nil, fmt.Errorf("%s is given twice", keyword)
		case keyword == "moves":
			spec.Moves, words = rest, nil
		case single[keyword] != nil && len(rest) == 0:
			return nil, fmt.Errorf("a word must follow %s", keyword)
		case single[keyword] != nil:
			*single[keyword], words = rest[0], rest[1:]
		default:
			end := slices.IndexFunc(rest, isKeyword)
			if end < 0 {
				end = len(rest)
			}
			*lists[keyword], words = rest[:end], rest[end:]
		}
		seen[keyword] = true
	}
	return spec.Game()
}

// positionCommand describes a game. It leaves out each part of the set-up that
// is the default, so that an engine without set-ups can play ordinary games.
func positionCommand(g *game.Game) string { return specCommand(g.Spec()) }

// plainPositionCommand describes a game in words that every engine knows: the
// lines of its set-up come as the first moves on an empty board. That may
// exchange the colours, but leaves the player to move the same lines and the
// same lead. Moves cannot say who owns a box, so a set-up that finishes one
// is given as drawn lines.
func plainPositionCommand(g *game.Game) string {
	spec, first, size := g.Spec(), g.At(0), g.Size()
	drawn := size.LineNames(first.DrawnLines())
	if first.BoxesLeft() == size.Boxes() {
		return specCommand(game.Spec{Size: spec.Size, Moves: append(drawn, spec.Moves...)})
	}
	spec.Start, spec.Drawn = "", drawn
	return specCommand(spec)
}

func specCommand(spec game.Spec) string {
	words := []string{"position", spec.Size}
	add := func(keyword string, values ...string) {
		if len(values) > 0 && values[0] != "" {
			words = append(append(words, keyword), values...)
		}
	}
	add("start", spec.Start)
	add("drawn", spec.Drawn...)
	add("blue", spec.Blue...)
	add("red", spec.Red...)
	add("turn", spec.Turn)
	return strings.Join(append(append(words, "moves"), spec.Moves...), " ")
}
