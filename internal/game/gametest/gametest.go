// Package gametest gives tests their positions and their oracle: a brute force
// that knows nothing but the rules.
package gametest

import (
	"math/bits"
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

// Scores returns the mover's final margin after each free line, by trying
// every order of play. Its time and memory double with each free line: 16 take
// a few milliseconds.
func Scores(p *game.Position) map[game.Line]int {
	free := p.FreeLines()
	index := map[game.Line]int{}
	for i, l := range free {
		index[l] = i
	}
	// For each free line, the free sides of the boxes beside it, as sets.
	beside := make([][2]int, len(free))
	for i, l := range free {
		for j, b := range p.Size().Beside(l) {
			if b == game.Outside {
				continue
			}
			for _, side := range p.Size().Sides(b) {
				if !p.Drawn(side) {
					beside[i][j] |= 1 << index[side]
				}
			}
		}
	}
	net := make([]int8, 1<<len(free)) // by the set of lines still free
	worth := func(set, i int) int8 {
		var won int8
		for _, sides := range beside[i] {
			if set&sides == 1<<i {
				won++
			}
		}
		if won > 0 {
			return won + net[set&^(1<<i)]
		}
		return -net[set&^(1<<i)]
	}
	for set := 1; set < len(net); set++ {
		best := int8(-128)
		for rest := set; rest != 0; rest &= rest - 1 {
			best = max(best, worth(set, bits.TrailingZeros(uint(rest))))
		}
		net[set] = best
	}
	scores := map[game.Line]int{}
	for i, l := range free {
		scores[l] = p.Lead() + int(worth(len(net)-1, i))
	}
	return scores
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
