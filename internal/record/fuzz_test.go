package record_test

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/internal/record"
)

// checkRead holds any input to this: it is refused in a short message, or it
// gives a record that can be written and read back.
func checkRead(t *testing.T, text string) *record.Record {
	r, err := record.Read([]byte(text), record.Options{})
	if err != nil {
		if len(err.Error()) > 1000 {
			t.Fatalf("a message of %d bytes", len(err.Error()))
		}
		return nil
	}
	if err := readsBack(r); err != nil && !errors.Is(err, record.ErrTooLarge) {
		t.Fatal(err)
	}
	if _, err := picture(r); err != nil {
		t.Fatal(err)
	}
	return r
}

func FuzzRecord(f *testing.F) {
	f.Add(sample(f, "format1/finished.txt"))
	f.Add(sample(f, "format1/setup.txt"))
	f.Add(sample(f, "format3/setup.txt"))
	f.Add("Green: Cy\nPlayers: 3\n2x1 b1 red a2 green c2 0-0-0 green wins")
	f.Add("\xff\xfef\x003\x00")
	f.Add("A title\nSize: 3x3\n[Blue “Ann”] swedish blue d3 red resigns")
	f.Fuzz(func(t *testing.T, text string) { checkRead(t, text) })
}

// fuzzMoves also checks that nothing with the look of a move is skipped, unless
// it is in a comment, a header or a link.
func fuzzMoves(f *testing.F, move string) {
	looksLikeMove := regexp.MustCompile(move)
	notPlain := regexp.MustCompile(`[{[#(]|[^\n -~]| x `)
	f.Fuzz(func(t *testing.T, text string) {
		r := checkRead(t, text)
		if r == nil || notPlain.MatchString(text) || strings.Contains(text, ":") || hasDiagram(r) {
			return
		}
		if seen := looksLikeMove.FindAllString(text, -1); len(seen) > len(r.Game.Moves()) {
			t.Fatalf("%q gave only %s", seen, moves(r))
		}
	})
}

func FuzzMoveString(f *testing.F) {
	f.Add(sample(f, "foreign/moves.txt"))
	f.Add("Our game\n7x7 f3h9,k8;j9 13-12")
	fuzzMoves(f, `(?i)\b[a-w]\d+(?:[ -]*-[ -]*[a-z]\d+)?`)
}

func FuzzDotPairs(f *testing.F) {
	f.Add(sample(f, "foreign/dots.txt"))
	f.Add("3x3 A1 – a2, b2--b1")
	fuzzMoves(f, `(?i)\b[a-z]\d+-[a-z]\d+`)
}

func FuzzCompetition(f *testing.F) {
	const start = `{"R":`
	f.Add(strings.TrimPrefix(sample(f, "foreign/competition.txt"), start))
	f.Add(`null, "game": [{"piece": "r(a1,v)",},], "RScore": "1", "BScore": 2.0}`)
	f.Fuzz(func(t *testing.T, text string) { checkRead(t, start+text) })
}

func FuzzLink(f *testing.F) {
	const start = "#record/v="
	f.Add(strings.TrimPrefix(sample(f, "format1/link.txt"), start))
	f.Add(strings.TrimPrefix(sample(f, "format2/link.txt"), start))
	f.Fuzz(func(t *testing.T, text string) { checkRead(t, start+text) })
}

// hasDiagram finds a record whose text may name moves in the remarks around a diagram.
func hasDiagram(r *record.Record) bool {
	return slices.ContainsFunc(r.Notes, func(m *message.Message) bool { return m.Kind == "record.text.skipped" }) || len(r.Game.Moves()) == 0 && r.Game.Setup().Drawn != nil
}

func FuzzTree(f *testing.F) {
	f.Add(sample(f, "format2/tree.txt"))
	f.Add("3x3 1) b1!? 2) d3 ({Or} 2) a2 (a2 c2? 1-0) 3) e2)(d3 f7!!)")
	f.Add("2x2 (a1-b1 (a1-a2?))")
	f.Fuzz(func(t *testing.T, text string) { checkRead(t, text) })
}

// FuzzDiagram also checks that what was read can be drawn and read again.
func FuzzDiagram(f *testing.F) {
	for _, name := range diagramSamples {
		f.Add(sample(f, "foreign/"+name))
	}
	f.Add("> Red to move\n>   a b\n> 2 o-o\n>   |J|\n> 1 o-o\n")
	f.Add("+ + +\n|\n+-+ +\n1. c2 (b3)")
	f.Fuzz(func(t *testing.T, text string) {
		if r := checkRead(t, text); r != nil {
			p := r.Game.Position()
			if again := read(t, record.Diagram(p, nil)); !samePosition(again.Game.Position(), p) {
				t.Fatalf("%s was drawn as %s", setUp(r), setUp(again))
			}
		}
	})
}

func FuzzTrmph(f *testing.F) {
	f.Add("5,f3h9k8")
	f.Add("3%2Cb1a2).\nAny ideas?")
	f.Fuzz(func(t *testing.T, text string) { checkRead(t, "http://trmph.com/dnb/board#"+text) })
}

func FuzzOpenSpielActions(f *testing.F) {
	f.Add("P1(h,0,2)\nP2(v,1,0), 'P1(h,2,1)'")
	f.Add("[2, 13,\n7, 12]")
	f.Fuzz(func(t *testing.T, text string) { checkRead(t, "dots_and_boxes(num_rows=2,num_cols=3)\n"+text) })
}

func FuzzKSquares(f *testing.F) {
	f.Add("3,2\n# first\n(2, 0) - (3, 0)\n(0, 1) - (0, 2)\n")
	f.Fuzz(func(t *testing.T, text string) { checkRead(t, text) })
}

// FuzzSplit checks that the games of a file are parts of it, in order, and that no move lies between them.
func FuzzSplit(f *testing.F) {
	f.Add(sample(f, "format1/setup.txt") + "\n" + sample(f, "format2/tree.txt"))
	f.Add(sample(f, "foreign/wilson.txt") + "Next\n" + sample(f, "foreign/solve.txt"))
	f.Add(`[{"game": []}, {"game": [{"piece": "r(a1,h)"}]}]`)
	f.Add("Game 1\nf3 h9\nGame 2\nf3 k8\n#record/v=1&size=2x2&moves=b1\n2,1\n(0, 0) - (1, 0)")
	notAsDecoded, move := regexp.MustCompile("[^\n -~┌-╿]"), regexp.MustCompile(`(?i)\b[a-z]\d`)
	f.Fuzz(func(t *testing.T, text string) {
		parts, err := record.Split([]byte(text), record.Options{})
		if err != nil || notAsDecoded.MatchString(text) {
			return
		}
		for _, part := range parts {
			checkRead(t, part)
			between, after, found := strings.Cut(text, part)
			if text = after; !found || move.MatchString(between) {
				t.Fatalf("%q was lost before %q", between, part)
			}
		}
		if move.MatchString(text) {
			t.Fatalf("%q was lost at the end", text)
		}
	})
}
