package record_test

import (
	"regexp"
	"strings"
	"testing"
)

func TestAnyTwoSamplesInOneFileAreRefusedAsTwoGames(t *testing.T) {
	sure := regexp.MustCompile(`record\.second\.(here|after-link|after-move|header-again|numbers-restart)`)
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
				if got := refusal(t, text); !sure.MatchString(got) {
					t.Errorf("%q: got %s", text, got)
				}
			}
		}
	}
}

func TestOtherSignsOfASecondGame(t *testing.T) {
	const position = "[Format \"1\"]\n[Size \"2x2\"]\n[Drawn \"b1\"]\n"
	for text, want := range map[string]string{
		position + position + "d1":               "record.at-row(cause=record.second.header-again(header=Format) row=4)",
		"[Size 2x2] [Drawn b1]\n\n[Size 2x2] d1": "record.at-row(cause=record.second.header-again(header=Size) row=3)",
		"1. f3 2. h9 1. k8 2. j9":                "game.at-move(cause=record.second.numbers-restart move=k8 number=3)",
		"1. f3 2. h9\n1. k8":                     "game.at-move(cause=record.second.numbers-restart move=k8 number=3)",
		"f3 h9 1-0\nk8":                          "record.at-row(cause=record.second.after-move(number=2) row=2)",
		"1x1 b1a2c2b3\nb1a2":                     "record.second.game-over(cause=game.at-move(cause=game.drawn-at-move(number=1) move=b1 number=5))",
		"f3h9k8\nj9f3g8":                         "record.second.suspected(cause=game.at-move(cause=game.drawn-at-move(number=1) move=f3 number=5) doubt=record.second.break(move=j9 number=4))",
		"Game 1\nf3 h9\nGame 2\nk8":              "record.at-row(cause=record.second.maybe-title(cause=game.at-move(cause=record.move.not-a-move move=game number=3)) row=3)",
		`[{"game": []}, {"game": []}]`:           "record.at-row(cause=record.second.json-list row=1)",
		"{\"game\": []},\n{\"game\": []}":        "record.at-row(cause=record.second.here row=1)",
	} {
		if got := refusal(t, text); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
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
		if moves(r) != "5x5 f3 h9 k8 j9" || strings.Contains(notes(t, r), "record.second.break") != doubted {
			t.Errorf("%q: got %s with the notes %q", text, moves(r), r.Notes)
		}
	}
}
