package mcts

import (
	"slices"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/graph"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// safeMistakes counts, by brute force, the opponent's safe replies to a line
// that throw away their win.
func safeMistakes(p *game.Position, l game.Line) (n int) {
	after := p.After(l)
	if after.TakeAll(); after.Over() {
		return 0
	}
	scores := gametest.Scores(after)
	for _, reply := range after.SafeLines() {
		if scores[reply] <= 0 {
			n++
		}
	}
	return n
}

func canWin(t *testing.T, solver *solve.Solver, p *game.Position) bool {
	wins, err := solver.Reaches(t.Context(), p, 1)
	if err != nil {
		t.Fatal(err)
	}
	return wins
}

func TestTrapsLeaveWaysToGoWrong(t *testing.T) {
	rng, solver := gametest.Rand(5), solve.New(solve.NewTable(1), 2)
	var byTraps, byAnySafeLine, positions float64
	for range 100 {
		p := gametest.Random(rng, game.Size{Cols: 3, Rows: 3}, 15+rng.IntN(2), 0).Position()
		if h, _ := graph.OfferIn(p); h.Boxes > 0 || len(p.SafeLines()) == 0 || canWin(t, solver, p) {
			continue
		}
		lines := Traps(t.Context(), solver, p, 0, rng)
		if slices.ContainsFunc(lines, p.Drawn) {
			t.Fatalf("%v are not all free", lines)
		}
		positions++
		byTraps += float64(safeMistakes(p, lines[0]))
		for _, l := range p.SafeLines() {
			byAnySafeLine += float64(safeMistakes(p, l)) / float64(len(p.SafeLines()))
		}
	}
	if positions < 10 || byTraps < 1.3*byAnySafeLine {
		t.Errorf("in %v lost positions, traps left %v safe mistakes and any safe line %.0f", positions, byTraps, byAnySafeLine)
	}
}
