package api_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/api"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// A new call that takes a game is met here too, so that none can give three players the values of two.
func TestOnlyTheRulesAndTheEasierLevelsTakeThreePlayers(t *testing.T) {
	const spec = `{"size":"2x1","players":3,"moves":["b1","b3","d1","d3"]}`
	requests := [][2]string{
		{"move", `{"game":` + spec + `,"level":"expert"}`},
		{"move", `{"game":` + spec + `,"level":"master"}`},
		{"attempt", `{"practice":` + spec + `,"line":"a2"}`},
		{"clue", `{"practice":` + spec + `}`},
	}
	for _, c := range wire.Calls {
		if f, ok := c.Request.FieldByName("Game"); ok && f.Type == reflect.TypeFor[game.Spec]() && !slices.Contains([]string{"position", "move", "write"}, c.Name) {
			requests = append(requests, [2]string{c.Name, `{"game":` + spec + `}`})
		}
	}
	if len(requests) < 12 {
		t.Fatalf("only %d calls were found", len(requests))
	}
	s := api.New(api.Limits{Threads: 1, HashMB: 1})
	for _, r := range requests {
		err := s.Call(t.Context(), r[0], []byte(r[1]), func(reply any) error { return fmt.Errorf("replied %v", reply) })
		if refusal, ok := errors.AsType[*wire.Refusal](err); !ok || refusal.Code != wire.BadRequest || !strings.Contains(err.Error(), "are for two") {
			t.Errorf("%s %s: %v", r[0], r[1], err)
		}
	}
	for _, level := range []string{"beginner", "easy", "hard"} {
		var view wire.View
		err := s.Call(t.Context(), "move", []byte(`{"game":`+spec+`,"level":"`+level+`"}`), func(reply any) error {
			view = reply.(wire.MoveReply).View
			return nil
		})
		if err != nil || view.Turn != "green" || view.Score.Green == nil || view.Score.Orange != nil {
			t.Errorf("%s: %+v, %v", level, view, err)
		}
	}
}
