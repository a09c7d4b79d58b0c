package network

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/graph"
	"github.com/dotsboxes/dotsboxes/internal/vector"
)

// answers lists all that the network says of a position, by line.
func answers(e *Evaluator, p *game.Position, lines []game.Line) (all []float32) {
	l := listOf(p)
	e.Evaluate(&l.List)
	for goal := -9; goal <= 9; goal++ {
		all = append(all, e.Reaches(goal))
		for _, line := range lines {
			all = append(all, e.CutReaches(l.EdgeOf(line), goal))
		}
	}
	return all
}

func agree(a, b []float32, within float64) bool {
	for i := range a {
		if !(math.Abs(float64(a[i]-b[i])) <= within) {
			return false
		}
	}
	return true
}

func TestEveryInstructionSetGivesTheSameAnswers(t *testing.T) {
	rng, e := gametest.Rand(1), NewEvaluator(Trained())
	for side := 1; side <= game.MaxSide; side++ {
		p := opening(rng, game.Size{Cols: side, Rows: side}, rng.IntN(side*side+1))
		want := answers(e, p, p.FreeLines())
		vector.Each(func(set string) {
			if !agree(answers(e, p, p.FreeLines()), want, 1e-3) {
				t.Errorf("%s disagrees on %v", set, p.Size())
			}
		})
	}
}

func TestATransposedBoardGetsTheSameAnswers(t *testing.T) {
	rng, e := gametest.Rand(2), NewEvaluator(Trained())
	for range 50 {
		size := game.Size{Cols: 2 + rng.IntN(6), Rows: 2 + rng.IntN(6)}
		p, q := opening(rng, size, rng.IntN(size.Boxes())), game.Empty(game.Size{Cols: size.Rows, Rows: size.Cols})
		var images []game.Line
		for l := range game.Line(size.Lines()) {
			x, y := size.LineXY(l)
			if image, _ := q.Size().LineAt(y, x); p.Drawn(l) {
				q.Play(image)
			} else {
				images = append(images, image)
			}
		}
		if !agree(answers(e, p, p.FreeLines()), answers(e, &q, images), 1e-3) {
			t.Fatalf("%v with %v free differs from its image", size, p.FreeLines())
		}
	}
}

func TestEvaluationAllocatesNothing(t *testing.T) {
	e, l := NewEvaluator(Trained()), listOf(opening(gametest.Rand(3), game.Size{Cols: 12, Rows: 12}, 0))
	vector.Each(func(set string) {
		if n := testing.AllocsPerRun(2, func() {
			e.Evaluate(&l.List)
			value := e.Value()
			_ = value.Mean() + float64(e.CutReaches(0, 1))
		}); n > 0 {
			t.Errorf("%s allocates %v times", set, n)
		}
	})
}

func TestCertainChancesFollowTheOffersOwnArithmetic(t *testing.T) {
	for _, o := range []graph.Offer{{}, {Boxes: 1}, {Boxes: 2}, {Boxes: 2, DoubleCrossSize: 2}, {Boxes: 5, DoubleCrossSize: 2}, {Boxes: 6, DoubleCrossSize: 4}} {
		for boxes := range 12 {
			for value := -boxes; value <= boxes; value += 2 {
				c := Certain(boxes, value)
				if got := c.Offering(o); c.Mean() != float64(value) || got != Certain(boxes+int(o.Boxes), -o.Worth(value)) {
					t.Fatalf("%d of %d boxes has the mean %v, and after %+v %v", value, boxes, c.Mean(), o, got.Mean())
				}
				for goal := -14; goal <= 14; goal++ {
					if (c.Reach(goal) == 1) != (value >= goal) {
						t.Fatalf("%d of %d boxes reaches %d with chance %v", value, boxes, goal, c.Reach(goal))
					}
				}
			}
		}
	}
}

func TestPackingRoundsEachWeightToAByte(t *testing.T) {
	w := Random(rand.New(rand.NewPCG(7, 8)))
	data := w.Pack()
	back, err := Unpack(data)
	if err != nil || len(data) > 500_000 {
		t.Fatalf("%d bytes: %v", len(data), err)
	}
	rows := back.Rows()
	for i, row := range w.Rows() {
		largest := 0.0
		for _, x := range row {
			largest = max(largest, math.Abs(float64(x)))
		}
		if !agree(row[:], rows[i][:], largest/250) {
			t.Fatalf("row %d is %v, and was %v", i, rows[i], row)
		}
	}
	if _, err := Unpack(data[1:]); err == nil || !strings.Contains(err.Error(), "bytes") {
		t.Errorf("a short file: %v", err)
	}
}
