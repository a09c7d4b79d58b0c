// Package engine solves positions of Dots and Boxes, and plays the game at five levels.
//
// A score is the final margin of the player to move, with best play on both
// sides and the boxes already taken: +1 on 5x5 means a win by 13 to 12. All that
// a [Solver] returns is proved. A [Player] may have to guess, so it returns a
// line and never a score.
package engine

import (
	"context"
	"errors"

	"github.com/dotsboxes/dotsboxes/game"
	rules "github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/bridge"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// The refusals that depend on the game.
var (
	// ErrOver refuses a game with no free line, such as the zero Game.
	ErrOver = errors.New("the game has no free line")
	// ErrForTwo refuses a game of three or four, in which no score can be proved.
	ErrForTwo = errors.New("the solver, Expert and Master are for two players")
	// ErrTooOpen refuses a position beyond the solver's capacity. One of up to 64
	// free lines is within it, though its proof may take longer than anyone can wait.
	ErrTooOpen = errors.New("the position is too open to solve")
)

// unfinished checks a call's arguments, and returns the game inside.
func unfinished(ctx context.Context, g game.Game, forTwo bool) (*rules.Game, error) {
	inner := bridge.Inner(g)
	switch {
	case ctx == nil:
		return nil, errors.New("the context is nil")
	case g.Over():
		return nil, ErrOver
	case forTwo && inner.Players() > 2:
		return nil, ErrForTwo
	}
	return inner, solve.Expired(ctx)
}

// public replaces an error whose type may be internal.
func public(err error) error {
	switch {
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return err
	case errors.Is(err, solve.ErrTooLarge):
		return ErrTooOpen
	}
	return errors.New(err.Error())
}
