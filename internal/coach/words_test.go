package coach_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/message"
)

func readable(t message.Text) bool { return len(t) > 0 && !strings.Contains(t.String(), "%!") }

// variants gives the words that tell each variant of a sentence from the others.
type variants map[string]string

// Some variants are too rare to come up in the seeded positions.
func TestEveryVariantIsInTheCatalogue(t *testing.T) {
	var (
		won     = variants{"1": "this box", "2": "these two boxes"}
		left    = variants{"2": " two", "4": " four"}
		shapes  = variants{"chain": "chain of 7", "loop": "loop of 7", "box": "single box"}
		fights  = variants{"chain": "Red is the first", "loop": "Red opens a loop", "count": "3 long chains, and Red opens"}
		results = variants{"win": "win 9–6", "tie": "tie 9–6", "lose": "lose 9–6"}
		froms   = variants{"from-start": "from the start", "from-move": "from move 5"}
		duties  = variants{
			"draw": "draw the next line.", "open-the.chain": "open the chain of 7.", "open-the.loop": "open the loop of 7.",
			"open-chain": "open a long chain.", "open-loop": "open a loop.", "open-either": "open a long chain or a loop.",
		}
		swings = variants{
			"win-to-tie": "win 9–6 before it and tie 4–8", "win-to-lose": "win 9–6 before it and lose 4–8", "tie-to-lose": "tie 9–6 before it and lose 4–8",
		}
	)
	opens := maps.Clone(duties)
	delete(opens, "draw")
	red := message.New("colour.red")
	rival, length, score := []any{"rival", red}, []any{"length", 7}, []any{"own", 9, "other", 6}
	for _, c := range []struct {
		ids      string
		variants []variants
		args     []any
	}{
		{"take finish", []variants{won}, nil},
		{"leave", []variants{left}, nil},
		{"take-then-leave", []variants{won, left}, nil},
		{"needless-double-cross", []variants{left}, rival},
		{"must", []variants{duties}, append(rival, length...)},
		{"no-gift", []variants{opens}, append(rival, length...)},
		{"gifts then.given-back", []variants{{"chain": "a long chain", "loop": "a loop"}}, append(rival, "count", 3)},
		{"missed-double-cross", []variants{left, duties}, append(rival, length...)},
		{"only opens instead instead.another", []variants{shapes}, length},
		{"best-by", []variants{shapes}, append(length, "count", 3)},
		{"fight missed-sacrifice.fight lost-parity.fight", []variants{fights}, append(rival, "count", 3)},
		{"outlook", []variants{results}, score},
		{"decider", []variants{swings}, append(score, "player", red, "ownAfter", 4, "otherAfter", 8)},
		{"decider.tie decider.win", []variants{froms}, []any{"player", red, "number", 5}},
	} {
		for id := range strings.FieldsSeq(c.ids) {
			checkVariants(t, "coach."+id, c.variants, nil, c.args)
		}
	}
}

func checkVariants(t *testing.T, id string, rest []variants, words []string, args []any) {
	t.Helper()
	if len(rest) > 0 {
		for name, word := range rest[0] {
			checkVariants(t, fmt.Sprint(id, ".", name), rest[1:], append(words, word), args)
		}
		return
	}
	got := message.New(id, args...).String()
	for _, word := range words {
		if strings.Contains(got, "%!") || !strings.Contains(got, word) {
			t.Errorf("%s reads %q, want %q in it", id, got, word)
		}
	}
}
