package record_test

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/record"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// movetext is a record as we write it, without its headers and on one line.
func movetext(t *testing.T, r *record.Record) string {
	t.Helper()
	text, err := r.Text()
	if err != nil {
		t.Fatal(err)
	}
	_, body, _ := strings.Cut(text, "\n\n")
	return strings.Join(strings.Fields(body), " ")
}

// The files in testdata/format2 are as format 2 was first written: never change them.
func TestFormat2(t *testing.T) {
	want := wire.Details{
		Awarded: "red", Comments: map[int]string{0: "Start", 2: "Main"}, Glyphs: map[int]wire.Glyph{2: "?!", 3: "??"},
		Variations: []wire.Variation{
			{Parent: 0, After: 1, Moves: []string{"a2", "c2", "b3", "g6"}, Comments: map[int]string{3: "A (small) gift"}, Glyphs: map[int]wire.Glyph{4: "!"}},
			{Parent: 1, After: 2, Moves: []string{"e2"}, Glyphs: map[int]wire.Glyph{3: "!!"}},
			{Parent: 0, After: 1, Moves: []string{"d1"}, Glyphs: map[int]wire.Glyph{2: "?"}},
			{Parent: 0, After: 3, Moves: []string{"b7"}, Glyphs: map[int]wire.Glyph{4: "!?"}},
		},
	}
	for format, file := range map[wire.Format]string{wire.AsRecord: "tree.txt", wire.AsLink: "link.txt"} {
		text := strings.TrimSpace(sample(t, "format2/"+file))
		r, err := ownReaders[format](text)
		if err != nil || moves(r) != "3x3 b1 d3 f7" || !reflect.DeepEqual(r.Details, want) {
			t.Fatalf("%s: read %+v, %v", file, r, err)
		}
		if got, err := r.Write(format); err != nil || strings.TrimSpace(got) != text {
			t.Errorf("%s: wrote %v\n%s", file, err, got)
		}
	}
}

func TestWaysToTypeATree(t *testing.T) {
	for want, texts := range map[string][]string{
		"1. b1 2. d3 (2. a2 3. c2) 3. f7": {
			"b1 d3(a2c2)f7", "b1d3 ( a2 , c2 ) f7", "1) b1 2) d3 (2) a2 3) c2) 3) f7", "1)b1 2)d3(2)a2 3)c2)3)f7", "1.) b1 2.) d3 (2.) a2 c2) f7",
			"b1 d3\n\n  (a2\n   c2)\nf7", "b1 d3 （a2 c2） f7", "1. b1 d3 (1... a2 2. c2) 2. f7", "b1 red d3 (red a2 blue c2) blue f7",
			"[Format \"1\"] b1 d3 (a2 c2) f7", "a1-b1 b2-c2 (a1-a2 b1-b2) c4-d4", "#record/v=1&size=3x3&moves=b1d3(a2c2)f7",
			"b1 (b1 a2 c2) d3 f7", "b1 d3 (a2) (a2 c2) (d3) f7",
		},
		"1. b1 (1. a2) (1. c2) (1. d1)":          {"b1 (a2 (c2)) (d1)", "b1 (a2 (c2 (d1)))", "b1 (a2) (c2 (a2)) (d1)"},
		"1. b1 (1. a2 2. c2 (2. d1))":            {"b1 (a2 (a2 d1) c2)", "b1 (a2 c2) (a2 d1)"},
		"1. b1 2. d3 (2. a2) (2. d3 3. c2)":      {"b1 d3 (d3 c2) (a2)", "b1 (b1 d3 c2) d3 resign (a2)"},
		"(1. b1 2. d1) (1. a2)":                  {"(b1 d1) (a2)", "(b1 (a2)\nd1\n)"},
		"1. b1 2. a2 3. c2 4. b3 (4. d1) f1":     {"b1 a2 c2 b3 (d1) 4. f1"},
		"1. b1 {x z} (1. a2 {first second})":     {"b1 {x} ({first} a2 {second}) {z}", "b1 {x} (a2 {first}) (a2 {second}) (b1 {z}) (b1 {x})"},
		"1. b1 (1. a2 {blue wins 5-4})":          {"b1 (a2 blue wins 5-4)"},
		"1. b1! 2. d3?! 3. f7!!":                 {"b1!d3?!f7!!", "b1 ! d3?!, f7!!!.", "a1-b1! b2-c2?! c4-d4！！", "b1+! d3 ?! f7!! *"},
		"1. b1! {?} 2. d3 (2. a2??) (2. c2 {x})": {"b1! (b1? a2??) d3 (c2{x})"},
	} {
		for _, text := range texts {
			r, err := record.Read([]byte(text), record.Options{Size: "3x3"})
			if err != nil {
				t.Errorf("%q: %v", text, err)
			} else if got := movetext(t, r); got != want || len(r.Notes) > 0 && r.Awarded == "" {
				t.Errorf("%q: got %s, want %s; notes %q", text, got, want, r.Notes)
			}
		}
	}
}

