package record_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/internal/record"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func read(t testing.TB, text string) *record.Record {
	t.Helper()
	r, err := record.Read([]byte(text), record.Options{})
	if err != nil {
		t.Fatalf("reading %q: %v", text, err)
	}
	return r
}

func moves(r *record.Record) string {
	return strings.Join(append([]string{r.Game.Size().String()}, r.Game.Spec().Moves...), " ")
}

// facts spells out an error's kind and arguments, as in "kind(name=value)". It
// also checks that the catalogue can put them in words.
func facts(t testing.TB, err error) string {
	if err == nil {
		return ""
	}
	m := message.Of(err)
	if strings.Contains(m.String(), "%!") {
		t.Errorf("%s reads %q", m.Kind, m)
	}
	var args []string
	for _, name := range slices.Sorted(maps.Keys(m.Args)) {
		value := m.Args[name]
		if inner, ok := value.(error); ok {
			value = facts(t, inner)
		}
		args = append(args, fmt.Sprint(name, "=", value))
	}
	return strings.TrimSuffix(m.Kind+"("+strings.Join(args, " ")+")", "()")
}

func notes(t testing.TB, r *record.Record) string {
	var all []string
	for _, note := range r.Notes {
		all = append(all, facts(t, note))
	}
	return strings.Join(all, "; ")
}

func refusal(t testing.TB, text string) string {
	_, err := record.Read([]byte(text), record.Options{})
	return facts(t, err)
}

