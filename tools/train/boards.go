package main

import (
	"math/rand/v2"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/graph"
)

// randomStart returns an empty board of any size and start. Most are 5x5, which
// is played most, and a large one costs many times as much.
func randomStart(rng *rand.Rand) *game.Position {
	between := func(least, most int) game.Size {
		return game.Size{Cols: least + rng.IntN(most-least+1), Rows: least + rng.IntN(most-least+1)}
	}
	setup := game.Setup{Size: game.Classic(), Turn: game.Blue}
	switch share := rng.IntN(100); {
	case share < 2:
		setup.Size = between(8, game.MaxSide)
	case share < 14:
		setup.Size = between(2, 9)
	case share < 19:
		setup.Size = between(3, 5)
	case share < 33:
		setup.Size = between(5, 7)
	}
	if rng.IntN(100) < 15 {
		setup.Start = []game.Start{game.Icelandic, game.Swedish}[rng.IntN(2)]
	}
	g, err := game.New(setup)
	if err != nil {
		panic(err) // every size above is legal
	}
	p := g.Position()
	p.TakeAll()
	return p
}

// drawSafely draws safe lines at random, until l is no more complex than asked or none is left.
func drawSafely(rng *rand.Rand, p *game.Position, l *graph.BoardList, complexity int) {
	for l.Read(p); l.Complexity() > complexity; l.Read(p) {
		safe := p.SafeLines()
		if len(safe) == 0 {
			return
		}
		p.Play(safe[rng.IntN(len(safe))])
	}
}