func TestFaultsInATreeNameTheVariationAndTheMove(t *testing.T) {
	wantFaults(t, map[string]string{
		"b1 d3 (a2) (c2 b1)":                     "variation 2, move 3, b1: already drawn at move 1",
		"b1 d3 (a2 c2 (a2))":                     "variation 2, move 3, a2: already drawn at move 2",
		"3x3 swedish d3 (b1)":                    "variation 1, move 1, b1: already drawn",
		"b1 d3 (blue a2)":                        "variation 1, move 2, a2: the colour is wrong",
		"b1 (a good move) d3":                    "variation 1, move 1, a: not a move",
		"b1 d3 (a2 (c2) f7":                      "variation 1, at move 2, opens with ( but is not closed",
		"b1 d3) f7":                              "move 3, ): no variation is open",
		"b1 ({a remark}) d3":                     "variation 1, move 1, ): a variation needs a move",
		"(a2) b1":                                "move 1, b1: a variation stands after the move that it replaces",
		"b1 ((a2) c2)":                           "variation 1, move 1, (: a variation stands after",
		"1. b1 2. (a2) d3":                       "move 2, (: no move follows the number 2",
		"b1 (3x3 a2)":                            "variation 1, move 1, 3x3: the size comes before the moves",
		"a1-b1 (c2)":                             "variation 1, move 1, c2: dot pairs and line names are mixed",
		"#record/v=2&variations=0-1&moves=b1":    `"0-1": a variation is two numbers and its moves`,
		"#record/v=2&variations=1-0-a2&moves=b1": "variation 1: its parent, 1, is neither",
		"#record/v=2&variations=0-2-a2&moves=b1": "variation 1: it starts after move 2",
		"#record/v=2&comment.1.1=x&moves=b1":     "a comment is on move 1 of variation 1",
		"#record/v=2&moves=b1.7":                 "not a move",
	})
}

// Turn 3 is in pair 2, which must not excuse a number where the rest count turns.
func TestAMisplacedVariationIsNoted(t *testing.T) {
	const want = "variation 1, move 3, a2: numbered 2, but it is in turn 3"
	if got := read(t, "3x3 1. b1 2. d3 3. f7 (2. a2)").Notes.String(); !strings.HasPrefix(got, want) {
		t.Errorf("got %s", got)
	}
}

