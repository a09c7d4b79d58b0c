package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/url"

	"github.com/pkg/browser"

	"github.com/dotsboxes/dotsboxes/internal/api"
	"github.com/dotsboxes/dotsboxes/internal/server"
	"github.com/dotsboxes/dotsboxes/web"
)

type serveCmd struct {
	Addr      string   `placeholder:"HOST:PORT" default:"127.0.0.1:1889" help:"Where to listen."`
	NoOpen    bool     `help:"Do not open the browser."`
	Data      string   `placeholder:"DIR" help:"Where games between friends are kept."`
	PublicURL *url.URL `placeholder:"URL" help:"The address at which a proxy shows this server."`
	Threads   int      `placeholder:"N" help:"Cores for all searches together (default: every core)."`
	Hash      int      `placeholder:"MB" help:"Memory for all searches together."`
}

func (serveCmd) Help() string { return "Example:\n\n  dotsboxes serve --addr :8080 --no-open" }

func (cmd *serveCmd) Run(ctx context.Context, c *console) error {
	listener, err := net.Listen("tcp", cmd.Addr)
	if err != nil {
		return err
	}
	s, err := server.New(listener, server.Config{
		Service:   api.New(api.Limits{Threads: cmd.Threads, HashMB: cmd.Hash}),
		Page:      web.Files,
		Log:       slog.New(slog.NewTextHandler(c.err, nil)),
		PublicURL: cmd.PublicURL,
	})
	if err != nil {
		return err
	}
	fmt.Fprintf(c.out, "Dots and Boxes is at %s\n", s.URL())
	if !cmd.NoOpen {
		browser.Stdout, browser.Stderr = io.Discard, io.Discard
		go func() { _ = browser.OpenURL(s.URL()) }()
	}
	return s.Serve(ctx)
}
