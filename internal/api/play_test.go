package api

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/solve"
)

func replyJSON(ctx context.Context, s *Service, name, body string) (text string, err error) {
	err = s.Call(ctx, name, []byte(body), func(reply any) error {
		data, err := json.Marshal(reply)
		text = string(data)
		return err
	})
	return text, err
}

func TestPositionView(t *testing.T) {
	got, err := replyJSON(t.Context(), New(Limits{}), "position", `{"game": {"size": "2x1", "start": "icelandic", "moves": ["c2", "B3", "e2", "d3"]}}`)
	want := `{"game":{"size":"2x1","start":"icelandic","moves":["c2","b3","e2","d3"]},"cols":2,"rows":1,` +
		`"preset":["b1","d1","a2"],"presetBoxes":{},"moves":[{"line":"c2","by":"blue","boxes":[]},` +
		`{"line":"b3","by":"red","boxes":["b2"]},{"line":"e2","by":"red","boxes":[]},{"line":"d3","by":"blue","boxes":["d2"]}],` +
		`"turn":"over","score":{"blue":1,"red":1},"winner":"tie"}`
	if err != nil || got != want {
		t.Errorf("got %s, %v\nwant %s", got, err, want)
	}
}

func TestMoveAtEveryLevel(t *testing.T) {
	s := New(Limits{HashMB: 1})
	for _, level := range []string{"easy", "hard", "expert", "master"} {
		got, err := replyJSON(t.Context(), s, "move", fmt.Sprintf(`{"game": {"size": "5x5", "moves": ["b1", "a2", "c2"]}, "level": %q}`, level))
		if err != nil || !strings.HasPrefix(got, `{"line":"b3",`) || !strings.Contains(got, `"turn":"red","score":{"blue":0,"red":1}`) {
			t.Errorf("%s: %s, %v", level, got, err)
		}
	}
	seeded := `{"game": {"size": "12x12"}, "level": "easy", "seed": 0}`
	first, _ := replyJSON(t.Context(), s, "move", seeded)
	if again, _ := replyJSON(t.Context(), s, "move", seeded); first == "" || again != first {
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
		`{"game": {"size": "1x1"}}`:   `level "": choose easy, hard, expert or master`,
		`{"game": {"size": "1x1"}, "level": "master", "strength": 5}`:    "strength 5: choose 1 to 4",
		`{"game": {"size": "1x1", "start": "swedish"}, "level": "easy"}`: "the game is over: every line is drawn",
	} {
		_, err := replyJSON(t.Context(), New(Limits{}), "move", body)
		if refusal := new(Error); !errors.As(err, &refusal) || *refusal != (Error{BadRequest, want}) {
			t.Errorf("%s: got %v, want %s", body, err, want)
		}
	}
}

func TestPoolUnderLoad(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const room = runningPerThread + waitingPerThread
		s := New(Limits{Threads: 1, HashMB: 1})
		thoughts := make(chan time.Duration, room)
		think := func(ctx context.Context) error {
			return s.think(ctx, time.Second, func(ctx context.Context, _ *solve.Solver) error {
				began := time.Now()
				<-ctx.Done()
				thoughts <- time.Since(began)
				return nil
			})
		}
		leaving, leave := context.WithCancel(t.Context())
		results := make(chan error)
		for i := range room {
			ctx := t.Context()
			if i == room-1 {
				ctx = leaving
			}
			go func() { results <- think(ctx) }()
			synctest.Wait()
		}
		if refusal := new(Error); !errors.As(think(t.Context()), &refusal) || refusal.Code != Busy {
			t.Errorf("a full queue answered %v", refusal)
		}
		leave()
		if err := <-results; !errors.Is(err, context.Canceled) {
			t.Errorf("a cancelled request left the queue with %v", err)
		}
		var times []time.Duration
		for range room - 1 {
			if err := <-results; err != nil {
				t.Error(err)
			}
			times = append(times, <-thoughts)
		}
		if least := slices.Min(times); times[0] != time.Second || least < leastThought || least > time.Second/10 {
			t.Errorf("thinking times: %v", times)
		}
	})
}
