package record_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/record"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func TestOtherProgramsMoves(t *testing.T) {
	for want, texts := range map[string][]string{
		"4x4 f3 h9 a2": {
			"https://www.trmph.com/dnb/board#4,f3h9a2", "<trmph.com/dnb/board#4%2Cf3h9a2>", "TRMPH.COM/DNB/BOARD#4,F3H9A2",
			"My game\nSee http://trmph.com/dnb/board#4,f3h9a2.\nWhat went wrong?", "[game](http://trmph.com/dnb/board#4,f3h9a2)",
			"[url]http://trmph.com/dnb/board#4,f3h9a2[/url]", "Game 1: #record/v=1&size=4x4&moves=f3h9a2",
		},
		"4x4": {"trmph.com/dnb/board#4", "trmph.com/dnb/board#4,", "4,4\n"},
		"3x2 f5 a2 d1 g4": {
			"3,2\n(2, 0) - (3, 0)\n(0, 1) - (0, 2)\n(1, 2) - (2, 2)\n(3, 0) - (3, 1)\n",
			"# saved\n3, 2\n# first\n3,0-2,0\n\n(0,2)-(0,1)\n(1,2)–(2,2)\n(3,1)-(3,0)",
			"Size: 3x2\nP1(h,0,2)\nP2(v,1,0)\nP1(h,2,1)\nP2(v,0,3)",
			"3x2\n['P1(h,0,2)', 'P2(v,1,0)', 'P1(h,2,1)', 'P2(v,0,3)']",
			"dots_and_boxes(num_rows=2,num_cols=3)\n2 13 7 12",
			"3x2\n[2, 13, 7, 12]", "3x2\n2\n13\n7\n12\n",
		},
	} {
		for _, text := range texts {
			if r, err := record.Read([]byte(text), record.Options{}); err != nil || moves(r) != want {
				t.Errorf("%q: got %v, %v; want %s", text, r, err, want)
			}
		}
	}
}

func TestFaultsInOtherProgramsMoves(t *testing.T) {
	wantFaults(t, map[string]string{
		"trmph.com/dnb/board#f3":                "a trmph link ends in",
		"trmph.com/dnb/board#13,f3":             "13x13",
		"trmph.com/dnb/board#5,f3h9\nk8j9":      "second game",
		"trmph.com/dnb/board#5,f3h\n9k8":        "a link must be in one piece",
		"trmph.com/dnb/board#5,f3h1\n1":         "a link must be in one piece",
		"trmph.com/dnb/board#5,f3(h9)k8":        "a link must be in one piece",
		"P1(h,0,0)":                             "the game names no size",
		"5, 9, 7, 0":                            "the game names no size",
		"5, 9":                                  "the game names no size",
		"(0, 0) - (1, 0)":                       "the game names no size",
		"2x2\n5 12":                             "move 2, 12: off the 2x2 board",
		"2x2\n5 99999999999":                    "move 2, 99999999999: not a move",
		"2x2\n5, , 7":                           "a number is missing",
		"2x2\n5 9 5":                            "move 3, 5: already drawn at move 1",
		"2x2\n1 5\n2 9\n3 7":                    "each line begins with the next number",
		"2x2\n5 9 seven\n0 1":                   "may be moves that were mistyped",
		"2x2\nP1(h,0,2)":                        "move 1, P1(h,0,2): off the 2x2 board",
		"2x2\nP1(h,0,0) P1(h,0,1)":              "move 2, P1(h,0,1): the colour is wrong",
		"2x2\nP1(h,0,0)\nP2(d,0,1)":             "move 2, p2 d 0 1: not a move",
		"2x2\nP1(h,0,0) P2(h,-1,1)":             "move 2, p2 h-1 1: not a move",
		"2,2\n(0, 0) - (1, 1)":                  "move 1, (0, 0) - (1, 1): those dots are not neighbours",
		"2,2\n(0, 0) - (0, 1)\n(2, 0) - (3, 0)": "move 2, (2, 0) - (3, 0): off the 2x2 board",
		"2,2\n(0, 0) - (0, -1)":                 "move 1, (0, 0) - (0, -1): not a move",
	})
}

// The numbering is counted off here as OpenSpiel lists its legal actions.
func TestEveryActionOnEveryBoard(t *testing.T) {
	for cols := 1; cols <= game.MaxSide; cols++ {
		for _, rows := range []int{1, cols, game.MaxSide} {
			var numbers, names []string
			for _, upright := range []int{0, 1} {
				for row := range rows + 1 - upright {
					for col := range cols + upright {
						numbers = append(numbers, fmt.Sprint(len(numbers)))
						names = append(names, fmt.Sprintf("%c%d", 'a'+rune(2*col+1-upright), 2*(rows-row)+1-upright))
					}
				}
			}
			size := game.Size{Cols: cols, Rows: rows}.String()
			r, err := record.Read([]byte(strings.Join(numbers, ", ")), record.Options{Size: size})
			if err != nil || moves(r) != size+" "+strings.Join(names, " ") || notes(t, r) != "record.openspiel.numbers" {
				t.Fatalf("%s: got %v, %v", size, r, err)
			}
		}
	}
}

func TestCompetitionJSONReadsBack(t *testing.T) {
	for seed := range 20 {
		r := &record.Record{Game: gametest.Random(gametest.Rand(uint64(seed)), game.Classic(), seed%3*20, 0.2), Details: wire.Details{
			Blue: `"Ann" <1>`, Red: "李华", Event: "Final, {A}", Date: "2026-03-14", Comments: map[int]string{1 + seed: "Why,]\nnot?"},
		}}
		if !r.Game.Position().Over() {
			r.Awarded = []game.Outcome{"", game.BlueWins, game.RedWins, ""}[seed%4]
		}
		text, err := r.Write(wire.AsCompetition)
		if err != nil {
			t.Fatal(err)
		}
		got := read(t, text)
		if moves(got) != moves(r) || fmt.Sprint(got.Details) != fmt.Sprint(r.Details) || !maps.Equal(got.Comments, r.Comments) || strings.Contains(notes(t, got), "contradicted") {
			t.Errorf("%s read back as %+v", text, got)
		}
	}
}

func TestCompetitionJSONRefusesWhatItCannotHold(t *testing.T) {
	for text, want := range map[string]string{
		"3x3 b1":         "record.competition.size(size=3x3)",
		"5x5 swedish":    "record.competition.start(start=swedish)",
		"[Drawn b1] 5x5": "record.competition.setup",
		"[Turn red] 5x5": "record.competition.setup",
		"5x5 f3 draw":    "record.competition.tie",
	} {
		if _, err := read(t, text).Write(wire.AsCompetition); facts(t, err) != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
	left := &record.Record{Notes: read(t, "[Site Home] 5x5 {Hello} f3 (h9)").LeftOut(wire.AsCompetition)}
	if got := notes(t, left); got != "record.write.no-variations(count=1); record.competition.no-header(header=Site); record.competition.no-comment" {
		t.Errorf("got %s", got)
	}
}
