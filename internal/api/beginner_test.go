package api_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// The two games have the same position, so only the order of their lines can tell Beginner where to look.
func TestBeginnerIsToldTheLastLine(t *testing.T) {
	for moves, beside := range map[string][]string{`"b1", "j11"`: {"i10", "k10"}, `"j11", "b1"`: {"a2", "c2"}} {
		followed := 0
		for seed := range 200 {
			got, err := askJSON(t, "move", fmt.Sprintf(`{"game": {"size": "5x5", "moves": [%s]}, "level": "beginner", "seed": %d}`, moves, seed))
			if err != nil {
				t.Fatal(err)
			}
			if slices.ContainsFunc(beside, func(l string) bool { return strings.HasPrefix(got, `{"line":"`+l+`"`) }) {
				followed++
			}
		}
		if followed < 50 || followed > 95 {
			t.Errorf("after %s it drew beside the last line %d times of 200, want about 70", moves, followed)
		}
	}
}
