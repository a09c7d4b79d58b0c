// The race detector makes the audit far too slow, so scripts/test runs it without.
//go:build !race

package solve

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
)

var (
	auditPositions = flag.Int("positions", 3000, "how many positions TestAudit compares")
	auditSeed      = flag.Uint64("seed", 1, "TestAudit's seed")
)

// Each shape has the free lines at which its joints are still in play, and few
// enough for the reference solver.
var auditShapes = []struct {
	position    func(rng *rand.Rand, size game.Size, linesLeft int) *game.Game
	cols, rows  int
	least, most int
}{
	{played, 4, 4, 18, 24},
	{played, 5, 4, 20, 27},
	{played, 5, 5, 26, 32},
	{played, 8, 2, 18, 25},
	{played, 7, 3, 22, 28},
	{gametest.Mixed, 4, 4, 18, 21},
	{gametest.Mixed, 5, 5, 20, 28},
	{gametest.Mixed, 9, 2, 18, 23},
	{gametest.Mixed, 7, 4, 24, 32},
	{gametest.Mixed, 9, 8, 26, 32}, // where joints are not numbered by their boxes
	{mirrored, 4, 3, 18, 20},
	{mirrored, 4, 4, 18, 22},
}

func played(rng *rand.Rand, size game.Size, linesLeft int) *game.Game {
	return gametest.Random(rng, size, linesLeft, []float64{0, 0.03}[rng.IntN(2)])
}

// mirrored draws lines in pairs, so that the solver looks graphs up by canonical key.
func mirrored(rng *rand.Rand, size game.Size, linesLeft int) *game.Game {
	setup := game.Setup{Size: size}
	for {
		g, _ := game.New(setup)
		if g.Position().LinesLeft() <= linesLeft+1 {
			return g
		}
		lines := g.Position().SafeLines()
		if len(lines) == 0 {
			lines = g.Position().FreeLines()
		}
		l := lines[rng.IntN(len(lines))]
		x, y := size.LineXY(l)
		image, _ := size.LineAt(2*size.Cols-x, y)
		setup.Drawn = append(setup.Drawn, l, image)
	}
}

// TestAudit holds every line's score against the reference solver. Its solvers
// share one small table, as a server's do, and half of them have two threads.
func TestAudit(t *testing.T) {
	table := NewTable(1)
	var next, lines atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			solvers := []*Solver{New(table, 1), New(table, 2)}
			for n := int(next.Add(1)); n <= *auditPositions && !t.Failed(); n = int(next.Add(1)) {
				rng, shape := rand.New(rand.NewPCG(*auditSeed, uint64(n))), auditShapes[n%len(auditShapes)]
				g := shape.position(rng, game.Size{Cols: shape.cols, Rows: shape.rows}, shape.least+rng.IntN(shape.most-shape.least+1))
				if err := audit(t, solvers[rng.IntN(2)], g.Position()); err != nil {
					t.Errorf("position %d, %v: %v", n, g.Spec(), err)
				}
				lines.Add(int64(g.Position().LinesLeft()))
			}
		})
	}
	workers.Wait()
	t.Logf("%d lines of %d positions", lines.Load(), *auditPositions)
}

func audit(t *testing.T, s *Solver, p *game.Position) error {
	want := gametest.ReferenceScores(p)
	best := gametest.Best(want)
	if r, err := s.Solve(t.Context(), p); err != nil || r.Bounds != (Bounds{best, best}) || want[r.Line] != best {
		return fmt.Errorf("the best is %d, but Solve gives %v by %s (error: %w)", best, r.Bounds, p.Size().LineName(r.Line), err)
	}
	all, err := s.SolveAll(t.Context(), p, nil)
	for l, score := range want {
		if err != nil || all[l] != (Bounds{score, score}) {
			return fmt.Errorf("%s scores %d, but SolveAll gives %v (error: %w)", p.Size().LineName(l), score, all[l], err)
		}
	}
	return nil
}
