package record_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/record"
)

func TestAnyTwoSamplesInOneFileAreRefusedAsTwoGames(t *testing.T) {
	games := []string{"5x5 f3 h9\n", "Size: 5x5\nBlue: Ann\nk8\n", "Round 2\n1. b1 2. d1\n"}
	for _, name := range []string{
		"format1/finished.txt", "format1/setup.txt", "format1/link.txt", "foreign/moves.txt", "foreign/dots.txt", "foreign/competition.txt",
	} {
		games = append(games, sample(t, name))
	}
	for _, first := range games {
		for _, second := range games {
			for _, between := range []string{"", "\n", "\ufeff", "-----\n"} {
				text := first + between + second
				if _, err := record.Read([]byte(text), record.Options{}); !strings.Contains(fmt.Sprint(err), "a second game begins here") {
					t.Errorf("%q: got %v", text, err)
				}
			}
		}
	}
}

func TestOtherSignsOfASecondGame(t *testing.T) {
	const position = "[Format \"1\"]\n[Size \"2x2\"]\n[Drawn \"b1\"]\n"
	for text, want := range map[string]string{
		position + position + "d1":               "Format is given again, so a second game begins here; a file holds one game (line 4",
		"[Size 2x2] [Drawn b1]\n\n[Size 2x2] d1": "Size is given again, so a second game",
		"1. f3 2. h9 1. k8 2. j9":                "move 3, k8: the numbers start again at 1",
		"1. f3 2. h9\n1. k8":                     "move 3, k8: the numbers start again at 1",
		"f3 h9 1-0\nk8":                          "after move 2, a second game begins here",
		"1x1 b1a2c2b3\nb1a2":                     "move 5, b1: already drawn at move 1; the game is over by then, and a file holds one game",
		"f3h9k8\nj9f3g8":                         "move 5, f3: already drawn at move 1; the text breaks before move 4, j9; if a second game",
		"Game 1\nf3 h9\nGame 2\nk8":              "if it is a second game's title",
		`[{"game": []}, {"game": []}]`:           "a JSON list of games",
		"{\"game\": []},\n{\"game\": []}":        "a second game begins here",
	} {
		if _, err := record.Read([]byte(text), record.Options{}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got error %v, want %q in it", text, err, want)
		}
	}
}

func TestWhatMayBeOneGameOpens(t *testing.T) {
	for text, doubted := range map[string]bool{
		"5x5 f3 h9\n\nk8 j9":                   true,
		"5x5 f3 h9\n---\nk8 j9":                true,
		"5x5 f3\nh9k8j9":                       true,
		"5x5\n\nf3 h9\nk8 j9\n\n":              false,
		"5x5 1. f3 2. h9\n\n3. k8 4. j9":       false,
		"5x5 1. f3 1... h9 2. k8 2... j9":      false,
		"5x5\n1. f3\n1. h9\n1. k8\n1. j9":      false, // as Markdown allows
		"5x5 1. f3 2. h9 3. k8 1. j9":          false,
		"5x5 1. f3 2. h9 1. k8 4. j9":          false, // a slip
		"Size: 5x5\n\n[Size \"5x5\"] f3h9k8j9": false,
	} {
		r := read(t, text)
		if moves(r) != "5x5 f3 h9 k8 j9" || strings.Contains(fmt.Sprint(r.Notes), "second game") != doubted {
			t.Errorf("%q: got %s with the notes %q", text, moves(r), r.Notes)
		}
	}
}
