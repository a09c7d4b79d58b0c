package server

import (
	"context"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/time/rate"

	"github.com/dotsboxes/dotsboxes/internal/api"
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

// A socket is one visitor's connection to a match or a class.
type socket struct {
	server  *Server
	request *http.Request
	conn    *websocket.Conn
	pace    *rate.Limiter
}

func (s *Server) socketRoute(talk func(*socket, context.Context)) http.HandlerFunc {
	return s.counted(func(w http.ResponseWriter, r *http.Request) { s.serveSocket(w, r, talk) })
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request, talk func(*socket, context.Context)) {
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
	talk(&socket{s, r, conn, pace}, ctx)
}

// readHello reads the first message, and reports whether it fits.
func (c *socket) readHello(ctx context.Context, hello any) bool {
	ctx, cancel := context.WithTimeout(ctx, socketTimeout)
	defer cancel()
	_, data, err := c.conn.Read(ctx)
	return err == nil && api.Decode(data, hello) == nil
}

// obey hands on each request until the client leaves, and tells it of refusals.
func obey[Request any](ctx context.Context, c *socket, do func(Request) error) {
	for c.pace.Wait(ctx) == nil { // a flood waits in its sender's buffers
		_, data, err := c.conn.Read(ctx)
		if err != nil {
			return
		}
		var request Request
		if err = api.Decode(data, &request); err == nil {
			err = do(request)
		}
		if err != nil {
			c.send(ctx, wire.Failure{Error: c.server.explain(err)})
		}
	}
}

// turnAway says why, and closes the socket.
func (c *socket) turnAway(ctx context.Context, err error) {
	c.send(ctx, wire.Failure{Error: c.server.explain(err)})
	_ = c.conn.Close(websocket.StatusNormalClosure, "") // it may be closed already
}

func (c *socket) send(ctx context.Context, m any) {
	c.within(ctx, func(ctx context.Context) error { return wsjson.Write(ctx, c.conn, m) })
}

// within drops a client that fails a step or keeps it waiting, which ends obey.
func (c *socket) within(ctx context.Context, step func(context.Context) error) {
	ctx, cancel := context.WithTimeout(ctx, socketTimeout)
	defer cancel()
	if step(ctx) != nil {
		_ = c.conn.CloseNow() // it may be closed already
	}
}
