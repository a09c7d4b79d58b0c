package dbi

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/bot"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// A request is what follows "go".
type request struct {
	solve, all bool
	times      map[string]time.Duration // by the word before each
}

func parseGo(words []string) (r request, err error) {
	r.times = map[string]time.Duration{}
	for i := 0; i < len(words); i++ {
		_, given := r.times[words[i]]
		switch word := words[i]; {
		case word == "solve" && !r.solve:
			r.solve = true
		case word == "all" && i > 0 && words[i-1] == "solve":
			r.all = true
		case slices.Contains([]string{"movetime", "time", "otime", "inc"}, word) && !given:
			if i++; i == len(words) {
				return r, errors.New("a number of milliseconds must follow " + word)
			}
			ms, err := strconv.ParseUint(words[i], 10, 32)
			if err != nil {
				return r, fmt.Errorf("%s %.40q: give whole milliseconds, from 0 to 4294967295", word, words[i])
			}
			r.times[word] = time.Duration(ms) * time.Millisecond
		default:
			return r, fmt.Errorf("unknown word %.40q: expected movetime MS, time MS, otime MS, inc MS, solve or solve all", word)
		}
	}
	if _, timed := r.limit(1); !timed && len(r.times) > 0 {
		return r, errors.New("otime and inc need time MS beside them")
	}
	return r, nil
}

// limit returns the time for the answer, if there is one: the less of movetime
// and the clock's share.
func (r request) limit(linesLeft int) (time.Duration, bool) {
	movetime, timed := r.times["movetime"]
	left, onClock := r.times["time"]
	share := Clock{Time: left, Increment: r.times["inc"]}.share(linesLeft)
	if onClock && (!timed || share < movetime) {
		return share, true
	}
	return movetime, timed
}

// A search answers one go.
type search struct {
	request
	game   *game.Game // which nothing changes: a new position is a new game
	player bot.Player
	solver *solve.Solver
}

func (s search) run(ctx context.Context) (answer []string) {
	if limit, timed := s.limit(s.game.Position().LinesLeft()); timed {
		// The answer is due within the time, so a little is kept for stopping.
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, limit-min(limit/10, 10*time.Millisecond))
		defer cancel()
	}
	if !s.solve {
		return []string{s.bestmove(bot.Reply(ctx, s.player, s.game))}
	}
	prove := s.solveBest
	if s.all {
		prove = s.solveAll
	}
	info, best, err := prove(ctx)
	if errors.Is(err, solve.ErrTooLarge) || errors.Is(err, solve.ErrFault) {
		return []string{refusal(fmt.Errorf("go: %w", err))}
	}
	return append(info, s.bestmove(best))
}

func (s search) bestmove(l game.Line) string { return "bestmove " + s.game.Size().LineName(l) }

func (s search) solveBest(ctx context.Context) (info []string, best game.Line, err error) {
	began, nodes := time.Now(), s.solver.Nodes()
	result, err := s.solver.Solve(ctx, s.game.Position())
	effort := fmt.Sprintf("info nodes %d time %d", s.solver.Nodes()-nodes, time.Since(began).Milliseconds())
	return []string{effort, "info " + value(result.Bounds)}, result.Line, err
}

func (s search) solveAll(ctx context.Context) (info []string, best game.Line, err error) {
	p := s.game.Position()
	values, err := s.solver.SolveAll(ctx, p, nil)
	worst := p.Lead() - p.BoxesLeft()
	overall, best := solve.Bounds{Lo: worst, Hi: worst}, p.FreeLines()[0]
	for _, l := range p.FreeLines() {
		bounds := values[l]
		if bounds.Lo > overall.Lo {
			overall.Lo, best = bounds.Lo, l
		}
		overall.Hi = max(overall.Hi, bounds.Hi)
		info = append(info, fmt.Sprintf("info line %s %s", p.Size().LineName(l), value(bounds)))
	}
	return append([]string{"info " + value(overall)}, info...), best, err
}

// value says "exact" of a proved score alone.
func value(b solve.Bounds) string {
	if b.Exact() {
		return fmt.Sprintf("score %d exact", b.Lo)
	}
	return fmt.Sprintf("bounds %d %d", b.Lo, b.Hi)
}
