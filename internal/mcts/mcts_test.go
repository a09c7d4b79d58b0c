package mcts

import (
	"context"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/graph"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

func newSolver(threads int) *solve.Solver { return solve.New(solve.NewTable(1), threads) }

func searchAll(p *game.Position) *Search { return New(p, p.FreeLines()) }

func ample(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	return ctx
}

// checkProofs holds a finished search to the true scores.
func checkProofs(t *testing.T, name any, s *Search, scores map[game.Line]int) {
	t.Helper()
	want := resultOf(gametest.Best(scores), 0)
	if got, proved := s.Proved(); !proved || got != want {
		t.Fatalf("%v: the result is %v (proved: %v), want %v", name, got, proved, want)
	}
	for _, l := range s.Best(1) {
		if resultOf(scores[l], 0) != want {
			t.Fatalf("%v: line %d is among the best of %v", name, l, scores)
		}
	}
	for i, q := range s.options {
		for _, l := range q.lines {
			if o, truth := s.root.children[i].outlook(), resultOf(scores[l], 0); truth < o.lo || truth > o.hi {
				t.Fatalf("%v: line %d scores %d, outside %+v", name, l, scores[l], o)
			}
		}
	}
}

// Where a guess costs nothing no node earns a proof, so the tree must do without the solver.
func TestTheTreeAloneProvesWhatBruteForceFinds(t *testing.T) {
	rng, seen := gametest.Rand(1), map[Result]int{}
	for i := range 400 {
		g := gametest.Assorted(rng, 1+rng.IntN(13))
		if i%2 == 0 {
			g = gametest.Mixed(rng, game.Size{Cols: 4, Rows: 4}, 12+rng.IntN(3))
		}
		p, solver := g.Position(), newSolver(1+i%3)
		s := searchAll(p)
		s.run(ample(t), solver.Provers(), 0, s.settled, s.root.likeliest)
		checkProofs(t, g.Spec(), s, gametest.Scores(p))
		if seen[s.root.lo]++; solver.Nodes() > 0 {
			t.Fatal("the solver helped")
		}
	}
	if len(seen) != 3 {
		t.Errorf("results: %v", seen)
	}
}

// Only a loony move wins here. It must be found at the root, and a move below it.
func TestTheTreeOpensALongChainWhereOnlyThatWins(t *testing.T) {
	g := gametest.Game(t, gametest.LongFirst)
	for _, p := range []*game.Position{g.Position(), g.At(len(g.Moves()) - 1)} {
		s := searchAll(p)
		s.run(ample(t), newSolver(1).Provers(), 0, func() bool { return s.root.leastVisited() < 0 }, s.root.leastVisited)
		checkProofs(t, p.LinesLeft(), s, gametest.ReferenceScores(p))
	}
}

// With par at the graph's value only its best moves tie, and one must be among the candidates.
func TestCandidatesKeepAMoveThatJustTies(t *testing.T) {
	rng, w := gametest.Rand(2), &worker{prover: newSolver(1).Provers()[0]}
	// Three chains of three are worth -1, the most that opening one can ever net.
	games := []*game.Game{gametest.Game(t, "3x3 b1 d1 f1 b3 d3 f3 b5 d5 f5 b7 d7 f7")}
	for range 100 {
		games = append(games, gametest.Mixed(rng, game.Size{Cols: 4, Rows: 4}, 13))
	}
	for _, played := range games {
		p := played.Position()
		if p.TakeAll(); p.Over() {
			continue
		}
		g, _, _ := graph.Reduce(p)
		par := gametest.Best(gametest.Scores(p)) - p.Lead()
		if g.Edges() > 0 && !slices.ContainsFunc(w.candidates(&g, par, func(graph.Port) float32 { return 0 }), func(c candidate) bool {
			rest := g
			offer := rest.Cut(rest.PortOf(c.edge))
			value, _ := w.prover.Value(t.Context(), &rest)
			return -offer.Worth(value) == par
		}) {
			t.Fatalf("%v: no candidate nets %d", played.Spec(), par)
		}
	}
}

func TestProofsAreTrueInTheMiddleGame(t *testing.T) {
	rng, judge := gametest.Rand(1), solve.New(solve.NewTable(4), 1)
	for i := range 12 {
		g := gametest.Random(rng, game.Size{Cols: 5, Rows: 4 + i%2}, 28+6*(i%2), 0)
		all, err := judge.SolveAll(t.Context(), g.Position(), nil)
		if err != nil {
			t.Fatal(err)
		}
		scores := map[game.Line]int{}
		for l, b := range all {
			scores[l] = b.Lo
		}
		s := searchAll(g.Position())
		if i%3 == 0 {
			s.size = maxSize - 10*nodeSize // a tree that is soon full must still finish
		}
		s.Run(ample(t), newSolver(2))
		checkProofs(t, g.Spec(), s, scores)
		if i%3 == 0 && len(s.nodes) > 10+2*len(s.options) {
			t.Errorf("a full tree grew to %d nodes", len(s.nodes))
		}
	}
}

// Graphs of one key may have an edge at different ports, and share one node.
func TestTranspositionsShareTheirMoves(t *testing.T) {
	p := gametest.Game(t, "3x2").Position()
	s := searchAll(p)
	s.run(ample(t), newSolver(1).Provers(), 0, s.settled, s.root.likeliest)
	checkProofs(t, "3x2", s, gametest.Scores(p))
}

func TestASurveyOfASmallPositionIsExact(t *testing.T) {
	rng, solver := gametest.Rand(3), newSolver(2)
	for range 150 {
		g := gametest.Assorted(rng, 1+rng.IntN(13))
		s := searchAll(g.Position())
		s.Survey(ample(t), solver)
		estimates := s.Estimates()
		for l, score := range gametest.Scores(g.Position()) {
			if e := estimates[l]; e.Chance != float64(resultOf(score, 0)) || e.Score > 0 != (score > 0) || e.Score < 0 != (score < 0) {
				t.Fatalf("%v: line %d is estimated at %+v, and scores %d", g.Spec(), l, e, score)
			}
		}
	}
}

func TestEveryLineHasAnEstimateWithNoTime(t *testing.T) {
	ctx, cancel := context.WithDeadline(t.Context(), time.Unix(0, 0))
	defer cancel()
	for _, text := range []string{"1x1", "5x5", "9x9", "12x12 b1 a2 c2", "2x1 b1 a2 b3 d1 d3"} {
		p := gametest.Game(t, text).Position()
		s := searchAll(p)
		s.Survey(ctx, newSolver(2))
		estimates := s.Estimates()
		for _, l := range p.FreeLines() {
			e, ok := estimates[l]
			if !ok || !(e.Chance >= 0 && e.Chance <= 1 && math.Abs(e.Score) <= float64(p.BoxesLeft())) {
				t.Fatalf("%s: line %d: %+v", text, l, e)
			}
		}
	}
}

// Each set of lines is listed by hand, and a line outside it differs.
func TestMirrorImagesHaveOneEstimate(t *testing.T) {
	for text, names := range map[string][]string{
		"5x5":       {"d1", "h1", "a4", "k4", "a8", "k8", "d11", "h11"},
		"5x5 f1":    {"e6", "g6"},
		"5x5 d3 c4": {"h5", "e8"},
		"6x4":       {"d3", "j3", "d7", "j7"},
		"10x10":     {"d3", "r3", "c4", "s18"},
	} {
		p := gametest.Game(t, text).Position()
		s := searchAll(p)
		s.RunFor(t.Context(), newSolver(1), 200)
		estimates, like := s.Estimates(), 0
		first, _ := p.Size().ParseLine(names[0])
		for _, name := range names {
			if l, err := p.Size().ParseLine(name); err != nil || estimates[l] != estimates[first] {
				t.Errorf("%s: %s is %v, and %s is %v (%v)", text, names[0], estimates[first], name, estimates[l], err)
			}
		}
		for _, e := range estimates {
			if e == estimates[first] {
				like++
			}
		}
		if like > 8 {
			t.Errorf("%s: %d lines have one estimate", text, like)
		}
	}
}

// The_Shark's solution of 5x5 (Little Golem forum, 2017) has every first line winning.
func TestEveryFirstLineOn5x5LooksBetterThanEven(t *testing.T) {
	s := searchAll(gametest.Game(t, "5x5").Position())
	for _, visits := range []int{0, 500} {
		s.RunFor(t.Context(), newSolver(1), visits)
		for l, e := range s.Estimates() {
			if e.Chance <= 0.5 {
				t.Errorf("after %d visits %s is at %+v", visits, game.Classic().LineName(l), e)
			}
		}
	}
}
