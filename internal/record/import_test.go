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
	if m.Kind == "verbatim" { // a library's words, which may change
		return m.Kind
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
		"":                                       "record.no-game",
		"Hello there":                            "record.no-game",
		"f3 h9 k8 H9":                            "game.at-move(cause=game.drawn-at-move(number=2) move=h9 number=4)",
		"f3 f4":                                  "game.at-move(cause=game.box-not-line move=f4 number=2)",
		"3x3 b1 h9":                              "game.at-move(cause=game.off-board(last=g7 size=3x3) move=h9 number=2)",
		"f3 n15":                                 "record.size.needed(cause=game.at-move(cause=game.off-board(last=k11 size=5x5) move=n15 number=2))",
		"13x2":                                   "game.size-range(largest=12x12 size=13x2)",
		"2x2 swedish b1":                         "game.at-move(cause=game.drawn-at-start move=b1 number=1)",
		"f3\nh9 oops k8":                         "record.at-row(cause=game.at-move(cause=record.move.not-a-move move=oops number=3) row=2)",
		"f3\n\noops\nk8":                         "record.at-row(cause=record.second.maybe-title(cause=game.at-move(cause=record.move.not-a-move move=oops number=2)) row=3)",
		"My opening was f3\nh9":                  "record.at-row(cause=game.at-move(cause=record.move.not-a-move move=my number=1) row=1)",
		"ff3 hh9\nk8":                            "record.at-row(cause=game.at-move(cause=record.move.not-a-move move=ff3 number=1) row=1)",
		"с2\nk8":                                 "record.at-row(cause=game.at-move(cause=record.move.not-a-move move=с2 number=1) row=1)", // a Cyrillic letter
		"f 3\nk8":                                "record.at-row(cause=game.at-move(cause=record.move.not-a-move move=f number=1) row=1)",
		"1. ff\n2. k8":                           "record.at-row(cause=game.at-move(cause=record.move.not-a-move move=ff number=1) row=1)",
		"f3h9k8jg8h5f7":                          "record.at-row(cause=game.at-move(cause=record.move.not-a-move move=jg8 number=4) row=1)",
		"f3 h9k8j":                               "record.at-row(cause=game.at-move(cause=record.move.not-a-move move=j number=4) row=1)",
		"1.f3h9k8\u04412":                        "record.at-row(cause=game.at-move(cause=record.move.not-a-move move=с2 number=4) row=1)",
		"f3h9-k8j9":                              "record.at-row(cause=game.at-move(cause=record.move.not-a-move move=-k8 number=3) row=1)",
		"b5-c5 c4-c":                             "record.at-row(cause=game.at-move(cause=record.move.not-a-move move=c4-c number=2) row=1)",
		"#record/v=1&moves=f3h9kk8":              "record.link.fault(cause=game.at-move(cause=record.move.not-a-move move=kk8 number=3))",
		"[Drawn b1d1f1h1j1b3d3f3h3j3b5d5ff5]":    "game.at-drawn-line(cause=game.not-a-name name=ff5)",
		"-1x5":                                   `record.at-row(cause=game.not-a-size(text="-1x5") row=1)`,
		"−1 x 5\nb1":                             `record.at-row(cause=game.not-a-size(text="-1x5") row=1)`,
		"-2x5 swedish\nc2":                       `record.at-row(cause=game.not-a-size(text="-2x5") row=1)`,
		"Size: -1x5":                             `game.not-a-size(text="-1x5")`,
		"http://127.0.0.1:1889/#game/abc123":     "record.link.to-game",
		"#lesson/chains/2":                       "record.link.to-lesson",
		"https://example.org/#puzzle":            "record.link.to-puzzle",
		"f3 h1 1 k8":                             "game.at-move(cause=record.number.stray(number=1) move=k8 number=3)",
		"f3 h1 1":                                "record.move.missing(number=3)",
		"1. f3 2. 3. k8":                         "record.at-row(cause=game.at-move(cause=record.number.no-move(number=2) move=3. number=2) row=1)",
		"f3 {good h9 {bad} k8":                   "record.at-row(cause=record.comment.unclosed row=1)",
		"f3 {good h9":                            "record.at-row(cause=record.comment.unclosed row=1)",
		"f3 1-0 h9":                              "record.at-row(cause=game.at-move(cause=record.second.after-result move=h9 number=2) row=1)",
		"5x5 f3\n5x5 h9":                         "record.at-row(cause=record.second.after-move(number=1) row=2)",
		"f3\n[Size \"5x5\"] h9":                  "record.at-row(cause=record.second.after-move(number=1) row=2)",
		"[Size \"3x3\"] 5x5 b1":                  `record.at-row(cause=game.at-move(cause=record.header.twice(first="3x3" header=Size second="5x5") move=5x5 number=1) row=1)`,
		"[f3 h9] k8":                             "record.at-row(cause=record.header.reserved(header=f3) row=1)",
		"[Darwn \"b1 a2\"] f3":                   "record.at-row(cause=record.header.misspelt(header=Darwn) row=1)",
		"[Blue \"Ann\nf3":                        `record.at-row(cause=record.header.malformed(text="[Blue \"Ann") row=1)`,
		"[Format \"4\"] [Shape {?}]":             "record.at-row(cause=record.version.too-new(newest=3 version=4) row=1)",
		"[Size 1x1][BlueBoxes b2]":               "game.at-blue-box(cause=game.box-unfinished name=b2)",
		"blue f3 blue h9":                        "game.at-move(cause=record.move.second-players-turn move=h9 number=2)",
		"b5-c5 b5-d5":                            "record.at-row(cause=game.at-move(cause=record.dots.not-neighbours move=b5-d5 number=2) row=1)",
		"b5-c5 c5-b5":                            "game.at-move(cause=game.drawn-at-move(number=1) move=c5-b5 number=2)",
		"b5-c5 c4":                               "game.at-move(cause=record.dots.mixed(first=b5-c5) move=c4 number=2)",
		"5x5 f6-g6":                              "game.at-move(cause=record.dots.off-board(last=f6 size=5x5) move=f6-g6 number=1)",
		"\x89PNG\r\n\x1a\n\x00\rIHDR":            "record.encoding.refusal(cause=record.encoding.not-text doubt=record.encoding.not-tried remedy=record.encoding.choose)",
		"\xff\xfef\x003":                         "record.encoding.half-character",
		`{"game": [], "Game": []}`:               `record.json.key-twice(key="game")`,
		`{"game": [], "more": "r(a1,h)"}`:        `record.json.move-in-key(key="more")`,
		`{"moves": ["f3"]}`:                      "record.json.no-moves",
		"{\"game\": [\n{]}":                      "record.at-row(cause=record.json.bad(cause=verbatim) row=2)",
		`{"game": []} {"game": []}`:              "record.at-row(cause=record.second.here row=1)",
		`{"game": []}}`:                          "record.at-row(cause=record.json.bad(cause=verbatim) row=1)",
		`{"game": ["r(a1,h)"]}`:                  `record.json.in-move(cause=record.json.in-text(cause=record.json.not-an-object text="\"r(a1,h)\"") number=1)`,
		`{"game": [{"piece": "r(a1)"}]}`:         "record.json.in-move(cause=record.json.bad-piece(text=r(a1)) number=1)",
		`{"game": [{"piece":"b(a1,h)"}]}`:        "game.at-move(cause=record.move.first-players-turn move=b(a1,h) number=1)",
		`{"game": [{"piece":"r(f1,h)"}]}`:        "game.at-move(cause=record.dots.off-board(last=f6 size=5x5) move=r(f1,h) number=1)",
		strings.Repeat("[Site x]", 101):          "record.at-row(cause=record.header.too-many(limit=100) row=1)",
		"f3 1-1 2-2 3-3 4-4 5-5 6-6 7-7 8-8 9-9": "record.at-row(cause=game.at-move(cause=record.result.too-many move=9-9 number=2) row=1)",
		"#record/v=4&moves=f3":                   "record.link.fault(cause=record.version.too-new(newest=3 version=4))",
		"#record/v=1&size=5x5":                   "record.link.no-moves",
		"#record/v=1&mvoes=f3":                   `record.link.fault(cause=record.link.unknown-field(field="mvoes"))`,
		"#record/v=1&comment.2=x&moves=f3":       "record.comment.no-such-move(moves=1 number=2)",
	} {
		if got := refusal(t, text); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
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
		"f3":                            "record.size.assumed(size=5x5)",
		"Our game\n5x5 f3":              `record.title.skipped(count=1 text="Our game")`,
		"Our 3x3 game\nb1":              `record.title.skipped(count=1 text="Our 3x3 game"); record.size.from-title(size=3x3)`,
		"5x5 1. f3 3. h9":               "game.at-move(cause=record.number.out-of-step(number=3 turn=2) move=h9 number=2)",
		redWins + "blue wins":           "record.result.contradicted(result=blue wins standing=record.result.over(blue=0 red=1))",
		"[Result \"13-12\"] 5x5 f3":     "record.result.contradicted(result=13-12 standing=record.result.not-over(blue=0 red=0))",
		"[Result \"*\"] " + redWins:     "record.result.contradicted(result=record.claim.unfinished standing=record.result.over(blue=0 red=1))",
		"[Result \"Ann\"] 5x5":          `record.result.not-understood(result="ann" standing=record.result.not-over(blue=0 red=0))`,
		"Swedish game\n3x3 d3":          `record.title.skipped(count=1 text="Swedish game"); record.title.start(start=swedish)`,
		"5x5 f3 resign":                 "record.result.early(result=record.claim.red-resigns standing=record.result.not-over(blue=0 red=0))",
		"[Drawn b1a2b1] 5x5":            "record.setup.repeat(header=Drawn name=b1)",
		"[Site \"Home\"] 5x5":           "record.header.unknown(header=Site)",
		"[Blue \"Ren\xe9\"] 5x5":        "record.encoding.note(doubt=record.encoding.not-utf8 remedy=record.encoding.choose)",
		`{"game": [], "Place": "Xian"}`: `record.json.colours-swapped; record.json.unknown-keys(keys="place")`,

		`{"game": [], "RScore": 3, "BScore": 0}`: "record.json.colours-swapped; record.result.contradicted(result=3-0 standing=record.result.not-over(blue=0 red=0))",
	} {
		if got := notes(t, read(t, text)); got != want {
			t.Errorf("%q: got notes %q, want %q", text, got, want)
		}
	}
}