func inUTF16(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestEveryFormatAsPeopleSaveIt(t *testing.T) {
	replace := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	changes := map[string]func(string) string{
		"clean":               replace(),
		"upper case":          func(s string) string { return strings.ReplaceAll(strings.ToUpper(s), `\U`, `\u`) },
		"CRLF":                replace("\n", "\r\n"),
		"CR":                  replace("\n", "\r"),
		"blank lines":         func(s string) string { return "\n \n" + strings.ReplaceAll(s, "\n", "\n\n") },
		"tabs":                replace(" ", "\t"),
		"non-breaking spaces": replace(" ", "\u00a0"),
		"long dashes":         replace("-", "–"),
		"BOM":                 func(s string) string { return "\ufeff" + s },
		"UTF-16 LE":           func(s string) string { return inUTF16(binary.LittleEndian, "\ufeff"+s) },
		"UTF-16 BE":           func(s string) string { return inUTF16(binary.BigEndian, "\ufeff"+s) },
		"UTF-16 without BOM":  func(s string) string { return inUTF16(binary.LittleEndian, s) },
		"Markdown fence":      func(s string) string { return "```json\n" + s + "```\n" },
		"padding":             func(s string) string { return s + "\x00\x00\x1a" },
		"title":               func(s string) string { return "Round 3: Ann [2100] v player2\n=====\n" + s },
		"Chinese title":       func(s string) string { return "第3轮 点格棋\n" + s },
	}
	for name, want := range map[string]string{
		"format1/finished.txt":    "2x2 b1 d1 a2 e2 b5 d5 a4 e4 c2 b3 d3 c4",
		"format1/setup.txt":       "3x2 e2 d3 g4",
		"foreign/moves.txt":       "5x5 f3 h9 k8 j9 g8 d11 i8 j7 h7",
		"foreign/dots.txt":        "5x5 d9 e8 d7 c8 h5",
		"foreign/competition.txt": "5x5 d9 e8 d7 c8 h5",
	} {
		for change, apply := range changes {
			if got := moves(read(t, apply(sample(t, name)))); got != want {
				t.Errorf("%s with %s: got %s, want %s", name, change, got, want)
			}
		}
	}
}

func TestWaysToTypeAGame(t *testing.T) {
	for want, texts := range map[string][]string{
		"5x5 f3 h9 d11": {
			"f3h9d11", "5x5f3h9d11", "5x5 — f3 h9 d11", "14.03.2026\nf3 h9 d11",
			"5x5 f3 h9 d11", "5 × 5: F3, H9; D11.", "1.f3 2.h9 3.d11 4.", "1) f3 2) h9 3) d11", "1\tf3\n2\th9\n3\td11",
			"1. f3 h9 2. d11", "f3!? h9?? d11 *", `"f3","h9","d11"`, "- f3\n- h9\n- d11", "Blue: f3\nRed:h9\nBlue: d11",
			"ｆ３，ｈ９、d1\u200b1", "Size: 5x5\nBlue: Ann\nMoves: f3 h9 d11", "[size 5x5] [Blue “Ann”] f3 {not h9 but k8} h9 d11",
			"1 – f3\n2 – h9\n3 – d11", "http://127.0.0.1:1889/#record/v=1&size=5x5&moves=f3h9d11\n", "f3 h9 d11 resign",
		},
		"5x5 d9 e8": {
			"b5-c5 c4-c5", "c5-b5,c5-c4", "1. B5 — C5 2. c4 − c5", "b5--c5; c5‑c4",
			`{"GAME": [{"Piece": "R (b5, H)",}, {"piece": "b（c4，v）"},], "rscore": "0"}`,
		},
		"7x7 n15 o2": {"7x7 n15o2", "7x7 g8-h8 h1-h2", "A game (7x7) from the club\nn15 o2"},
		"3x3 b1": {
			"3\u04453 b1", "3\u04253\nb1", "3 \u0445 3 b1", "3χ3 b1", "3*3\nb1", "3✕3 b1", "[Size \"3\u04453\"] 3x3 b1", "Size: 3\u04453\nb1",
			"Турнир 3\u04453\nb1", "- 3x3\n- b1", "--- 3x3 ---\nb1", "[Clock \"5*3\"] 3x3 b1",
			"#setup/v=1&size=3x3&moves=b1", "<https://example.org/dots/#setup/v=1&size=3x3&moves=b1>", "http://[::1]:1889/#record/v=1&size=3x3&moves=b1",
			"{#game/abc}3x3b1", "http://host/?a=1&b=2#record/v=1&size=3x3&blue=#1&moves=b1", "##record/v=1&size=3x3&moves=b1",
		},
		"5x5 b1": {"Blitz 5*3 final\nb1"},
		"12x12":  {"12X12", `[Size "12x12"]`},
	} {
		for _, text := range texts {
			if got := moves(read(t, text)); got != want {
				t.Errorf("%q: got %s, want %s", text, got, want)
			}
		}
	}
}

func TestErrorsNameThePlaceAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "no game found",
		"Hello there":                         "no game found",
		"f3 h9 k8 H9":                         "move 4, h9: already drawn at move 2",
		"f3 f4":                               "move 2, f4: that is a box, not a line",
		"3x3 b1 h9":                           "move 2, h9: off the 3x3 board",
		"f3 n15":                              "the game names no size",
		"13x2":                                "boards go from 1x1 to 12x12",
		"2x2 swedish b1":                      "move 1, b1: already drawn before the first move",
		"f3\nh9 oops k8":                      "move 3, oops: not a move",
		"f3\n\noops\nk8":                      "(line 3 of the text)",
		"My opening was f3\nh9":               "move 1, my: not a move",
		"ff3 hh9\nk8":                         "move 1, ff3: not a move",
		"с2\nk8":                              "move 1, с2: not a move", // a Cyrillic letter
		"f 3\nk8":                             "move 1, f: not a move",
		"1. ff\n2. k8":                        "move 1, ff: not a move",
		"f3h9k8jg8h5f7":                       "move 4, jg8: not a move",
		"f3 h9k8j":                            "move 4, j: not a move",
		"1.f3h9k8\u04412":                     "move 4, \u04412: not a move",
		"f3h9-k8j9":                           "move 3, -k8: not a move",
		"b5-c5 c4-c":                          "move 2, c4-c: not a move",
		"#record/v=1&moves=f3h9kk8":           "move 3, kk8: not a move",
		"[Drawn b1d1f1h1j1b3d3f3h3j3b5d5ff5]": "drawn line ff5: a name is",
		"-1x5":                                `size "-1x5": write columns x rows`,
		"−1 x 5\nb1":                          `size "-1x5"`,
		"-2x5 swedish\nc2":                    `size "-2x5"`,
		"Size: -1x5":                          `size "-1x5"`,
		"http://127.0.0.1:1889/#game/abc123":  "a game with a friend",
		"#lesson/chains/2":                    "is to a lesson",
		"https://example.org/#puzzle":         "is to a puzzle",
		"f3 (h9) k8":                          "move 2, (h9): not a move",
		"f3 h1 1 k8":                          "move 3, k8: the 1 before it",
		"f3 h1 1":                             "a number or a colour stands at the end",
		"1. f3 2. 3. k8":                      "no move follows the number 2",
		"f3 {good h9 {bad} k8":                "is not closed",
		"f3 {good h9":                         "is not closed",
		"f3 1-0 h9":                           "move 2, h9: it stands after the result",
		"5x5 f3\n5x5 h9":                      "a file holds one game",
		"f3\n[Size \"5x5\"] h9":               "a file holds one game",
		"[Size \"3x3\"] 5x5 b1":               `Size is given twice, as "3x3" and as "5x5"`,
		"[f3 h9] k8":                          "header f3",
		"[Darwn \"b1 a2\"] f3":                "header Darwn: not known",
		"[Blue \"Ann\nf3":                     "a header is written",
		"[Format \"2\"] [Shape {?}]":          "written by a newer dotsboxes",
		"[Size 1x1][BlueBoxes b2]":            "blue box b2: its four sides are not all drawn",
		"blue f3 blue h9":                     "move 2, h9: the colour is wrong, since it is the second player's turn",
		"b5-c5 b5-d5":                         "move 2, b5-d5: those dots are not neighbours",
		"b5-c5 c5-b5":                         "move 2, c5-b5: already drawn at move 1",
		"b5-c5 c4":                            "move 2, c4: dot pairs and line names are mixed",
		"5x5 f6-g6":                           "move 1, f6-g6: off the 5x5 board, whose dots go from a1 to f6",
		"\x89PNG\r\n\x1a\n\x00\rIHDR":         "not text",
		"\xff\xfef\x003":                      "half a character",
		`{"game": [], "Game": []}`:            `the key "game" is given twice`,
		`{"game": [], "more": "r(a1,h)"}`:     `the key "more": not known, yet it holds a move`,
		`{"moves": ["f3"]}`:                   "not a competition record",
		"{\"game\": [\n{]}":                   "(line 2 of the text)",
		`{"game": []} {"game": []}`:           "a second game begins",
		`{"game": []}}`:                       "bad JSON",
		`{"game": ["r(a1,h)"]}`:               "a move is written",
		`{"game": [{"piece": "r(a1)"}]}`:      "move 1, r(a1): a piece is",
		`{"game": [{"piece":"b(a1,h)"}]}`:     "move 1, b(a1,h): the colour is wrong",
		`{"game": [{"piece":"r(f1,h)"}]}`:     "move 1, r(f1,h): off the 5x5 board",
		"#record/v=2&moves=f3":                "written by a newer dotsboxes",
		"#record/v=1&size=5x5":                "cut short",
		"#record/v=1&mvoes=f3":                `the field "mvoes" is not known`,
		"#record/v=1&comment.2=x&moves=f3":    "a comment is on move 2",
	} {
		if _, err := record.Read([]byte(text), record.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got error %v, want %q in it", text, err, want)
		}
	}
}

