// Package botpool runs the outside programs that a server offers as opponents,
// and keeps their faults away from everything else.
package botpool

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/api"
	"github.com/dotsboxes/dotsboxes/internal/dbi"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

const (
	// MaxMoveTime leaves time for an answer before the page gives up on its call.
	MaxMoveTime = 10 * time.Second
	// waitingRoom is how many requests may wait for one bot.
	waitingRoom = 64
)

// patience is how long a pool waits for each thing.
type patience struct {
	place  time.Duration // for a process to be free
	ready  time.Duration // for a program to start, or to begin a game
	grace  time.Duration // for a line, past its time
	answer time.Duration // for all of those together; the page waits 20 s
	idle   time.Duration // for a process's next request, before it is ended
}

var usualPatience = patience{place: 5 * time.Second, ready: 10 * time.Second, grace: 2 * time.Second, answer: 18 * time.Second, idle: 2 * time.Minute}

// A Program is a bot as the server's host has named it.
type Program struct{ Name, Command string }

// A Config describes a pool.
type Config struct {
	Programs  []Program
	MoveTime  time.Duration // for a line
	Processes int           // the most that one bot may have
	Log       *slog.Logger
}

// A Pool implements api.Bots. Each bot has its own processes and its own queue,
// so one that hangs keeps nobody from the others.
type Pool struct {
	Config
	patience patience
	bots     []*bot
	life     context.Context
	end      context.CancelFunc
}

type bot struct {
	Program
	log   *botLog
	queue *api.Queue
	all   []*process

	// The queue may let in more than it has places, so processes are counted here.
	tokens chan struct{} // one for each process in use
	mu     sync.Mutex
	free   []*process // the longest unused first
}

// New checks that each program can be found. None runs until it is asked for a line.
func New(c Config) (*Pool, error) {
	p := &Pool{Config: c, patience: usualPatience}
	for _, program := range c.Programs {
		if err := dbi.Find(program.Command); err != nil {
			return nil, fmt.Errorf("bot %s: %w", program.Name, err)
		}
		b := &bot{
			Program: program, log: newBotLog(c.Log, program),
			queue: api.NewQueue(c.Processes, waitingRoom), tokens: make(chan struct{}, c.Processes),
		}
		for range c.Processes {
			b.all = append(b.all, &process{command: program.Command, log: b.log})
		}
		b.free = slices.Clone(b.all)
		p.bots = append(p.bots, b)
	}
	p.life, p.end = context.WithCancel(context.Background())
	return p, nil
}

// Names lists the bots in the host's order.
func (p *Pool) Names() (names []string) {
	for _, b := range p.bots {
		names = append(names, b.Name)
	}
	return names
}

// Close ends every process, and waits until they are gone.
func (p *Pool) Close() {
	p.end()
	var ending sync.WaitGroup
	for _, b := range p.bots {
		for _, proc := range b.all {
			ending.Go(proc.close)
		}
	}
	ending.Wait()
}

type answer struct {
	line game.Line
	err  error
}

// Move asks a bot for a free line.
func (p *Pool) Move(ctx context.Context, name string, g *game.Game) (game.Line, error) {
	i := slices.Index(p.Names(), name)
	if i < 0 {
		return 0, wire.BadRequest.Because("bot.unknown", "name", message.Quote(name))
	}
	b, busy := p.bots[i], wire.Busy.Because("bot.busy", "name", name)
	ctx, cancel := context.WithTimeout(ctx, p.patience.answer)
	defer cancel()
	proc, turn, err := b.take(ctx, g, p.patience.place)
	if err != nil {
		return 0, busy
	}
	movetime := b.queue.Share(p.MoveTime, turn)
	wait := p.patience
	wait.grace += p.MoveTime - movetime // but a crowd makes nobody late

	// The work outlives a request that is given up. So the process's answer is read,
	// and cannot be taken for the next one's; nor can requests force restarts.
	answered := make(chan answer, 1)
	go func(g *game.Game) {
		line, err := proc.play(p.life, g, movetime, wait)
		if err != nil {
			answered <- answer{err: err}
			proc.dismiss(p.life, err)
			turn.End()
			return
		}
		turn.End() // first, so that the game's next request finds this process free
		answered <- answer{line: line}
	}(g.Clone())
	select {
	case <-ctx.Done():
		return 0, busy
	case a := <-answered:
		switch {
		case a.err == nil:
			return a.line, nil
		case p.life.Err() != nil:
			return 0, wire.Busy.Because("refusal.stopping")
		}
		return 0, refusal(name, a.err)
	}
}

// take waits for a process. Ending the turn gives it back.
func (b *bot) take(ctx context.Context, g *game.Game, limit time.Duration) (*process, api.Turn, error) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	turn, err := b.queue.Wait(ctx)
	if err != nil {
		return nil, turn, err
	}
	select {
	case b.tokens <- struct{}{}:
	case <-ctx.Done():
		turn.End()
		return nil, turn, ctx.Err()
	}
	proc := b.pick(g)
	return proc, api.Turn{Crowd: turn.Crowd, End: func() {
		b.mu.Lock()
		b.free = append(b.free, proc)
		b.mu.Unlock()
		<-b.tokens
		turn.End()
	}}, nil
}

// pick takes the free process that has been playing this game, or else the last
// used of those that run, so that the others may go idle.
func (b *bot) pick(g *game.Game) *process {
	b.mu.Lock()
	defer b.mu.Unlock()
	best := 0
	for i, proc := range b.free {
		if proc.played.Load() != nil {
			best = i
		}
		if proc.follows(g) {
			break
		}
	}
	proc := b.free[best]
	b.free = slices.Delete(b.free, best, best+1)
	return proc
}

// refusal tells a client what went wrong. Only the log has the command and the
// system's errors, which name the host's files.
func refusal(name string, err error) *wire.Refusal {
	fault, ok := errors.AsType[*dbi.Fault](err)
	if !ok {
		return wire.BotFailed.Because("bot.not-started", "name", name)
	}
	switch said := message.Quote(fault.Said); fault.Kind {
	case dbi.Late:
		return wire.BotFailed.Because("bot.late", "name", name)
	case dbi.Refused:
		return wire.BotFailed.Because("bot.refused", "name", name, "text", said)
	case dbi.Nonsense:
		return wire.BotFailed.Because("bot.nonsense", "name", name, "text", said)
	case dbi.NotFree:
		return wire.BotFailed.Because("bot.not-free", "name", name, "line", message.Word(fault.Said))
	}
	return wire.BotFailed.Because("bot.crashed", "name", name)
}