func TestAListThatIsNoTreeIsRefused(t *testing.T) {
	a2 := []string{"a2"}
	for want, details := range map[string]wire.Details{
		"its parent, -1":            {Variations: []wire.Variation{{Parent: -1, Moves: a2}}},
		"its parent, 2":             {Variations: []wire.Variation{{Parent: 2, Moves: a2}, {Moves: a2}}},
		"it starts after move 3":    {Variations: []wire.Variation{{After: 3, Moves: a2}}},
		"it starts after move 0":    {Variations: []wire.Variation{{After: 1, Moves: a2}, {Parent: 1, Moves: a2}}},
		"needs a move":              {Variations: []wire.Variation{{}}},
		`move 1, "a\n2"`:            {Variations: []wire.Variation{{Moves: []string{"a\n2"}}}},
		"a comment is on move 2 of": {Variations: []wire.Variation{{Moves: a2, Comments: map[int]string{2: "x"}}}},
		"a glyph is on move 1 of":   {Variations: []wire.Variation{{After: 1, Moves: a2, Glyphs: map[int]wire.Glyph{1: "!"}}}},
		"a glyph is on move 0, but": {Glyphs: map[int]wire.Glyph{0: "!"}},
		`") (" is not a glyph`:      {Glyphs: map[int]wire.Glyph{1: ") ("}},
	} {
		for format := range ownReaders {
			r := record.Record{Game: gametest.Game(t, "2x2 b1 d1"), Details: details}
			if _, err := r.Write(format); !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("got %v, want %s", err, want)
			}
		}
	}
}

// nested has variations so many deep, each in place of its parent's second move.
func nested(depth int) string {
	size := game.Size{Cols: 12, Rows: 12}
	text, spare := "12x12", size.LineName(game.MaxLines-1)
	for l := range game.Line(depth + 1) {
		text += " " + size.LineName(l) + " " + spare + " ("
	}
	return strings.TrimSuffix(text, "(") + strings.Repeat(")", depth)
}

// wide has so many moves: one in the game, and the rest in variations of up to 100.
func wide(moves int) string {
	size := game.Size{Cols: 12, Rows: 12}
	var text strings.Builder
	for i := range moves - 1 {
		if i%100 == 0 {
			text.WriteString(") (")
		}
		text.WriteString(size.LineName(game.Line(1 + i/100 + i%100)))
	}
	return "12x12 b1" + text.String()[1:] + ")"
}

func TestTheLimitsOfATree(t *testing.T) {
	siblings := "12x12 b1" + strings.Repeat(" (d1 (f1", wire.MaxDepth) + strings.Repeat("))", wire.MaxDepth)
	for _, text := range []string{nested(wire.MaxDepth), wide(wire.MaxTreeMoves), siblings} {
		if err := readsBack(read(t, text)); err != nil {
			t.Error(err)
		}
	}
	for text, want := range map[string]string{
		nested(wire.MaxDepth + 1):             "record.tree.too-deep",
		wide(wire.MaxTreeMoves + 1):           "record.tree.too-many",
		"b1" + strings.Repeat("(a2)", 50_001): "record.tree.too-many",
		"b1" + strings.Repeat("(a2", 50_001):  "record.tree.too-many",
	} {
		if got := refusal(t, text); !strings.Contains(got, want) {
			t.Errorf("%.40s: got %s, want %s", text, got, want)
		}
	}
}

// anyTree gives variations that may repeat each other, and start anywhere in their parents.
func anyTree(t *rapid.T) *record.Record {
	r := anyRecord(t)
	rng := gametest.Rand(rapid.Uint64().Draw(t, "tree"))
	glyphs := []wire.Glyph{"!", "!!", "!?", "?!", "?", "??"}
	if n := len(r.Game.Moves()); n > 0 && rng.IntN(2) == 0 {
		r.Glyphs = map[int]wire.Glyph{n: glyphs[rng.IntN(6)], 1 + rng.IntN(n): glyphs[rng.IntN(6)]}
	}
	games, starts := []*game.Game{r.Game}, []int{0}
	for range rng.IntN(25) {
		v := wire.Variation{Parent: rng.IntN(len(games)), Comments: map[int]string{}, Glyphs: map[int]wire.Glyph{}}
		v.After = max(starts[v.Parent], len(games[v.Parent].Moves())-rng.IntN(4))
		g := games[v.Parent].Rewound(v.After)
		for range min(1+rng.IntN(5), g.Position().LinesLeft()) {
			free := g.Position().FreeLines()
			l := free[rng.IntN(min(3, len(free)))]
			if err := g.Play(l); err != nil {
				t.Fatal(err)
			}
			if v.Moves = append(v.Moves, g.Size().LineName(l)); rng.IntN(3) == 0 {
				v.Comments[len(g.Moves())] = anyText.Draw(t, "comment")
			}
			if rng.IntN(3) == 0 {
				v.Glyphs[len(g.Moves())] = glyphs[rng.IntN(6)]
			}
		}
		if len(v.Moves) > 0 {
			r.Variations, games, starts = append(r.Variations, v), append(games, g), append(starts, v.After)
		}
	}
	return r
}