func TestNotes(t *testing.T) {
	const redWins = "1x1 b1 a2 c2 b3 "
	for text, want := range map[string]string{
		"5x5 1. f3 2. h9":               "",
		redWins + "0-1":                 "",
		redWins + "red wins 0-1":        "",
		"1x2 b1 a2 c2 4. b3 5. b5":      "", // numbered by line
		"f3":                            "5x5 was assumed",
		"Our game\n5x5 f3":              `"Our game" was taken for a title`,
		"Our 3x3 game\nb1":              "3x3 boxes, was taken from the title",
		"5x5 1. f3 3. h9":               "move 2, h9: numbered 3, but it is in turn 2",
		redWins + "blue wins":           "blue wins, contradicts the moves",
		"[Result \"13-12\"] 5x5 f3":     "13-12, contradicts the moves: the game is not over",
		"[Result \"*\"] " + redWins:     "unfinished, contradicts the moves",
		"[Result \"Ann\"] 5x5":          "was not understood",
		"Swedish game\n3x3 d3":          "add the line Start: swedish",
		"5x5 f3 resign":                 "red resigns, was taken for an early end",
		"[Drawn b1a2b1] 5x5":            "Drawn lists b1 more than once",
		"[Site \"Home\"] 5x5":           "the header Site is not known",
		"[Blue \"Ren\xe9\"] 5x5":        "Windows-1252",
		`{"game": [], "Place": "Xian"}`: `left out: "place"`,

		`{"game": [], "RScore": 3, "BScore": 0}`: "3-0, contradicts",
	} {
		if got := read(t, text).Notes.String(); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%q: got notes %q, want %q", text, got, want)
		}
	}
}

func TestTheSizeOptionServesInputThatNamesNone(t *testing.T) {
	for text, want := range map[string]string{"n15": "7x7 n15", "Our 9x9 club\nn15": "7x7 n15", "3x3 b1": "3x3 b1"} {
		r, err := record.Read([]byte(text), record.Options{Size: "7x7"})
		if err != nil || moves(r) != want {
			t.Errorf("%q: got %v, %v; want %s", text, r, err, want)
		}
	}
}

func TestCompetitionRedIsOurBlue(t *testing.T) {
	r := read(t, sample(t, "foreign/competition.txt"))
	if r.Blue != "Ann" || r.Red != "李华" || r.Event != "Final" || r.Date != "2026-03-14" || r.Comments[3] != "A gift" || len(r.Notes) != 1 {
		t.Errorf("got %+v", r)
	}
}

func TestTheLimit(t *testing.T) {
	atLimit := "f3" + strings.Repeat(" ", wire.MaxRecordBytes-2)
	if got := moves(read(t, atLimit)); got != "5x5 f3" {
		t.Errorf("at the limit: got %s", got)
	}
	if _, err := record.Read([]byte(atLimit+" "), record.Options{}); !errors.Is(err, record.ErrTooLarge) {
		t.Errorf("past the limit: got %v", err)
	}
}

// BenchmarkLargest reads a megabyte of each thing that can be repeated.
func BenchmarkLargest(b *testing.B) {
	for name, unit := range map[string]string{
		"moves": "f3", "comments": "{a}", "titles": "ab\n", "headers": "[Size 5x5]", "sizes": "5x5 ", "escapes": `\`, "newlines": "\n",
	} {
		data := []byte(strings.Repeat(unit, wire.MaxRecordBytes/len(unit)))
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, _ = record.Read(data, record.Options{})
			}
		})
	}
}
