package main

import (
	"context"
	"fmt"
	"io"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// losses counts what was acknowledged, and is missing or altered.
type losses struct{ moves, pairings, results int }

// verify starts the server again, and fails if it has lost anything.
func verify(ctx context.Context, s *server, players crowd, out io.Writer) error {
	if err := s.start(ctx); err != nil {
		return err
	}
	lost, err := players.lost(ctx, s.url)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "lost after a kill: %d\n", lost.moves+lost.pairings+lost.results)
	if lost != (losses{}) {
		return fmt.Errorf("acknowledged but lost: moves %d, pairings %d, results %d", lost.moves, lost.pairings, lost.results)
	}
	return nil
}

// missing counts the moves of a game that are not in their places among those kept.
func missing(played *game.Game, kept []string) (count int) {
	for i, line := range played.Spec().Moves {
		if i >= len(kept) || kept[i] != line {
			count++
		}
	}
	return count
}
