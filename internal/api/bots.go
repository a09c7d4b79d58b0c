package api

import (
	"context"
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// Bots are the outside programs that a server's host has added.
type Bots interface {
	Names() []string
	// Move returns a free line in an unfinished game for two. Its failures are *wire.Refusal.
	Move(ctx context.Context, name string, g *game.Game) (game.Line, error)
}

// UseBots offers bots beside the levels. It must come before the first call.
func (s *Service) UseBots(bots Bots) { s.bots = bots }

func (s *Service) botNames() []string {
	if s.bots == nil {
		return nil
	}
	return s.bots.Names()
}

func (s *Service) listBots(context.Context, wire.Empty) (wire.Bots, error) {
	return wire.Bots{Names: append([]string{}, s.botNames()...)}, nil
}

func (s *Service) askBot(ctx context.Context, name string, g *game.Game) (game.Line, error) {
	if !slices.Contains(s.botNames(), name) {
		return 0, wire.BadRequest.Because("bot.unknown", "name", message.Quote(name))
	}
	if err := g.CheckTwo(); err != nil {
		return 0, refuse(err)
	}
	return s.bots.Move(ctx, name, g)
}
