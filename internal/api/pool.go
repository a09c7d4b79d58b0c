package api

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"sync"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/nimstring"
	"github.com/dotsboxes/dotsboxes/internal/solve"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// Limits bound the work of all searches together. Zero means the default.
type Limits struct {
	Threads int // default: every core
	HashMB  int // default: solve.DefaultHashMB
}

const (
	// Searches take turns on the cores, so that a long analysis does not hold
	// up a move. This many run at once for each thread, and so many more wait.
	runningPerThread = 2
	waitingPerThread = 32
	nimstringKB      = 8 << 10
)

// A pool runs a bounded number of searches, all on one table.
type pool struct {
	threads int
	table   *solve.Table
	queue   *Queue
	// nimstringTable makes its table on first use. The next position of a game is mostly in it already.
	nimstringTable func() *nimstring.Table

	mu   sync.Mutex
	idle map[int][]*solve.Solver // by their threads; each remembers which moves to try first
}

func newPool(limits Limits) *pool {
	threads := cmp.Or(limits.Threads, runtime.GOMAXPROCS(0))
	return &pool{
		threads: threads,
		table:   solve.NewTable(cmp.Or(limits.HashMB, solve.DefaultHashMB)),
		queue:   NewQueue(threads*runningPerThread, threads*waitingPerThread),
		idle:    map[int][]*solve.Solver{},

		nimstringTable: sync.OnceValue(func() *nimstring.Table { return nimstring.NewTable(nimstringKB) }),
	}
}

// think runs a search in the pool. Its context ends at the limit, or sooner in
// proportion to the crowd. A search that is alone gets every thread.
func (p *pool) think(ctx context.Context, limit time.Duration, job func(context.Context, *solve.Solver) error) error {
	return p.run(ctx, limit, p.threads, job)
}

// ThinkAside is for a search that nobody is waiting for, which gets one thread.
func (s *Service) ThinkAside(ctx context.Context, limit time.Duration, job func(context.Context, *solve.Solver) error) error {
	return s.run(ctx, limit, 1, job)
}

func (p *pool) run(ctx context.Context, limit time.Duration, threads int, job func(context.Context, *solve.Solver) error) error {
	turn, err := p.queue.Wait(ctx)
	if errors.Is(err, ErrQueueFull) {
		return wire.Busy.Because("refusal.too-many-searches")
	}
	if err != nil {
		return err
	}
	defer turn.End()
	if turn.Crowd > 1 {
		threads = 1
	}
	solver := p.borrow(threads)
	defer p.giveBack(threads, solver)
	ctx, cancel := context.WithTimeout(ctx, p.queue.Share(limit, turn))
	defer cancel()
	return job(ctx, solver)
}

func (p *pool) borrow(threads int) *solve.Solver {
	p.mu.Lock()
	defer p.mu.Unlock()
	idle := p.idle[threads]
	if len(idle) == 0 {
		return solve.New(p.table, threads)
	}
	p.idle[threads] = idle[:len(idle)-1]
	return idle[len(idle)-1]
}

func (p *pool) giveBack(threads int, solver *solve.Solver) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle[threads] = append(p.idle[threads], solver)
}
