package api_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func TestPositionView(t *testing.T) {
	got, err := askJSON(t, "position", `{"game": {"size": "2x1", "start": "icelandic", "moves": ["c2", "B3", "e2", "d3"]}}`)
	want := `{"game":{"size":"2x1","start":"icelandic","moves":["c2","b3","e2","d3"]},"cols":2,"rows":1,` +
		`"preset":["b1","d1","a2"],"presetBoxes":{},"moves":[{"line":"c2","by":"blue","boxes":[]},` +
		`{"line":"b3","by":"red","boxes":["b2"]},{"line":"e2","by":"red","boxes":[]},{"line":"d3","by":"blue","boxes":["d2"]}],` +
		`"turn":"over","score":{"blue":1,"red":1},"winner":"tie"}`
	if err != nil || got != want {
		t.Errorf("got %s, %v\nwant %s", got, err, want)
	}
}

func TestMoveAtEveryLevel(t *testing.T) {
	for _, level := range []string{"easy", "hard", "expert", "master"} {
		got, err := askJSON(t, "move", fmt.Sprintf(`{"game": {"size": "5x5", "moves": ["b1", "a2", "c2"]}, "level": %q}`, level))
		if err != nil || !strings.HasPrefix(got, `{"line":"b3",`) || !strings.Contains(got, `"turn":"red","score":{"blue":0,"red":1}`) {
			t.Errorf("%s: %s, %v", level, got, err)
		}
	}
	seeded := `{"game": {"size": "12x12"}, "level": "easy", "seed": 0}`
	first, _ := askJSON(t, "move", seeded)
	if again, _ := askJSON(t, "move", seeded); first == "" || again != first {
		t.Errorf("one seed gave %.20s and %.20s", first, again)
	}
}

func TestMoveRefusals(t *testing.T) {
	for body, want := range map[string]string{
		``:                            "bad JSON: the request is empty",
		`[]`:                          "bad JSON: the request must be an object, not array",
		`{"level": 3}`:                "bad JSON: level cannot be number",
		`{"skill": "easy"}`:           `bad JSON: json: unknown field "skill"`,
		`{} {}`:                       "bad JSON: more follows the request",
		`{"game": {"size": "999x1"}}`: "size 999x1: boards go from 1x1 to 12x12",
		`{"game": {"size": "1x1"}}`:   `level "": choose beginner, easy, hard, expert or master`,
		`{"game": {"size": "1x1"}, "level": "master", "strength": 6}`:    "strength 6: choose 1 to 5",
		`{"game": {"size": "1x1", "start": "swedish"}, "level": "easy"}`: "the game is over: every line is drawn",
	} {
		_, err := askJSON(t, "move", body)
		if refusal := new(wire.Refusal); !errors.As(err, &refusal) || refusal.Code != wire.BadRequest || refusal.Message != want {
			t.Errorf("%s: got %v, want %s", body, err, want)
		}
	}
}
