package server

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/time/rate"

	"github.com/dotsboxes/dotsboxes/internal/api"
	"github.com/dotsboxes/dotsboxes/internal/friends"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

const (
	// socketTimeout is how long a client has to say hello, to take a message
	// and to answer a ping.
	socketTimeout = 10 * time.Second
	// pingEvery finds the phones that went to sleep without closing, and keeps
	// proxies from closing a quiet socket.
	pingEvery = 15 * time.Second
)

// A socket is one visitor's connection to a match.
type socket struct {
	server *Server
	conn   *websocket.Conn
	pace   *rate.Limiter
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	s.sockets.Add(1) // before the upgrade, while Shutdown still waits for this request
	defer s.sockets.Done()

	limits := s.config.Limits
	pace := rate.NewLimiter(rate.Limit(limits.MessagesPerSecond), 5*limits.MessagesPerSecond)
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{
		InsecureSkipVerify: true, // guard has checked the origin
		OnPingReceived:     func(ctx context.Context, _ []byte) bool { return pace.Wait(ctx) == nil },
	})
	if err != nil {
		return // Accept has answered
	}
	defer conn.CloseNow() //nolint:errcheck // it may be closed already
	conn.SetReadLimit(int64(limits.MessageBytes))

	goodbye := func() { _ = conn.Close(websocket.StatusGoingAway, "the server is stopping") }
	defer context.AfterFunc(r.Context(), goodbye)()
	// A read whose context ends would cut the connection before the goodbye.
	ctx, cancel := context.WithCancel(context.WithoutCancel(r.Context()))
	defer cancel()
	(&socket{s, conn, pace}).serve(ctx)
}

func (c *socket) serve(ctx context.Context) {
	var visitor *friends.Visitor
	h, err := c.readHello(ctx)
	if err == nil {
		visitor, err = c.server.config.Hub.Visit(h.ID, h.Secret)
	}
	if err != nil {
		c.send(ctx, wire.ServerMessage{Error: c.server.explain(err)})
		_ = c.conn.Close(websocket.StatusNormalClosure, "") // the refusal has said why
		return
	}
	defer visitor.Leave()
	go c.sendNews(ctx, visitor, h.Presence)
	for c.pace.Wait(ctx) == nil { // a flood waits in its sender's buffers
		_, data, err := c.conn.Read(ctx)
		if err != nil {
			return
		}
		if err := obey(visitor, data); err != nil {
			c.send(ctx, wire.ServerMessage{Error: c.server.explain(err)})
		}
	}
}

func (c *socket) readHello(ctx context.Context) (wire.Hello, error) {
	ctx, cancel := context.WithTimeout(ctx, socketTimeout)
	defer cancel()
	var h wire.Hello
	_, data, err := c.conn.Read(ctx)
	if err != nil || api.Decode(data, &h) != nil || h.Type != "hello" {
		return h, wire.Refuse(wire.BadRequest, errors.New(`the first message must be {"type":"hello","id":"..."}, with an optional "secret"`))
	}
	return h, nil
}

func obey(visitor *friends.Visitor, data []byte) error {
	var request wire.ClientMessage
	if err := api.Decode(data, &request); err != nil {
		return err
	}
	if request.Type == wire.Sync {
		visitor.Refresh()
		return nil
	}
	return visitor.Do(request)
}

// sendNews keeps a client up to date. One that takes no presence messages learns
// of presence from states, which a spectator is not sent for other spectators' sake.
func (c *socket) sendNews(ctx context.Context, visitor *friends.Visitor, takesPresence bool) {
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

func (c *socket) send(ctx context.Context, m wire.ServerMessage) {
	c.within(ctx, func(ctx context.Context) error { return wsjson.Write(ctx, c.conn, m) })
}

// within drops a client that fails a step or keeps it waiting, which ends serve.
func (c *socket) within(ctx context.Context, step func(context.Context) error) {
	ctx, cancel := context.WithTimeout(ctx, socketTimeout)
	defer cancel()
	if step(ctx) != nil {
		_ = c.conn.CloseNow() // it may be closed already
	}
}
