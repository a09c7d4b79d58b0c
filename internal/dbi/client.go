package dbi

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// A Client drives one engine, a request at a time. After any error the engine's
// state is unknown, and the client should be closed.
type Client struct {
	to      io.WriteCloser
	replies <-chan message
	hangUp  context.CancelFunc
	end     func() // makes sure that the engine is gone
}

func newClient(to io.WriteCloser, from io.Reader, end func()) *Client {
	ctx, hangUp := context.WithCancel(context.Background())
	return &Client{to: to, replies: readMessages(ctx, from), hangUp: hangUp, end: end}
}

// Connect runs the engine inside this process.
func (e Engine) Connect() *Client {
	commands, toEngine := io.Pipe()
	fromEngine, replies := io.Pipe()
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		replies.CloseWithError(e.Serve(ctx, commands, replies))
	}()
	return newClient(toEngine, fromEngine, func() {
		cancel()
		fromEngine.CloseWithError(nil)
		<-done
	})
}

// Close ends the engine, by force if it does not quit.
func (c *Client) Close() {
	go func() {
		// Neither can fail in a way that matters: the engine may be gone already.
		_, _ = io.WriteString(c.to, "quit\n")
		_ = c.to.Close()
	}()
	c.hangUp()
	c.end()
	_ = c.to.Close()
}

// Greet checks that the engine speaks the protocol.
func (c *Client) Greet(ctx context.Context) error {
	_, err := c.ask(ctx, "dbi", "dbiok")
	return err
}

// NewGame has the engine forget its searches, and waits until it is ready.
func (c *Client) NewGame(ctx context.Context) error {
	_, err := c.ask(ctx, "newgame\nisready", "readyok")
	return err
}

// Move asks for a line within movetime, and waits for it until ctx ends. The
// line that it returns is free.
func (c *Client) Move(ctx context.Context, g *game.Game, movetime time.Duration) (game.Line, error) {
	words, err := c.ask(ctx, fmt.Sprintf("%s\ngo movetime %d", positionCommand(g), movetime.Milliseconds()), "bestmove")
	if err != nil {
		return 0, err
	}
	if len(words) == 0 {
		return 0, errors.New("played an illegal line: bestmove names none")
	}
	trial := g.Clone()
	if err := trial.PlayNamed(words[0]); err != nil {
		return 0, fmt.Errorf("played an illegal line: %w", err)
	}
	return trial.Moves()[len(g.Moves())].Line, nil
}

// ask sends commands, and returns the words that follow the awaited one.
func (c *Client) ask(ctx context.Context, commands, awaited string) ([]string, error) {
	// An engine that has stopped reading must not block us. If the write fails,
	// the engine's silence or its end shows below.
	go func() { _, _ = io.WriteString(c.to, commands+"\n") }()
	for {
		select {
		case <-ctx.Done():
			return nil, fmt.Errorf("gave no %s in time", awaited)
		case m, open := <-c.replies:
			switch {
			case !open:
				return nil, fmt.Errorf("ended before its %s", awaited)
			case m.words[0] == awaited:
				return m.words[1:], nil
			case m.words[0] == "error":
				return nil, fmt.Errorf("answered %.200q", strings.Join(m.words, " "))
			}
		}
	}
}
