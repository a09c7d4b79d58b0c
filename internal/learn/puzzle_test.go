package learn

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/internal/solve"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func TestEveryPuzzleIsSound(t *testing.T) {
	solver := newSolver()
	for _, puzzle := range Puzzles() {
		t.Run(puzzle.ID, func(t *testing.T) {
			e := must(puzzle.Exercise())
			a, p := must(e.Resume(nil)), e.Game.Position()
			scores := gametest.ReferenceScores(p)
			winning := slices.DeleteFunc(p.FreeLines(), func(l game.Line) bool { return scores[l] <= 0 })
			if n := len(winning); n < 1 || n > 4 || 3*n > p.LinesLeft() {
				t.Fatalf("%d of %d lines win", n, p.LinesLeft())
			}
			if theme, ok := ThemeOf(p, winning); !ok || theme != puzzle.Theme || LevelOf(p) != puzzle.Level {
				t.Errorf("filed as %s %d, but it is %q %d", puzzle.Theme, puzzle.Level, theme, LevelOf(p))
			}
			for l, score := range scores {
				if accepted := must(Win.accepts(t.Context(), solver, p, l)); accepted != (score > 0) {
					t.Errorf("line %d scores %d, and accepted is %t", l, score, accepted)
				}
			}
			tempting := slices.DeleteFunc(Tempting(p), func(l game.Line) bool { return scores[l] > 0 })
			if len(tempting) == 0 {
				t.Fatal("no tempting line fails")
			}
			for _, l := range tempting {
				checkRefutation(t, p, l, scores[l], must(a.Try(t.Context(), solver, l)))
			}
			if clue := must(a.Clue(t.Context(), solver)).Lines[0]; scores[clue] != gametest.Best(scores) {
				t.Errorf("the clue is line %d of %v", clue, scores)
			}
			for _, l := range winning {
				checkSolution(t, solver, e, l, scores)
			}
		})
	}
}

// ending is the variant of a sentence that gives Blue's final score.
func ending(id string, p *game.Position, score int) *message.Message {
	boxes, result := p.Size().Boxes(), map[int]string{1: ".win", 0: ".tie", -1: ".lose"}[max(-1, min(score, 1))]
	return message.New(id+result, "own", (boxes+score)/2, "other", (boxes-score)/2)
}

func says(f Feedback, want *message.Message) bool {
	return readable(f.Says) && slices.ContainsFunc(f.Says, func(m *message.Message) bool { return reflect.DeepEqual(m, want) })
}

// checkRefutation checks that a wrong line is played out to its true score, and
// that the text gives that score.
func checkRefutation(t *testing.T, p *game.Position, l game.Line, score int, v Feedback) {
	t.Helper()
	end := p.After(l)
	for _, next := range v.Then {
		end.Play(next)
	}
	shown := end.Score(game.Blue) - end.Score(game.Red)
	if v.Right || v.Done || !end.Over() || shown != score || !says(v, ending("learn.would", p, score)) {
		t.Errorf("line %d scores %d, but is answered by %+v, which ends at %d", l, score, v, shown)
	}
}

// checkSolution starts with a winning line, and follows the clues to the end of the
// turn. They are best lines, so the score stays that of the first.
func checkSolution(t *testing.T, solver *solve.Solver, e Exercise, l game.Line, scores map[game.Line]int) {
	t.Helper()
	score := scores[l]
	for moves := []string(nil); ; {
		a := must(e.Resume(moves))
		if len(moves) > 0 {
			l = must(a.Clue(t.Context(), solver)).Lines[0]
		}
		p, v := a.game.Position(), must(a.Try(t.Context(), solver, l))
		if !v.Right || v.Done == p.Captures(l) {
			t.Fatalf("after %v the winning line %d is answered by %+v", moves, l, v)
		}
		if v.Done {
			id := "learn.solved"
			if score < gametest.Best(scores) {
				id = "learn.solved-by-less"
			}
			if !says(v, ending(id, p, score)) {
				t.Errorf("%q is said of a win by %d, where the best is %d", v.Says, score, gametest.Best(scores))
			}
			return
		}
		moves = append(moves, p.Size().LineName(l))
	}
}

func TestAPuzzleWhereALongChainGoesFirst(t *testing.T) {
	a := must(must(must(FindPuzzle("02f5ad")).Exercise()).Resume(nil))
	if v := must(a.Try(t.Context(), newSolver(), must(a.game.Size().ParseLine("a4")))); !v.Right || !says(v, message.New("learn.solved.win", "own", 14, "other", 11)) {
		t.Errorf("a4 is answered by %+v", v)
	}
}

func TestPuzzlesCoverEveryThemeAndLevel(t *testing.T) {
	ids, counts := map[string]bool{}, map[wire.ThemeID][Hard + 1]int{}
	for _, p := range Puzzles() {
		if ids[p.ID] {
			t.Errorf("two puzzles are called %s", p.ID)
		}
		byLevel := counts[p.Theme]
		byLevel[p.Level]++
		ids[p.ID], counts[p.Theme] = true, byLevel
	}
	if len(ids) < 200 {
		t.Errorf("there are only %d puzzles", len(ids))
	}
	for _, topic := range Topics() {
		if byLevel := counts[topic.Theme]; slices.Min(byLevel[Easy:]) < 10 {
			t.Errorf("%s has %v puzzles by level", topic.Theme, byLevel[Easy:])
		}
	}
}

func TestEveryPuzzleHasItsDay(t *testing.T) {
	// The days straddle 1970, where the count of days changes sign.
	first, seen := time.Date(1969, 10, 1, 0, 0, 0, 0, time.UTC), map[string]bool{}
	for day := range len(Puzzles()) {
		seen[Daily(first.AddDate(0, 0, day)).ID] = true
	}
	if len(seen) != len(Puzzles()) {
		t.Errorf("%d of %d puzzles had a day", len(seen), len(Puzzles()))
	}
}

// BenchmarkSlowestAnswer tries every first line of every puzzle, each with an empty table.
func BenchmarkSlowestAnswer(b *testing.B) {
	table := solve.NewTable(1)
	solver := solve.New(table, 1)
	var slowest time.Duration
	for b.Loop() {
		for _, puzzle := range Puzzles() {
			a := must(must(puzzle.Exercise()).Resume(nil))
			for _, l := range a.game.Position().FreeLines() {
				table.Clear()
				start := time.Now()
				must(a.Try(b.Context(), solver, l))
				slowest = max(slowest, time.Since(start))
			}
		}
	}
	b.ReportMetric(slowest.Seconds()*1000, "ms/slowest")
}
