package record_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/record"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// threeMoves is a whole game on 2x1, in which blue takes one box and green the other when three play.
const threeMoves = "b1 a2 c2 b3 d1 d3 e2"

// The files in testdata/format3 are as format 3 was first written: never change them.
func TestFormat3(t *testing.T) {
	spec := game.Spec{
		Size: "3x2", Start: "icelandic", Players: 4, Drawn: []string{"c2", "b3", "c4", "b5"}, Blue: []string{}, Red: []string{},
		Green: []string{"b2"}, Orange: []string{"b4"}, Turn: "orange", Moves: []string{"e2", "d3", "g4"},
	}
	details := wire.Details{
		Blue: "Ann", Red: "Bo", Green: "Cy & co", Orange: "Di", Awarded: "green", Comments: map[int]string{1: "Why?"},
		Variations: []wire.Variation{{After: 1, Moves: []string{"g2", "d3"}, Glyphs: map[int]wire.Glyph{2: "?"}}},
	}
	for format, file := range map[wire.Format]string{wire.AsRecord: "setup.txt", wire.AsLink: "link.txt"} {
		text := strings.TrimSpace(sample(t, "format3/"+file))
		r, err := ownReaders[format](text)
		if err != nil || !reflect.DeepEqual(r.Game.Spec(), spec) || !reflect.DeepEqual(r.Details, details) {
			t.Fatalf("%s: read %+v, %v", file, r, err)
		}
		if got, err := r.Write(format); err != nil || strings.TrimSpace(got) != text {
			t.Errorf("%s: wrote %v\n%s", file, err, got)
		}
	}
}

