package server

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/friends"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func (s *Server) invite(r *http.Request, in wire.Invitation) (wire.Invited, error) {
	if err := s.allowGames(r, 1); err != nil {
		return wire.Invited{}, err
	}
	id, err := s.config.Matches.Create(in)
	return wire.Invited{ID: id}, err
}

func (s *Server) peek(_ *http.Request, request wire.PeekRequest) (wire.PeekReply, error) {
	if len(request.Matches) > wire.MaxPeeks {
		return wire.PeekReply{}, wire.TooLarge.Because("refusal.too-many-peeks", "count", wire.MaxPeeks)
	}
	states := make([]*wire.State, len(request.Matches))
	for i, t := range request.Matches {
		state, err := s.config.Matches.Peek(t.ID, t.Secret)
		if e, ok := errors.AsType[*wire.Refusal](err); ok && e.Code == wire.NotFound {
			continue
		}
		if err != nil {
			return wire.PeekReply{}, err
		}
		states[i] = &state
	}
	return wire.PeekReply{States: states}, nil
}

func (s *Server) listMatch(_ *http.Request, request wire.MatchGamesRequest) (wire.Games, error) {
	return s.config.Matches.Games(request.ID, request.After)
}

func (c *socket) visitMatch(ctx context.Context) {
	var h wire.Hello
	if !c.readHello(ctx, &h) || h.Type != "hello" {
		c.turnAway(ctx, wire.Refuse(wire.BadRequest, errors.New(`the first message must be {"type":"hello","id":"..."}, with an optional "secret"`)))
		return
	}
	visitor, err := c.server.config.Matches.Visit(h.ID, h.Secret)
	if err != nil {
		c.turnAway(ctx, err)
		return
	}
	defer visitor.Leave()
	go c.sendMatch(ctx, visitor, h.Presence)
	obey(ctx, c, func(request wire.ClientMessage) error {
		if request.Type == wire.Sync {
			visitor.Refresh()
			return nil
		}
		return visitor.Do(request)
	})
}

// sendMatch keeps a client up to date. One that takes no presence messages learns
// of presence from states, which a spectator is not sent for other spectators' sake.
func (c *socket) sendMatch(ctx context.Context, visitor *friends.Visitor, takesPresence bool) {
	var known wire.Presence
	var seated bool
	sendState := func() {
		state := visitor.State()
		known = wire.Presence{Blue: state.Blue.Present, Red: state.Red.Present, Spectators: state.Spectators}
		seated = state.You != "nobody"
		c.send(ctx, wire.ServerMessage{State: &state})
	}
	<-visitor.Changed() // ready from the start, and the first message must be a state
	sendState()
	pings := time.Tick(pingEvery)
	for {
		select {
		case <-visitor.Changed():
			sendState()
		case <-visitor.PresenceChanged():
			switch now := visitor.Presence(); {
			case now == known:
			case takesPresence:
				known = now
				c.send(ctx, wire.ServerMessage{Presence: &now})
			case seated || now.Blue != known.Blue || now.Red != known.Red:
				sendState()
			}
		case <-pings:
			go c.within(ctx, c.conn.Ping)
		case <-ctx.Done():
			return
		}
	}
}