// bySequence is a tree as plainly as it can be held: what is said of each
// sequence of moves. It also returns the game that each variation makes.
func bySequence(t *testing.T, r *record.Record) (said map[string][]string, games []*game.Game) {
	said = map[string][]string{}
	for _, v := range slices.Insert(slices.Clone(r.Variations), 0, wire.Variation{Moves: r.Game.Spec().Moves, Comments: r.Comments, Glyphs: r.Glyphs}) {
		g := r.Game.Rewound(0)
		if len(games) > 0 {
			g = games[v.Parent].Rewound(v.After)
		}
		for _, name := range v.Moves {
			if err := g.PlayNamed(name); err != nil {
				t.Fatal(err)
			}
			key, n := fmt.Sprint(g.Lines()), len(g.Moves())
			said[key] = append(said[key], v.Comments[n], string(v.Glyphs[n]))
		}
		games = append(games, g)
	}
	return said, games
}

func TestRandomTreesLoseNothingAndReadBack(t *testing.T) {
	endsWell, variations := regexp.MustCompile(`^#[\w/=&%+.~-]*[a-z0-9=]$`), 0
	for seed := range 120 {
		given := rapid.Custom(anyTree).Example(seed)
		text, errText := given.Text()
		link, errLink := given.Link()
		if err := errors.Join(errText, errLink); err != nil || !endsWell.MatchString(link) {
			t.Fatalf("seed %d: %v, %s", seed, err, link)
		}
		r := read(t, text)
		if err := readsBack(r); err != nil || !reflect.DeepEqual(read(t, link), r) {
			t.Fatalf("seed %d: %v\n%s\n%s", seed, err, text, link)
		}
		if plain := len(r.Variations)+len(r.Glyphs) == 0; plain != strings.HasPrefix(text, `[Format "1"]`) || plain != strings.HasPrefix(link, "#record/v=1&") {
			t.Fatalf("seed %d: the wrong format in\n%s\n%s", seed, text, link)
		}
		want, _ := bySequence(t, given)
		got, games := bySequence(t, r)
		for key, said := range want {
			lost := func(text string) bool { return !strings.Contains(strings.Join(got[key], " "), text) }
			if len(got) != len(want) || len(got[key]) != 2 || slices.ContainsFunc(said, lost) {
				t.Fatalf("seed %d: %s was given %q, and has %q", seed, key, said, got[key])
			}
		}
		for i, v := range r.Variations {
			view := wire.ViewAfter(games[i+1], v.After)
			if want := (wire.VariationView{Moves: view.Moves, Turn: view.Turn, Score: view.Score, Winner: view.Winner}); !reflect.DeepEqual(r.Views[i], want) {
				t.Fatalf("seed %d: got %v, want %v", seed, r.Views[i], want)
			}
			variations++
		}
	}
	if variations < 300 {
		t.Errorf("only %d variations were tried", variations)
	}
}

// wantFaults checks that reading each text fails with an error that holds its words.
func wantFaults(t *testing.T, faults map[string]string) {
	t.Helper()
	for text, want := range faults {
		if _, err := record.Read([]byte(text), record.Options{}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
