package mcts

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/graph"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

func TestProofsAreTrue(t *testing.T) {
	rng, seen := gametest.Rand(1), map[Status]int{}
	judge := solve.New(solve.NewTable(4), 1)
	for range 12 {
		g := gametest.Random(rng, game.Classic(), 35, 0)
		p := g.Position()
		if p.TakeAll(); p.Over() {
			continue
		}
		goal := 1 + 2*rng.IntN(3)
		c, ok := Search(t.Context(), solve.New(solve.NewTable(4), 2), p, goal, rng)
		if !ok {
			continue
		}
		seen[c.Proved]++
		lines := []game.Line{c.Line}
		if c.Proved == Loss {
			lines = p.SafeLines()
		}
		for _, l := range lines {
			if reaches, _ := judge.LineReaches(t.Context(), p, l, goal); reaches != (c.Proved == Win) {
				t.Fatalf("%v: %+v for %d, but line %d reaches it: %v", g.Spec(), c, goal, l, reaches)
			}
		}
	}
	if seen[Win] == 0 || seen[Loss] == 0 || seen[Unknown] > 0 {
		t.Errorf("statuses: %v", seen)
	}
}

// Only a loony move wins here, and the tree has no child for one.
func TestANodeIsProvedBeyondItsChildren(t *testing.T) {
	p := gametest.Game(t, gametest.LongFirst).Position()
	g, _, _ := graph.Reduce(p)
	tree := &search{nodes: map[nodeID]*node{}, index: indexLines(&g)}
	onEveryThread(t.Context(), solve.New(solve.NewTable(1), 1), gametest.Rand(1), func(w *worker) {
		tree.mu.Lock()
		defer tree.mu.Unlock()
		for score, want := range map[int]Status{1: Win, 3: Loss} {
			n := tree.node(&g, score-p.Lead())
			n.proofAt = 1e9 // as in a larger graph, where the children run out first
			for n.proved == Unknown {
				board := g
				tree.visitAndLog(w, n, &board, score-p.Lead())
			}
			if n.proved != want || len(n.children) == 0 {
				t.Errorf("for %d the status is %d, with %d children", score, n.proved, len(n.children))
			}
		}
	})
}

// Graphs of one key may have an edge at different ports, and share one node.
func TestTranspositionsShareTheirMoves(t *testing.T) {
	rng, p := gametest.Rand(2), game.Empty(game.Size{Cols: 4, Rows: 2})
	if c, ok := Search(t.Context(), solve.New(solve.NewTable(1), 1), &p, 3, rng); !ok || c.Proved != Loss {
		t.Errorf("4x2 is won by 2, but a search for 3 gave %+v", c)
	}
}

func TestEvaluationOfASmallPositionIsExact(t *testing.T) {
	rng, solver := gametest.Rand(3), solve.New(solve.NewTable(1), 2)
	for range 100 {
		g := gametest.Assorted(rng, 1+rng.IntN(13))
		estimates := Evaluate(t.Context(), solver, g.Position(), g.Position().FreeLines(), rng)
		for l, score := range gametest.Scores(g.Position()) {
			e := estimates[l]
			if miss := e.Score - float64(score); miss*miss > 1e-9 || e.Chance > 0.5 != (score > 0) {
				t.Fatalf("%v: line %d is estimated at %+v, and scores %d", g.Spec(), l, e, score)
			}
		}
	}
}

func TestEvaluateAnswersForEveryLineWithNoTime(t *testing.T) {
	ctx, cancel := context.WithDeadline(t.Context(), time.Unix(0, 0))
	defer cancel()
	for _, size := range []string{"5x5", "9x9"} {
		p := gametest.Game(t, size).Position()
		estimates := Evaluate(ctx, solve.New(solve.NewTable(1), 2), p, p.FreeLines(), gametest.Rand(4))
		for _, l := range p.FreeLines() {
			e, ok := estimates[l]
			if most := float64(p.BoxesLeft()); !ok || !(e.Chance >= 0 && e.Chance <= 1 && e.Score >= -most && e.Score <= most) {
				t.Fatalf("%s: line %d: %+v", size, l, e)
			}
		}
	}
}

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
