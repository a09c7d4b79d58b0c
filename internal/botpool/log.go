package botpool

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"golang.org/x/time/rate"

	"github.com/dotsboxes/dotsboxes/internal/dbi"
)

// What one bot may add to the log: so many entries of each kind at once, then one
// a second, and so much of its text in each.
const (
	logBurst = 100
	logBytes = 500
)

// A botLog is one bot's share of the server's log. Failures have their own
// allowance, so that chatter does not hide them.
type botLog struct {
	log              *slog.Logger
	command          string
	output, failures *rate.Limiter
	warning          rate.Sometimes
}

func newBotLog(log *slog.Logger, p Program) *botLog {
	return &botLog{
		log: log.With("bot", p.Name), command: clip(p.Command),
		output: rate.NewLimiter(1, logBurst), failures: rate.NewLimiter(1, logBurst), warning: rate.Sometimes{Interval: time.Minute},
	}
}

func clip(text string) string { return fmt.Sprintf("%.*s", logBytes, text) }

func (l *botLog) allows(kind *rate.Limiter) bool {
	if kind.Allow() {
		return true
	}
	l.warning.Do(func() { l.log.Warn("a bot fills the log, so some of its entries are left out") })
	return false
}

func (l *botLog) failure(err error, exit string) {
	if !l.allows(l.failures) {
		return
	}
	details := []any{"cause", clip(err.Error()), "command", l.command}
	if fault, ok := errors.AsType[*dbi.Fault](err); ok {
		details = append(details, "said", clip(fault.Said), "exit", exit)
	}
	l.log.Warn("a bot failed", details...)
}

// A stderrLog logs one process's standard error, a line at a time.
type stderrLog struct {
	to   *botLog
	line []byte
}

func (w *stderrLog) Write(text []byte) (int, error) {
	for part := range bytes.Lines(text) {
		w.line = append(w.line, part[:min(len(part), logBytes-len(w.line))]...)
		if part[len(part)-1] == '\n' {
			w.flush()
		}
	}
	return len(text), nil
}

func (w *stderrLog) flush() {
	if line := bytes.TrimRight(w.line, "\r\n"); len(line) > 0 && w.to.allows(w.to.output) {
		w.to.log.Info("a bot wrote", "text", string(line))
	}
	w.line = w.line[:0]
}
