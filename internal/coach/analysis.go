package coach

import (
	"cmp"
	"context"
	"maps"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/mcts"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// Values are news of the mover's score after some lines.
type Values struct {
	Exact     map[game.Line]int
	Estimates map[game.Line]mcts.Estimate
}

// Analyse values every free line, and reports values as they come. It returns
// when all are proved or the limit is reached. A later value replaces an
// earlier one, but a proved one is final.
//
// At first proofs and estimates take turns that double in length, so that
// something shows at once whichever of them is within reach.
func Analyse(ctx context.Context, think Thinker, p *game.Position, limit time.Duration, report func(Values) error) error {
	a := analysis{think: think, p: p, report: report, proved: map[game.Line]bool{}, search: mcts.New(p, p.FreeLines())}
	end := time.Now().Add(limit)
	for turn := slice / 8; turn <= longestTurn && 2*turn <= time.Until(end); turn *= 2 {
		if done, err := a.prove(ctx, time.Now().Add(turn)); done || err != nil {
			return err
		}
		if turn > slice && len(a.proved) > 0 {
			break // the rest are within reach too
		}
		if err := a.estimate(ctx, turn); err != nil {
			return err
		}
	}
	_, err := a.prove(ctx, end)
	return err
}

const longestTurn = 4 * time.Second

type analysis struct {
	think  Thinker
	p      *game.Position
	proved map[game.Line]bool
	search *mcts.Search
	report func(Values) error
}

func (a analysis) prove(ctx context.Context, deadline time.Time) (done bool, err error) {
	if !WithinReach(a.p) {
		return false, nil
	}
	return a.think.prove(ctx, deadline, a.solveAll)
}

// solveAll reports each line as soon as its score is proved.
func (a analysis) solveAll(ctx context.Context, solver *solve.Solver) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var unheard error
	_, err := solver.SolveAll(ctx, a.p, func(l game.Line, b solve.Bounds) {
		if !b.Exact() || a.proved[l] || unheard != nil {
			return
		}
		a.proved[l] = true
		if unheard = a.report(Values{Exact: map[game.Line]int{l: b.Lo}}); unheard != nil {
			cancel()
		}
	})
	return cmp.Or(unheard, err)
}

// estimate reports on the lines that are not yet proved.
func (a analysis) estimate(ctx context.Context, limit time.Duration) error {
	err := a.think(ctx, limit, func(ctx context.Context, solver *solve.Solver) error {
		a.search.Survey(ctx, solver)
		return nil
	})
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	estimates := a.search.Estimates()
	maps.DeleteFunc(estimates, func(l game.Line, _ mcts.Estimate) bool { return a.proved[l] })
	return a.report(Values{Estimates: estimates})
}
