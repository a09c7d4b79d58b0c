package server

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/api"
	"github.com/dotsboxes/dotsboxes/internal/class"
	"github.com/dotsboxes/dotsboxes/internal/friends"
	"github.com/dotsboxes/dotsboxes/internal/keeper"
)

// pipes is a listener whose connections are in memory and have no buffers, so
// that a test can run on fake time and claim any address.
type pipes struct {
	addr  string
	conns chan net.Conn
	done  chan struct{}
	once  sync.Once
}

func tcpAddr(addr string) net.Addr { return net.TCPAddrFromAddrPort(netip.MustParseAddrPort(addr)) }

func (p *pipes) Addr() net.Addr { return tcpAddr(p.addr) }

func (p *pipes) Close() error {
	p.once.Do(func() { close(p.done) })
	return nil
}

func (p *pipes) Accept() (net.Conn, error) {
	select {
	case c := <-p.conns:
		return c, nil
	case <-p.done:
		return nil, net.ErrClosed
	}
}

type pipeEnd struct {
	net.Conn
	peer string
}

func (c pipeEnd) RemoteAddr() net.Addr { return tcpAddr(c.peer) }

// A rig is a running server and a client of it.
type rig struct {
	*testing.T
	Config
	pipes
	data   string
	client *http.Client
	peer   string // where the client's next connection comes from
	stop   func() // returns once the server has stopped
}

func testConfig() Config {
	return Config{
		Service: api.New(api.Limits{Threads: 1, HashMB: 1}),
		Page: fstest.MapFS{
			"index.html":   {Data: []byte("<!doctype html>" + strings.Repeat("<p>", 1000))},
			"lib/board.js": {Data: []byte("export {};")},
			"style.css":    {Data: []byte("body {}")},
			"embed.go":     {Data: []byte("package web")},
		},
		Log:     slog.New(slog.DiscardHandler),
		Limits:  Limits{Connections: 100, ConnectionsPerAddress: 100, GamesPerHour: 100, MessagesPerSecond: 20, MessageBytes: 1024},
		FindLAN: func() (netip.Addr, error) { return netip.MustParseAddr("192.0.2.7"), nil },
	}
}

func newRig(t *testing.T) *rig {
	r := &rig{T: t, Config: testConfig(), data: t.TempDir(), peer: "127.0.0.1:5000"}
	r.addr, r.conns, r.done = "127.0.0.1:1889", make(chan net.Conn), make(chan struct{})
	r.client = &http.Client{Transport: &http.Transport{
		DialContext:       func(context.Context, string, string) (net.Conn, error) { return r.dial(), nil },
		DisableKeepAlives: true,
	}}
	return r
}

// serve runs a test against a server that adjust, if not nil, has set up.
func serve(t *testing.T, adjust func(*rig), test func(*rig)) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		if adjust != nil {
			adjust(r)
		}
		r.start(&r.pipes)
		test(r)
	})
}

func (r *rig) start(listener net.Listener) *Server {
	r.Keeper = keeper.New(keeper.InFolder(r.data), 0, r.Log)
	r.Matches = friends.NewHub(r.Keeper, time.Hour, r.Log)
	r.Classes = class.NewHub(r.Keeper, api.New(api.Limits{Threads: 1, HashMB: 1}).ThinkAside, time.Hour, r.Log)
	s, err := New(listener, r.Config)
	r.check(err)
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		err := s.Serve(ctx)
		r.Classes.Close()
		if err := errors.Join(err, r.Keeper.Close()); err != nil {
			r.Error(err)
		}
	}()
	r.stop = func() {
		cancel()
		<-stopped
	}
	r.Cleanup(r.stop)
	return s
}

func (r *rig) dial() net.Conn {
	near, far := net.Pipe()
	r.conns <- pipeEnd{far, r.peer}
	return near
}

func (r *rig) check(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

type reply struct {
	status int
	header http.Header
	body   string
}

// request takes a path or a whole URL, and headers as names and values.
func (r *rig) request(method, url string, body io.Reader, headers ...string) *http.Request {
	if strings.HasPrefix(url, "/") {
		url = "http://localhost:1889" + url
	}
	request, err := http.NewRequest(method, url, body)
	r.check(err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Add(headers[i], headers[i+1])
	}
	return request
}

func (r *rig) do(request *http.Request) reply {
	r.Helper()
	response, err := r.client.Do(request)
	r.check(err)
	body, err := io.ReadAll(response.Body)
	r.check(err)
	r.check(response.Body.Close())
	return reply{response.StatusCode, response.Header, string(body)}
}

func (r *rig) get(url string, headers ...string) reply {
	r.Helper()
	return r.do(r.request(http.MethodGet, url, nil, headers...))
}

func (r *rig) post(url, body string, headers ...string) reply {
	r.Helper()
	return r.do(r.request(http.MethodPost, url, strings.NewReader(body), headers...))
}

func (r *rig) want(got reply, status int, words string) {
	r.Helper()
	if got.status != status || !strings.Contains(got.body, words) {
		r.Errorf("got %d %.300s; want %d with %q", got.status, got.body, status, words)
	}
}

func (r *rig) decode(got reply, into any) {
	r.Helper()
	r.want(got, http.StatusOK, "")
	r.check(json.Unmarshal([]byte(got.body), into))
}
