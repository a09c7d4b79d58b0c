// Package gametest gives tests their positions and their two oracles: a brute
// force that knows nothing but the rules, and a reference solver that reaches
// further with little more. Neither shares any code with the engine.
package gametest

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// Game plays a size and a list of lines, such as "2x2 b1 a2".
func Game(t testing.TB, text string) *game.Game {
	t.Helper()
	words := strings.Fields(text)
	g, err := game.Spec{Size: words[0], Moves: words[1:]}.Game()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// Rand returns a source that gives the same numbers for the same seed.
func Rand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Random plays from an empty board until so many lines are left. The players
// take boxes and keep to safe lines while they can, but for a share of slips,
// from 0 to 1, when they draw any line at all.
func Random(rng *rand.Rand, size game.Size, linesLeft int, slips float64) *game.Game {
	g, err := game.New(game.Setup{Size: size})
	for err == nil && g.Position().LinesLeft() > linesLeft {
		p := g.Position()
		lines := p.CapturingLines()
		if len(lines) == 0 {
			lines = p.SafeLines()
		}
		if len(lines) == 0 || rng.Float64() < slips {
			lines = p.FreeLines()
		}
		err = g.Play(lines[rng.IntN(len(lines))])
	}
	if err != nil {
		panic(err)
	}
	return g
}

// Best returns the highest of some scores.
func Best(scores map[game.Line]int) int {
	best := -game.MaxBoxes
	for _, score := range scores {
		best = max(best, score)
	}
	return best
}

// Assorted is Random on a board of up to 6x5, by players from careful to
// careless. A small board may have fewer lines than are asked for.
func Assorted(rng *rand.Rand, linesLeft int) *game.Game {
	size := game.Size{Cols: 1 + rng.IntN(6), Rows: 1 + rng.IntN(5)}
	return Random(rng, size, linesLeft, []float64{0, 0.05, 0.3, 1}[rng.IntN(4)])
}

// Games in which a short chain stands free, and opening a long one matters.
const (
	// LongFirst is won by one box, and only by the chain of three at k8.
	LongFirst = "5x5 k2 e6 j1 b7 c2 c6 e2 h5 k4 g10 j7 f3 i8 b11 b3 j5 f7 e8 e4 h9 j11 h1 d9 d11 c4 a10 k10 g8 h7 f9"
	// LongFirstLost is lost by one box, with best play.
	LongFirstLost = "5x5 h3 d11 a8 h1 g4 c4 e10 g10 e6 c8 b3 a2 j7 f5 i6 f1 j3 d5 j9 a6 g8 b11 i10 k4 e8 h7"
)
