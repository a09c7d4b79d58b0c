package main

import (
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/term"
)

const eraseLine = "\r\x1b[K"

// watched reports whether standard error is a terminal.
func (c *console) watched() bool {
	file, ok := c.err.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// A progress keeps one line on a terminal up to date, with the time that has
// passed. Anywhere else it is silent.
type progress struct {
	text   atomic.Value
	done   chan struct{}
	ticker sync.WaitGroup
}

func startProgress(c *console, text string) *progress {
	p := &progress{done: make(chan struct{})}
	if p.say(text); !c.watched() {
		return p
	}
	p.ticker.Go(func() {
		defer fmt.Fprint(c.err, eraseLine)
		began, ticks := time.Now(), time.Tick(200*time.Millisecond)
		for {
			select {
			case <-p.done:
				return
			case <-ticks:
				fmt.Fprintf(c.err, "%s%s (%.0f s)", eraseLine, p.text.Load(), time.Since(began).Seconds())
			}
		}
	})
	return p
}

func (p *progress) say(text string) { p.text.Store(text) }

// stop erases the line.
func (p *progress) stop() {
	close(p.done)
	p.ticker.Wait()
}
