// The race detector makes these proofs far too slow, so scripts/test runs them without it.
//go:build !race

package solve

import (
	"fmt"
	"os"
	"slices"
	"strings"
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

func TestKnownPositionsWhereALongChainGoesFirst(t *testing.T) {
	file, err := os.ReadFile("testdata/long-first.tsv")
	if err != nil {
		t.Fatal(err)
	}
	s, rows := New(NewTable(8), 1), strings.Split(strings.TrimSpace(string(file)), "\n")
	for _, row := range rows[2:] {
		fields := strings.Split(row, "\t")
		p := gametest.Game(t, fields[0]+" "+fields[1]).Position()
		all, err := s.SolveAll(t.Context(), p, nil)
		var got []string
		for _, l := range p.FreeLines() {
			got = append(got, fmt.Sprintf("%s=%d", p.Size().LineName(l), all[l].Lo))
		}
		if err != nil || strings.Join(got, " ") != fields[2] {
			t.Errorf("%s\n got %v, %v", row, got, err)
		}
	}
}

// A false rule deep in the search changes the winner here, 40 lines from the end.
func TestKnownWinByOneLineAlone(t *testing.T) {
	p := gametest.Game(t, "5x5 b11 f11 c10 g10 k10 d9 j9 c8 h7 g6 b5 d5 j5 g4 b3 f3 h3 j3 i2 f1").Position()
	s := New(NewTable(DefaultHashMB), 2)
	if r, err := s.Solve(t.Context(), p); err != nil || r.Bounds != (Bounds{1, 1}) {
		t.Errorf("Solve = %v, %v", r, err)
	}
	for _, l := range p.FreeLines() {
		name := p.Size().LineName(l)
		if wins, err := s.LineReaches(t.Context(), p, l, 1); err != nil || wins != (name == "c6") {
			t.Errorf("%s wins: %v, %v", name, wins, err)
		}
	}
}
