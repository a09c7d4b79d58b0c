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
	replies <-chan textLine
	hangUp  context.CancelFunc
	end     func() // makes sure that the engine is gone
}

func newClient(to io.WriteCloser, from io.Reader, end func()) *Client {
	ctx, hangUp := context.WithCancel(context.Background())
	return &Client{to: to, replies: readLines(ctx, from), hangUp: hangUp, end: end}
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
func (c *Client) Greet(ctx context.Context, limit time.Duration) error {
	_, err := c.ask(ctx, limit, "dbi", "dbiok")
	return err
}

// NewGame has the engine forget its searches, and waits until it is ready.
func (c *Client) NewGame(ctx context.Context, limit time.Duration) error {
	_, err := c.ask(ctx, limit, "newgame\nisready", "readyok")
	return err
}

// Play asks for a line within movetime, waits for grace beyond that, and plays it.
func (c *Client) Play(ctx context.Context, g *game.Game, movetime, grace time.Duration) error {
	words, err := c.ask(ctx, movetime+grace, fmt.Sprintf("%s\ngo movetime %d", positionCommand(g), movetime.Milliseconds()), "bestmove")
	if err != nil {
		return err
	}
	if len(words) == 0 {
		return errors.New("played an illegal line: bestmove names none")
	}
	if err := g.PlayNamed(words[0]); err != nil {
		return fmt.Errorf("played an illegal line: %w", err)
	}
	return nil
}

// ask sends commands, and returns the words that follow the awaited one.
func (c *Client) ask(ctx context.Context, limit time.Duration, commands, awaited string) ([]string, error) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	// An engine that has stopped reading must not block us. If the write fails,
	// the engine's silence or its end shows below.
	go func() { _, _ = io.WriteString(c.to, commands+"\n") }()
	for {
		select {
		case <-ctx.Done():
			return nil, fmt.Errorf("gave no %s in time", awaited)
		case l, open := <-c.replies:
			switch {
			case !open:
				return nil, fmt.Errorf("ended before its %s", awaited)
			case l.words[0] == awaited:
				return l.words[1:], nil
			case l.words[0] == "error":
				return nil, fmt.Errorf("answered %.200q", strings.Join(l.words, " "))
			}
		}
	}
}
