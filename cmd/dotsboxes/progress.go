package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"
	"unicode/utf8"

	"golang.org/x/term"
)

// A statusLine is a terminal's last line, written over and over. It erases with
// spaces, since the classic Windows console prints escape sequences as text.
type statusLine struct {
	to    io.Writer
	width int // of what it shows
}

func (l *statusLine) show(text string) {
	fmt.Fprintf(l.to, "\r%-*s", l.width, text)
	l.width = utf8.RuneCountInString(text)
}

func (l *statusLine) erase() {
	if l.width > 0 {
		l.show("")
		fmt.Fprint(l.to, "\r")
	}
}

// watched reports whether standard error is a terminal.
func (c *console) watched() bool {
	file, ok := c.err.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// A progress keeps one line on a terminal up to date, with the time that has
// passed. Anywhere else it is silent.
type progress struct {
	text    atomic.Value
	done    chan struct{}
	drawing sync.WaitGroup
}

// startProgress asks advice, if not nil, for words to end the line with.
func startProgress(c *console, text string, advice func() string) *progress {
	p := &progress{done: make(chan struct{})}
	if p.say(text); !c.watched() {
		return p
	}
	p.drawing.Go(func() {
		line := statusLine{to: c.err}
		defer line.erase()
		began, ticks := time.Now(), time.Tick(200*time.Millisecond)
		for {
			select {
			case <-p.done:
				return
			case <-ticks:
				text := fmt.Sprintf("%s (%.0f s)", p.text.Load(), time.Since(began).Seconds())
				if advice != nil {
					text += advice()
				}
				line.show(text)
			}
		}
	})
	return p
}

func (p *progress) say(text string) { p.text.Store(text) }

// stop erases the line.
func (p *progress) stop() {
	close(p.done)
	p.drawing.Wait()
}
