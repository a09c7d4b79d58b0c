package api_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// twoChains is 5x2 with a chain of 3 at the top left and a chain of 7 round it.
const twoChains = `"size":"5x2","drawn":["b1","d1","f1","h1","j1","b3","d3","f3","h3","k2","k4","g4","b5","d5","j5"]`

func TestCoachCalls(t *testing.T) {
	for _, c := range []struct {
		name, spec string
		want       []string
	}{
		{"structure", `"size":"5x5"`, []string{`"links":[]`, `"safeMoves":{"most":34}`, `"wants":{"blue":"even","red":"odd"}`, `"gives":{}`}},
		{"structure", twoChains, []string{
			`{"kind":"long","boxes":["b4","d4","f4"],"lines":["a4","c4","e4","f5"]}`,
			`"safeMoves":{"fewest":0,"most":0},"longChains":2`, `"a4":3`, `"a2":7`,
		}},
		{"structure", twoChains + `,"moves":["a4"]`, []string{`"kind":"open"`, `"longChains":1`, `"price":2`}},
		{"structure", `"size":"2x2","drawn":["b1","d1","b5","d5","a2","a4","e4"]`, []string{`"kind":"ring"`, `"longChains":0,"merges":1,"loops":0`, `"b3":4`}},
		{"structure", `"size":"1x1","start":"swedish"`, []string{`"links":[],"safe":[]`}},
		{"hint", twoChains + `,"moves":["a4","c4"]`, []string{
			`"line":"f5","kind":"double-cross","reason":"Leave these two. Blue must then open the chain of 7."`,
			`"says":[{"kind":"coach.leave.2"},{"kind":"coach.must.open-the.chain","args":{"length":7,"rival":{"kind":"colour.blue"}}}]`,
			`"exact":true,"score":6,"outlook":"win 8–2"`,
		}},
		{"hint", `"size":"2x1"`, []string{`"exact":true,"score":0,"outlook":"tie 1–1"`}},
		{"analysis", twoChains + `,"moves":["a4","c4"]`, []string{`{"exact":{"f5":6}}`, `{"exact":{"e4":-4}}`}},
		{"judge", twoChains + `,"moves":["a4","c4","e4"]`, []string{
			`"number":3`, `"kind":"missed-double-cross","title":"Missed a double-cross"`, `{"kind":"coach.cost","args":{"count":5}}]`,
			`"outlookBefore":"win 8–2","outlookAfter":"lose 3–7"`,
		}},
		{"review", `"size":"1x1","start":"swedish"`, []string{`{"decider":{"exact":true,"text":"No line has been played yet.","says":[{"kind":"coach.decider.no-moves"}]}}`}},
		{"judge", `"size":"9x9","moves":["b1"]`, []string{`{"number":1,"line":"b1","by":"blue","exact":false}`}},
		{"review", twoChains + `,"moves":["a4","c4","e4","f5"]`, []string{
			`"number":3,"line":"e4","by":"red","exact":true,"before":6,"after":-4`, `"cost":5,"better":"f5"`, `{"decider":{"number":3,"exact":true`,
		}},
	} {
		got, err := askJSON(t, c.name, `{"game":{`+c.spec+`}}`)
		for _, want := range c.want {
			if err != nil || !strings.Contains(got, want) {
				t.Errorf("%s %s: got %s, %v\nwant %s", c.name, c.spec, got, err, want)
			}
		}
	}
}

func TestCoachRefusals(t *testing.T) {
	for _, c := range []struct{ name, spec, want string }{
		{"structure", `"size":"13x1"`, "boards go from"},
		{"hint", `"size":"1x1","start":"swedish"`, "the game is over"},
		{"analysis", `"size":"1x1","start":"swedish"`, "the game is over"},
		{"judge", `"size":"2x2"`, "no move to judge"},
		{"review", `"size":"2x2","moves":["b1","b1"]`, "already drawn"},
	} {
		got, err := askJSON(t, c.name, `{"game":{`+c.spec+`}}`)
		if refusal, ok := errors.AsType[*wire.Refusal](err); !ok || refusal.Code != wire.BadRequest || !strings.Contains(refusal.Message, c.want) || got != "" {
			t.Errorf("%s %s: got %v, %v, want %q", c.name, c.spec, got, err, c.want)
		}
	}
}
