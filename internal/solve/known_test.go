// The race detector makes these proofs far too slow, so scripts/test runs them without it.
//go:build !race

package solve

import (
	"slices"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
)

// The values of 3x3 and 4x3 are those of David Wilson's analyser; the rest are by brute force.
func TestKnownValues(t *testing.T) {
	s := New(NewTable(DefaultHashMB), 2)
	for start, values := range map[string]map[string]int{
		"american": {
			"1x1": -1, "1x2": 0, "1x3": -1, "1x4": 0, "1x5": -1, "1x6": 0, "1x7": -1, "1x8": 0,
			"2x2": 2, "3x2": -2, "4x2": 2, "5x2": -2, "3x3": -3, "4x3": 0,
		},
		"icelandic": {"2x2": 2, "3x3": -1, "4x3": 4},
		"swedish":   {"2x2": -4, "3x3": 7, "4x3": 4, "4x4": 0},
	} {
		for size, want := range values {
			g, err := game.Spec{Size: size, Start: start}.Game()
			if err != nil {
				t.Fatal(err)
			}
			if r, err := s.Solve(t.Context(), g.Position()); err != nil || r.Bounds != (Bounds{want, want}) {
				t.Errorf("%s %s: %v, %v; want %d", start, size, r.Bounds, err, want)
			}
		}
	}
	for size, firstMove := range map[string]func(string) int{
		"3x3": func(string) int { return -3 },
		"4x3": func(line string) int {
			if slices.Contains([]string{"e2", "e4", "e6"}, line) {
				return 0
			}
			return -2
		},
	} {
		p := gametest.Game(t, size).Position()
		all, err := s.SolveAll(t.Context(), p, nil)
		for _, l := range p.FreeLines() {
			name := p.Size().LineName(l)
			if want := firstMove(name); err != nil || all[l] != (Bounds{want, want}) {
				t.Errorf("%s %s: %v, %v; want %d", size, name, all[l], err, want)
			}
		}
	}
}
