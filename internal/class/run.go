package class

import (
	"context"
	"sync"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/coach"
)

const (
	// tick is the pace of all that a class does by itself, the computer's lines included.
	tick = 300 * time.Millisecond
	// judgeFor is the most that one game's double-crosses may take to prove. The judge
	// then rests so many times as long as it worked, as nobody is waiting for it.
	judgeFor     = 2 * time.Second
	restPerJudge = 4
)

// run lasts as long as the room. What cannot be saved has been logged, and is tried
// again at the next tick.
func (r *room) run() {
	var judging sync.WaitGroup
	defer judging.Wait()
	ctx, stop := context.WithCancel(r.hub.ctx)
	defer stop()
	judging.Go(func() {
		for pause(ctx, tick) {
			r.judgeAll(ctx)
		}
	})
	for pause(ctx, tick) && !r.hub.retire(r) {
		switch {
		case r.gone.Load():
		case r.over():
			_ = r.erase()
		default:
			_ = r.change((*draft).seatWaiting) // like any change, it calls time first
			_ = r.playComputer(ctx)
			r.editPasses(func(passes) {})
		}
	}
}

// pause reports whether it lasted to its end.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

// judgeAll counts the double-crosses in the games that have ended, one game at a time
// in the whole server.
func (r *room) judgeAll(ctx context.Context) {
	for _, t := range r.saved.Load().tables {
		if t.live() || t.Crosses != nil {
			continue
		}
		select {
		case r.hub.judge <- struct{}{}:
		case <-ctx.Done():
			return
		}
		began := time.Now()
		crosses, err := coach.CountDoubleCrosses(ctx, r.hub.think, t.game.Board, judgeFor)
		worked := time.Since(began)
		if err == nil {
			err = r.change(func(d *draft) error {
				d.edit(d.tables[t.number-1]).Crosses = &crosses
				return nil
			})
		}
		pause(ctx, restPerJudge*worked)
		<-r.hub.judge
		if err != nil {
			return
		}
	}
}
