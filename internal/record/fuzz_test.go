package record_test

import (
	"errors"
	"regexp"
	"strings"
	"testing"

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
	f.Add("\xff\xfef\x003\x00")
	f.Add("A title\nSize: 3x3\n[Blue “Ann”] swedish blue d3 red resigns")
	f.Fuzz(func(t *testing.T, text string) { checkRead(t, text) })
}

// fuzzMoves also checks that nothing with the look of a move is skipped, unless
// it is in a comment, a header or a link.
func fuzzMoves(f *testing.F, move string) {
	looksLikeMove := regexp.MustCompile(move)
	notPlain := regexp.MustCompile(`[{[#]|[^\n -~]| x `)
	f.Fuzz(func(t *testing.T, text string) {
		r := checkRead(t, text)
		if r == nil || notPlain.MatchString(text) || strings.Contains(text, ":") {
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
	f.Fuzz(func(t *testing.T, text string) { checkRead(t, start+text) })
}
