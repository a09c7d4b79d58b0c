package dbi

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// TestStart reports whether a greeted engine reads a start by its name. It asks
// for the last line of some games: to an engine that ignores the name, the
// start's lines look free too. Afterwards the client should be closed.
func (c *Client) TestStart(ctx context.Context, setup game.Setup, movetime, grace, ready time.Duration) bool {
	if c.ReadsStart {
		return true
	}
	empty, err := game.New(setup)
	if err != nil {
		return false
	}
	first := empty.Position()
	// Such a line takes no box while the start's lines are free, so greed does not find it.
	lastLines := slices.DeleteFunc(first.FreeLines(), func(l game.Line) bool {
		boxes := setup.Size.Beside(l)
		return slices.ContainsFunc(boxes[:], func(b game.Box) bool { return b != game.Outside && first.FreeSides(b) == 4 })
	})
	guesses := 1 + len(first.DrawnLines())
	if guesses == 1 || len(lastLines) == 0 {
		return false
	}
	c.ReadsStart = true
	rng := rand.New(rand.NewPCG(0, 0))
	for odds := 1; odds < 1e6; odds *= guesses { // against passing by luck
		g, last := empty.Clone(), lastLines[rng.IntN(len(lastLines))]
		for _, l := range first.FreeLines() {
			if l != last {
				_ = g.Play(l) // it is free
			}
		}
		if c.NewGame(ctx, ready) != nil {
			return false
		}
		if _, err := c.Choose(ctx, g, movetime, grace); err != nil {
			return false
		}
	}
	return true
}
