package main

import (
	"context"
	"errors"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func (c *class) countLosses(ctx context.Context, url string, lost *losses) error {
	kept, err := c.kept(ctx, url)
	if err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	names := map[int]string{}
	for _, p := range c.register.Pupils {
		names[p.ID] = p.Name
	}
	for _, b := range c.boards {
		g := kept[b.number]
		lost.moves += missing(b.game, g.Game.Moves)
		if g.Round != b.round || g.Blue != names[b.seats[game.Blue]] || g.Red != names[b.seats[game.Red]] {
			lost.pairings++
		}
		if b.result != nil && (g.Result == nil || *g.Result != *b.result) {
			lost.results++
		}
	}
	return nil
}

// kept returns the games of the class that a server has, by number.
func (c *class) kept(ctx context.Context, url string) (map[int]wire.ListedGame, error) {
	games := map[int]wire.ListedGame{}
	for request := (wire.ClassGamesRequest{ClassTicket: c.ticket}); ; {
		var page wire.Games
		err := call(ctx, url, wire.CallClassGames, request, &page)
		if refusal, ok := errors.AsType[*wire.Refusal](err); ok && refusal.Code == wire.NotFound {
			return nil, nil // the whole class is lost
		}
		for _, g := range page.Games {
			games[g.Number], request.After = g, g.Number
		}
		if err != nil || !page.More {
			return games, err
		}
	}
}
