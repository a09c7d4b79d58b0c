package botpool

import (
	"context"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/dbi"
	"github.com/dotsboxes/dotsboxes/internal/game"
)

// A process is the place for one run of a bot's program. The next run begins only
// when the last is gone, which is what bounds their number.
type process struct {
	command string
	log     *botLog
	played  atomic.Pointer[game.Game] // up to the program's last line; nil if it has given none

	mu     sync.Mutex  // held while the program is asked or ended
	client *dbi.Client // nil while none runs
	stderr *stderrLog
	idle   *time.Timer
}

// follows reports whether g goes on from the program's last line.
func (p *process) follows(g *game.Game) bool {
	played := p.played.Load()
	if played == nil || !reflect.DeepEqual(played.Setup(), g.Setup()) {
		return false
	}
	before, now := played.Lines(), g.Lines()
	return len(before) <= len(now) && slices.Equal(before, now[:len(before)])
}

// play asks the program for a line, and plays it in g, which the process keeps.
// After an error, dismiss must follow.
func (p *process) play(ctx context.Context, g *game.Game, movetime time.Duration, wait patience) (game.Line, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if err := p.prepare(ctx, g, wait.ready); err != nil {
		return 0, err
	}
	line, err := p.client.Choose(ctx, g, movetime, wait.grace)
	if err != nil {
		return 0, err
	}
	err = g.Play(line)
	p.played.Store(g)
	if p.idle != nil {
		p.idle.Stop()
	}
	p.idle = time.AfterFunc(wait.idle, func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.played.Load() == g { // no request has come since
			p.stop()
		}
	})
	return line, err
}

// dismiss ends a program that has failed.
func (p *process) dismiss(ctx context.Context, cause error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.fail(ctx, cause)
}

// prepare leaves a program that is ready for g, with nothing left unread. One that
// has died while idle is replaced, and the request does not suffer.
func (p *process) prepare(ctx context.Context, g *game.Game, limit time.Duration) (err error) {
	if p.client != nil {
		if p.follows(g) {
			err = p.client.Ready(ctx, limit)
		} else {
			err = p.client.NewGame(ctx, limit)
		}
		if err == nil {
			return nil
		}
		p.fail(ctx, err)
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	p.stderr = &stderrLog{to: p.log}
	if p.client, err = dbi.Start(p.command, p.stderr); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, limit) // for both together
	defer cancel()
	if err := p.client.Greet(ctx, limit); err != nil {
		return err
	}
	return p.client.NewGame(ctx, limit)
}

func (p *process) fail(ctx context.Context, err error) {
	if exit := p.stop(); ctx.Err() == nil {
		p.log.failure(err, exit)
	}
}

// stop ends the program, if one runs, and says how it ended.
func (p *process) stop() (exit string) {
	if p.client == nil {
		return ""
	}
	p.played.Store(nil)
	p.client.Close()
	p.stderr.flush()
	exit, p.client = p.client.Exit(), nil
	return exit
}

func (p *process) close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stop()
}