func TestASetUpListsNoMoreNamesThanABoardHasLines(t *testing.T) {
	var names []any
	for n := range 400 {
		names = append(names, "b", n)
	}
	if got := refusal(t, "Drawn: "+fmt.Sprint(names...)); got != "record.setup.too-long(limit=312)" {
		t.Errorf("got %s", got)
	}
}

func TestClausesNestIntoOneSentence(t *testing.T) {
	const want = "move 2, n15: off the 5x5 board, which goes from a1 to k11; the game names no size, so one must be given with --size; " +
		"the text is not UTF-8, so it was read as Windows-1252: " +
		"choose its encoding with --encoding (such as gbk or windows-1251), or save it as UTF-8"
	if _, err := record.Read([]byte("f3 {\xe9} n15"), record.Options{Flags: true}); fmt.Sprint(err) != want {
		t.Errorf("got %v", err)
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
		"variations": "b1(a2)", "nesting": "b1(", "dots": "+ +\n\n", "row of dots": "+ ", "numbers": "1 ", "rows of numbers": "1 2\n", "actions": "P1(h,0,0)",
		"saves": "(0,0)-(1,0)\n", "links": "trmph.com/dnb/board#5,f3 ", "objects": `{"r":`, "braces": "{\n", "brackets": "[\n", "lists": "1. f3\n", "paragraphs": "f3 h9\n\n",
	} {
		data := []byte(strings.Repeat(unit, wire.MaxRecordBytes/len(unit)))
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, _ = record.Split(data, record.Options{}) // which tries Read first
			}
		})
	}
}
