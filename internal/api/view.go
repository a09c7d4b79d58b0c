package api

import (
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// load replays the game of a request.
func load(spec game.Spec) (*game.Game, error) {
	g, err := spec.Game()
	if err != nil {
		return nil, refuse(err)
	}
	return g, nil
}

// loadUnfinished is load for a call that needs a line to be free.
func loadUnfinished(spec game.Spec) (*game.Game, error) {
	g, err := load(spec)
	if err == nil && g.Position().Over() {
		return nil, refuse(solve.ErrOver)
	}
	return g, err
}
