package server

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/class"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// classCost is how many invitations a class counts as, against the limit on one address.
const classCost = 10

func (s *Server) createClass(r *http.Request, in wire.NewClass) (wire.ClassCode, error) {
	if err := s.allowGames(r, classCost); err != nil {
		return wire.ClassCode{}, err
	}
	code, err := s.config.Classes.Create(in)
	return wire.ClassCode{Code: code}, err
}

func (s *Server) listClass(r *http.Request, request wire.ClassGamesRequest) (games wire.Games, err error) {
	err = s.withCode(r, func() (bool, error) {
		games, err = s.config.Classes.Games(request.ClassTicket, request.After)
		return err == nil, err
	})
	return games, err
}

func (s *Server) classRecords(r *http.Request, ticket wire.ClassTicket) (archive wire.Archive, err error) {
	err = s.withCode(r, func() (bool, error) {
		archive.Data, err = s.config.Classes.Records(ticket)
		return err == nil, err
	})
	return archive, err
}

func (c *socket) visitClass(ctx context.Context) {
	var h wire.ClassHello
	if !c.readHello(ctx, &h) || h.Type != "hello" {
		c.turnAway(ctx, wire.Refuse(wire.BadRequest, errors.New(`the first message must be {"type":"hello","code":"...","secret":"..."}`)))
		return
	}
	var visitor *class.Visitor
	err := c.server.withCode(c.request, func() (member bool, err error) {
		visitor, err = c.server.config.Classes.Visit(h.ClassTicket)
		return err == nil && visitor.Role() != wire.AsGuest, err
	})
	if visitor != nil {
		defer visitor.Leave()
	}
	if err != nil {
		c.turnAway(ctx, err)
		return
	}
	go c.sendClass(ctx, visitor)
	obey(ctx, c, visitor.Do)
}

func (c *socket) sendClass(ctx context.Context, visitor *class.Visitor) {
	pings := time.Tick(pingEvery)
	for {
		select {
		case <-visitor.Changed():
			if news, ok := visitor.News(); news.Error != nil {
				c.turnAway(ctx, news.Error)
				return
			} else if ok {
				c.send(ctx, news)
			}
		case <-pings:
			go c.within(ctx, c.conn.Ping)
		case <-ctx.Done():
			return
		}
	}
}
