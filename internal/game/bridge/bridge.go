// Package bridge lets the public packages pass games to one another. The public
// Game hides the one inside it, so that package sets these when it loads.
package bridge

import "github.com/dotsboxes/dotsboxes/internal/game"

var (
	// Inner returns the game inside a public Game, or nil for the zero Game. It must not be played on.
	Inner func(public any) *game.Game
	// Public returns the public Game for one that will not be played on again.
	Public func(*game.Game) any
)
