// Package server carries the page and its calls over HTTP.
package server

import (
	"context"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/api"
)

const (
	headerTimeout = 10 * time.Second
	readTimeout   = 30 * time.Second
	writeTimeout  = 30 * time.Second
	idleTimeout   = time.Minute
	stopTimeout   = 3 * time.Second
)

// A Config is what a server is made of.
type Config struct {
	Service *api.Service
	Page    fs.FS
	Log     *slog.Logger
	// PublicURL is where a proxy shows this server to the world, or nil.
	PublicURL *url.URL
}

// A Server serves the game on a listener.
type Server struct {
	config   Config
	log      *slog.Logger
	listener net.Listener
	addr     netip.AddrPort
	http     *http.Server
}

// New returns a server for a TCP listener, which Serve will close.
func New(listener net.Listener, config Config) (*Server, error) {
	addr, err := netip.ParseAddrPort(listener.Addr().String())
	if err != nil {
		return nil, err
	}
	files, err := loadPage(config.Page)
	if err != nil {
		return nil, fmt.Errorf("reading the page: %w", err)
	}
	s := &Server{config: config, log: config.Log, listener: listener, addr: addr}
	mux := http.NewServeMux()
	mux.Handle("/", files)
	mux.HandleFunc("/api/v1/{name...}", s.serveCall)
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		writeJSON(w, http.StatusOK, map[string]string{"status": "ok"})
	})
	s.http = &http.Server{
		Handler:           s.guard(mux),
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       readTimeout,
		WriteTimeout:      writeTimeout,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
	return s, nil
}

// URL returns the page's address for a browser on this machine.
func (s *Server) URL() string {
	addr := s.addr
	if addr.Addr().IsUnspecified() {
		addr = netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), addr.Port())
	}
	return "http://" + addr.String() + "/"
}

// Serve answers requests until ctx ends, and then stops cleanly.
func (s *Server) Serve(ctx context.Context) error {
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
	_ = s.http.Shutdown(grace) // Close ends whatever outlasts the grace
	return s.http.Close()
}