// anyRecordForMore is anyRecord for three or four, with a variation if there is room for one.
func anyRecordForMore(t *rapid.T) *record.Record {
	r := anyRecord(t)
	rng, setup := gametest.Rand(rapid.Uint64().Draw(t, "owners")), r.Game.Setup()
	setup.Players = 3 + rng.IntN(2)
	setup.Turn = game.Colour(rng.IntN(setup.Players))
	owned := slices.Concat(setup.Blue, setup.Red)
	setup.Blue, setup.Red = nil, nil
	for _, b := range owned {
		boxes := []*[]game.Box{&setup.Blue, &setup.Red, &setup.Green, &setup.Orange}[rng.IntN(setup.Players)]
		*boxes = append(*boxes, b)
	}
	g, err := game.New(setup)
	for _, l := range r.Game.Lines() {
		if err == nil {
			err = g.Play(l)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	if r.Game, r.Green = g, anyText.Draw(t, "green"); setup.Players == 4 {
		r.Orange = anyText.Draw(t, "orange")
	}
	if r.Awarded == game.BlueWins {
		r.Awarded = game.WinFor(setup.Turn)
	}
	if names := g.Spec().Moves; len(names) > 1 {
		r.Variations = []wire.Variation{{Moves: []string{names[1], names[0]}, Glyphs: map[int]wire.Glyph{2: "!"}}}
	}
	return r
}

func TestWriteThenReadIsTheIdentityForMorePlayers(t *testing.T) {
	var texts []string
	var want []*record.Record
	for seed := range 80 {
		r := rapid.Custom([]func(*rapid.T) *record.Record{anyRecord, anyRecordForMore, anyRecordForMore}[seed%3]).Example(seed)
		if err := readsBack(r); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if _, err := picture(r); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		text, _ := r.Write([]wire.Format{wire.AsRecord, wire.AsLink}[seed%5/4])
		texts, want = append(texts, text), append(want, r)
	}
	parts, err := record.Split([]byte(strings.Join(texts, "\n")), record.Options{})
	if err != nil || len(parts) != len(want) {
		t.Fatalf("a file of %d games gave %d, %v", len(want), len(parts), err)
	}
	for i, part := range parts {
		if got := read(t, part); !reflect.DeepEqual(got.Game.Spec(), want[i].Game.Spec()) || !reflect.DeepEqual(got.Details, want[i].Details) {
			t.Fatalf("game %d of the file: %q", i+1, part)
		}
	}
}

func TestAStoredGameForTwoKeepsHeadersThatNowHaveAMeaning(t *testing.T) {
	other := []wire.Header{{Name: "Players", Value: "3"}, {Name: "Green", Value: "Cy"}, {Name: "orange", Value: "Di"}, {Name: "GreenBoxes", Value: "none"}}
	for _, glyphs := range []map[int]wire.Glyph{nil, {1: "!"}} {
		r := &record.Record{Game: gametest.Game(t, "2x1 "+threeMoves), Details: wire.Details{Other: other, Glyphs: glyphs}}
		if err := readsBack(r); err != nil {
			t.Error(err)
		}
	}
	for text, want := range map[string]string{
		"[Players 3] [Format 1] 2x1 b1":     "record.header.unknown(header=Players)",
		"[Players \"Ann, Bo\"] 2x1 b1":      "record.header.unknown(header=Players)",
		"[Players 2] [Green Cy] 2x1 b1":     "record.header.unknown(header=Players); record.header.unknown(header=Green)",
		"[Players 5] 2x1 b1":                "record.header.unknown(header=Players); record.players.read-as-two(players=5)",
		"Players: Ann and Bo\n2x1 b1":       `record.title.skipped(count=1 text="Players: Ann and Bo")`,
		"Green\n2x1 {Players: 3} b1":        `record.title.skipped(count=1 text="Green")`,
		"{\n[Players \"3\"]\n}\n2x1 b1":     "",
		"[Format \"3\"] [Players 2] 2x1 b1": "",
	} {
		if r := read(t, text); r.Game.Players() != 2 || notes(t, r) != want {
			t.Errorf("%q: %d players, and notes %s", text, r.Game.Players(), notes(t, r))
		}
	}
}

func TestWaysToTypeAGameForThree(t *testing.T) {
	const want = "[Format \"3\"]\n[Size \"2x1\"]\n[Players \"3\"]\n[Green \"Cy\"]\n[Result \"1-0-1\"]\n\n1. b1 2. a2 3. c2 4. b3 d1 5. d3 6. e2\n"
	for _, text := range []string{
		"[Size \"2x1\"]\n[Players \"3\"]\n[Green \"Cy\"]\n\n" + threeMoves,
		"[Size \"2x1\"]\n[Green \"Cy\"]\n[Players \"3\"]\n[Format \"3\"]\n\n" + threeMoves,
		"[green Cy] [PLAYERS ３] 2x1 " + threeMoves + " 1–0–1",
		"Sunday\nGreen: Cy\nSize: 2x1\nplayers: 3\n\nblue b1 red a2 green c2 blue b3 d1 red d3 green e2\n1 - 0 - 1 draw",
		"Players: 3\nGreen: Cy\n2x1 1. b1 a2 c2 2. b3 d1 d3 e2", // numbered by rounds
		"Players: 3\nGreen: Cy\n2,1\n(0, 1) - (1, 1)\n(0, 0) - (0, 1)\n(1, 0) - (1, 1)\n(0, 0) - (1, 0)\n(1, 1) - (2, 1)\n(1, 0) - (2, 0)\n(2, 0) - (2, 1)",
		"#record/v=3&green=Cy&size=2x1&players=3&moves=b1a2c2b3d1d3e2",
	} {
		r := read(t, text)
		if got, err := r.Text(); got != want || len(r.Notes) > 0 && !strings.HasPrefix(text, "Sunday") || len(r.Notes) > 1 {
			t.Errorf("%q: got %q, %v; notes %s", text, got, err, r.Notes)
		}
	}
	if r := read(t, "GreenBoxes: b2\nDrawn: b1 a2 c2 b3\nTurn: green\nPlayers: 3\nSize: 2x1\ngreen d1"); r.Game.Position().Score(game.Green) != 1 {
		t.Errorf("got %+v", r.Game.Spec())
	}
}

func TestAResultForMorePlayersIsChecked(t *testing.T) {
	for text, want := range map[string]string{
		"3] 2x1 " + threeMoves + " 0-1-1":      "0-1-1, contradicts the moves: the game is over, blue has 1, red 0 and green 1",
		"3] 2x1 " + threeMoves + " 1-0":        "1-0, contradicts",
		"3] 2x1 " + threeMoves + " 1-0-1-0":    "1-0-1-0, contradicts",
		"3] 2x1 " + threeMoves + " green wins": "green wins, contradicts",
		"4] [Result orange] 2x1 b1":            "orange wins, was taken for an early end: the game is not over, blue has 0, red 0, green 0 and orange 0",
		"3] [Result orange] 2x1 b1":            "was not understood",
		"3] 2x1 b1 red resigns":                "was not understood", // it names no winner
	} {
		r := read(t, "[Players "+text)
		if got := r.Notes.String(); !strings.Contains(got, want) || (r.Awarded != "") != strings.Contains(want, "early end") {
			t.Errorf("%q: got %q, awarded %q", text, got, r.Awarded)
		}
	}
}

func TestFaultsInAGameForMore(t *testing.T) {
	wantFaults(t, map[string]string{
		"[Format 3] [Players 5] 2x1":                             "players 5: choose 2, 3 or 4",
		"[Format 3] [Players 0] 2x1":                             "players 0: choose 2, 3 or 4",
		"#record/v=3&size=2x1&players=many&moves=":               "players many: choose 2, 3 or 4",
		"#record/v=2&size=2x1&players=3&moves=":                  `the field "players" is not known`,
		"#record/v=3&size=2x1&players=3&header.Green=x&moves=":   "that name has a meaning of its own",
		"[Players 3] [Players 4] 2x1":                            "Players is given twice",
		"[Players 3] [Orange Di] 2x1":                            "Orange has a name, but the game has only 3 players",
		"[Format 3] [Green Cy] 2x1":                              "Green has a name, but the game has only 2 players",
		"[Green Cy] [Format 3] 2x1":                              "put Format first",
		"[Players 3] [Turn orange] 2x1":                          "choose blue, red or green",
		"[Players 3] [Drawn b1 a2 c2 b3] [OrangeBoxes b2] 2x1":   "that colour does not play",
		"[Players 3] 2x1 b1 a2 blue c2":                          "it is the third player's turn",
		"[Players 4] 2x1 b1 a2 c2 d1 (green d3)":                 "variation 1, move 4, d3: the colour is wrong, since it is the fourth",
		"2x1 b1 a2 green c2":                                     "move 3, green: not a move",
		"Players: 3\n+-+ +\n|\n+ + +":                            "a diagram is for two, and this game has 3 players",
		"[Format \"3\"]\n[Players \"4\"]\n\n+-+ +\n|\n+ + +\nd1": "a diagram is for two, and this game has 4 players",
	})
}

func TestWhatCannotHoldMorePlayersRefuses(t *testing.T) {
	r := read(t, "[Players 3] 5x5 b1")
	for format, want := range map[wire.Format]string{wire.AsMoves: "list", wire.AsDiagram: "diagram", wire.AsCompetition: "competition"} {
		if _, err := r.Write(format); facts(t, err) != "record."+want+".players(players=3)" {
			t.Errorf("%s: got %v", format, err)
		}
	}
	for _, details := range []wire.Details{{Orange: "Di"}, {Awarded: "orange"}, {Other: []wire.Header{{Name: "green", Value: "x"}}}} {
		if text, err := (&record.Record{Game: r.Game, Details: details}).Text(); facts(t, err) == "" {
			t.Errorf("wrote %q", text)
		}
	}
}

func TestEachTypedGameOfAFileHasItsOwnPlayers(t *testing.T) {
	want := []string{
		"Players: 3\nSize: 2x1\nblue b1 red a2\n\ngreen c2\n\ngreen wins\n",
		"2026-03-14\nSize: 2x1\nb1 a2 c2\n",
		"Round two\n[Players \"4\"]\n[Size \"2x1\"]\n" + threeMoves + "\n0-0-1-1\n",
		"[Players 3]\nf3 h9\n",
	}
	got, err := record.Split([]byte(strings.Join(want, "\n")), record.Options{})
	if !slices.Equal(got, want) {
		t.Fatalf("got %q, %v", got, err)
	}
	for i, players := range []int{3, 2, 4, 3} {
		if r := read(t, got[i]); r.Game.Players() != players {
			t.Errorf("game %d has %d players", i+1, r.Game.Players())
		}
	}
}

func TestAPictureRanksEveryone(t *testing.T) {
	for text, want := range map[string][]string{
		"[Players 3] [Green Cy] 2x1 " + threeMoves:             {"Blue: 1, shared 1st", "Red: 0, 3rd", "Cy (green): 1, shared 1st"},
		"[Players 4] 2x1 b1 a2 b3 d1 d3 e2 c2":                 {"Blue: 0, shared 2nd", "Red: 0, shared 2nd", "Green: 2, 1st", "Orange: 0, shared 2nd"},
		"[Players 4] 2x1 b1 a2 c2 b3":                          {"Blue: 0", "Red: 0", "Green: 0", "Orange: 1, to move"},
		"[Players 3] [Result green] [Termination time] 2x1 b1": {"Blue: 0", "Red: 0", "Green: 0, wins"},
	} {
		pic, err := picture(read(t, text))
		if err != nil || !slices.Equal(pic.Texts[len(pic.Texts)-len(want):], want) {
			t.Errorf("%s: got %q, %v", text, pic.Texts, err)
		}
	}
	if pic, _ := picture(read(t, "[Players 4] 2x1 b1 a2 c2 b3")); pic.Texts[0] != "O" {
		t.Errorf("orange's box is marked %q", pic.Texts[0])
	}
}
