// Package server carries the page and its calls over HTTP, and matches and
// classes over WebSocket.
package server

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"math"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/dotsboxes/dotsboxes/internal/api"
	"github.com/dotsboxes/dotsboxes/internal/class"
	"github.com/dotsboxes/dotsboxes/internal/friends"
	"github.com/dotsboxes/dotsboxes/internal/keeper"
	"github.com/dotsboxes/dotsboxes/internal/wire"
	"github.com/dotsboxes/dotsboxes/locales"
)

const (
	headerTimeout = 10 * time.Second
	readTimeout   = 30 * time.Second
	writeTimeout  = 30 * time.Second
	idleTimeout   = time.Minute
	stopTimeout   = 2 * time.Second
	// logEvery keeps a flood of one kind of refusal from filling the log.
	logEvery = 10 * time.Second
)

// A Service answers the page's calls, as *api.Service does.
type Service interface {
	Call(ctx context.Context, name string, body []byte, emit api.Emit) error
	Streams(name string) bool
}

// A Config is what a server is made of.
type Config struct {
	Service Service
	Keeper  *keeper.Keeper
	Matches *friends.Hub
	Classes *class.Hub
	Page    fs.FS
	Log     *slog.Logger
	Limits  Limits
	// PublicURL is where a proxy shows this server to the world, or nil.
	PublicURL *url.URL
	// Proxies are believed about their clients' addresses. With a PublicURL, so
	// is this computer.
	Proxies []netip.Prefix
	// Embedders may show the page in a frame.
	Embedders []Origin
	// Openable lets the person at this computer open it to the local network.
	Openable bool
	// FindLAN returns this computer's address there.
	FindLAN func() (netip.Addr, error)
}

// A Server serves the game on a listener.
type Server struct {
	config   Config
	log      *slog.Logger
	listener net.Listener
	addr     netip.AddrPort
	http     *http.Server
	gate     *gate
	guesses  *guesses
	limitLog rate.Sometimes
	uploads  *api.Queue
	sockets  sync.WaitGroup

	mu     sync.Mutex
	opened []netip.Addr // where it listens on the local network
}

// New returns a server for a TCP listener, which Serve will close.
func New(listener net.Listener, config Config) (*Server, error) {
	addr, err := netip.ParseAddrPort(listener.Addr().String())
	if err != nil {
		return nil, err
	}
	s := &Server{
		config: config, log: config.Log, listener: listener, addr: addr,
		gate: newGate(config.Limits), guesses: newGuesses(), limitLog: rate.Sometimes{Interval: logEvery},
		uploads: api.NewQueue(maxUploads, math.MaxInt), // the gate bounds those that wait
	}
	mux := http.NewServeMux()
	err = errors.Join(s.addFiles(mux, "/", config.Page), s.addFiles(mux, "/locales/", locales.Files), s.addFiles(mux, "/api/v1/", description))
	if err != nil {
		return nil, fmt.Errorf("reading the page: %w", err)
	}
	s.addRoutes(mux)
	s.http = &http.Server{
		Handler:           s.guard(mux),
		ConnState:         s.countPlain(),
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       readTimeout,
		WriteTimeout:      writeTimeout,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
	return s, nil
}

func (s *Server) addRoutes(mux *http.ServeMux) {
	mux.HandleFunc("/", http.NotFound)
	mux.HandleFunc("GET /healthz", s.serveHealth)
	mux.HandleFunc("GET /join", serveJoin)
	mux.HandleFunc("/api/v1/{name...}", s.counted(postOnly(s.serveCall)))
	mux.Handle(route(s, wire.CallInvite, s.invite))
	mux.Handle(route(s, wire.CallPeek, s.peek))
	mux.Handle(route(s, wire.CallGames, s.listMatch))
	mux.Handle(route(s, wire.CallQR, encodeQR))
	mux.Handle(route(s, wire.CallReach, s.reach))
	mux.Handle(route(s, wire.CallOpen, s.openToNetwork))
	mux.HandleFunc("/api/v1/friends/socket", s.socketRoute((*socket).visitMatch))
	mux.Handle(route(s, wire.CallCreateClass, s.createClass))
	mux.Handle(route(s, wire.CallClassGames, s.listClass))
	mux.Handle(route(s, wire.CallClassRecords, s.classRecords))
	mux.HandleFunc("/api/v1/class/socket", s.socketRoute((*socket).visitClass))
}

// serveHealth answers 200 even when the store fails: solo play still works, and
// a restart would not mend a disk.
func (s *Server) serveHealth(w http.ResponseWriter, _ *http.Request) {
	health := map[string]string{"status": "ok"}
	if problem := s.config.Keeper.Problem(); problem != "" {
		health = map[string]string{"status": "degraded", "problem": problem.Error()}
	}
	writeJSON(w, http.StatusOK, health)
}

// URL returns the page's address for a browser on this computer.
func (s *Server) URL() string {
	if s.addr.Addr().IsUnspecified() {
		return s.urlAt(netip.AddrFrom4([4]byte{127, 0, 0, 1}))
	}
	return s.urlAt(s.addr.Addr())
}

func (s *Server) urlAt(ip netip.Addr) string {
	return "http://" + netip.AddrPortFrom(ip, s.addr.Port()).String() + "/"
}

// Serve answers requests until ctx ends. Then it cancels searches, says goodbye
// on every socket, and gives them all a moment to finish.
func (s *Server) Serve(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s.http.BaseContext = func(net.Listener) context.Context { return ctx }
	failed := make(chan error, 1)
	go func() { failed <- s.http.Serve(s.listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopTimeout)
	defer cancel()
	go func() {
		if s.http.Shutdown(grace) == nil {
			s.sockets.Wait()
		}
		cancel()
	}()
	<-grace.Done()
	_ = s.http.Close() // ends what outlasted the grace; the listeners are closed already
	return nil
}
