package coach

import (
	"context"
	"slices"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/mcts"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// ReviewTime is the usual limit of a review.
const ReviewTime = 8 * time.Second

// promised is the number of free lines from which a review would sooner give up
// its estimates than its proofs.
const promised = 38

// A Verdict is what a review finds of one move, from its mover's side.
type Verdict struct {
	// Exact is set if Before and After are proved: the score with best play, and
	// with the line played. Mistake is then set if they differ.
	Exact         bool
	Before, After int
	Mistake       *Mistake
	// Guess is set instead where they are not.
	Guess *Guess
}

// Decisive reports whether the move is proved to have changed who wins.
func (v Verdict) Decisive() bool { return v.Exact && sign(v.After) != sign(v.Before) }

// Review judges every move of a game, from the last to the first so that each
// proof finds the next one's work in the table. It proves as far back as its
// time allows and estimates the rest, and reports each verdict as it is found.
func Review(ctx context.Context, think Thinker, g *game.Game, limit time.Duration, report func(index int, v Verdict) error) ([]Verdict, error) {
	r := review{think: think, g: g, start: time.Now(), limit: limit, verdicts: make([]Verdict, len(g.Moves()))}
	for i, proving := len(r.verdicts)-1, true; i >= 0; i-- {
		var err error
		if proving {
			proving, err = r.prove(ctx, i)
		}
		if !proving && err == nil {
			err = r.estimate(ctx, i)
		}
		if err == nil {
			err = report(i, r.verdicts[i])
		}
		if err != nil {
			return nil, err
		}
	}
	return r.verdicts, nil
}

// Prove judges move i of a game alone. The verdict is not exact, and holds
// nothing, if the limit is too short.
func Prove(ctx context.Context, think Thinker, g *game.Game, i int, limit time.Duration) (Verdict, error) {
	r := review{think: think, g: g.Rewound(i + 1), start: time.Now(), limit: limit, verdicts: make([]Verdict, i+1)}
	_, err := r.prove(ctx, i)
	return r.verdicts[i], err
}

// ProveBack judges a game's moves from the last, for as long as the limit allows
// proofs. The verdicts before those hold nothing. With an error it returns those
// found so far.
func ProveBack(ctx context.Context, think Thinker, g *game.Game, limit time.Duration) ([]Verdict, error) {
	r := review{think: think, g: g, start: time.Now(), limit: limit, verdicts: make([]Verdict, len(g.Moves()))}
	for i := range slices.Backward(r.verdicts) {
		if proved, err := r.prove(ctx, i); !proved || err != nil {
			return r.verdicts, err
		}
	}
	return r.verdicts, nil
}

type review struct {
	think    Thinker
	g        *game.Game
	start    time.Time
	limit    time.Duration
	verdicts []Verdict
	// best is for the mover, before the move last estimated.
	best mcts.Estimate
}

// by returns the moment when so many tenths of the review's time are gone.
func (r *review) by(tenths int) time.Time { return r.start.Add(r.limit / 10 * time.Duration(tenths)) }

func (r *review) prove(ctx context.Context, i int) (bool, error) {
	p, played := r.g.At(i), r.g.Moves()[i].Line
	tenths := 5
	if p.LinesLeft() <= promised {
		tenths = 9
	} else if !WithinReach(p) {
		return false, nil
	}
	var best solve.Result
	after, known := r.provedAfter(i)
	proved, err := r.think.prove(ctx, r.by(tenths), func(ctx context.Context, solver *solve.Solver) (err error) {
		if !known {
			bounds, err := solver.SolveLine(ctx, p, played)
			if err != nil {
				return err
			}
			after, known = bounds.Lo, true
		}
		best, err = solver.SolveAbove(ctx, p, after)
		return err
	})
	if !proved {
		return false, err
	}
	v := Verdict{Exact: true, Before: best.Lo, After: after}
	if v.After < v.Before {
		v.Mistake = newMistake(p, played, best, after)
		_, err = r.think.prove(ctx, r.by(max(tenths, 7)), func(ctx context.Context, solver *solve.Solver) error {
			return v.Mistake.diagnose(ctx, solver, p, played)
		})
	}
	r.verdicts[i] = v
	return true, err
}

// provedAfter returns the mover's score after move i, if the next verdict holds it.
// That is the best score of the position that follows, for the same player or,
// with its sign turned, for the other.
func (r *review) provedAfter(i int) (score int, known bool) {
	moves := r.g.Moves()
	if i == len(moves)-1 || !r.verdicts[i+1].Exact {
		return 0, false
	}
	if moves[i+1].By == moves[i].By {
		return r.verdicts[i+1].Before, true
	}
	return -r.verdicts[i+1].Before, true
}

// estimate gives move i its share of the time left. Later moves get more: the
// opening is nearly even, and games are decided just before the proofs begin.
func (r *review) estimate(ctx context.Context, i int) error {
	share := min(time.Until(r.by(10))*2/time.Duration(i+2), slice/2)
	worth, err := r.guessedAfter(ctx, i, share)
	if err == nil {
		r.verdicts[i].Guess, r.best, err = guess(ctx, r.think, r.g.At(i), r.g.Moves()[i].Line, worth, share)
	}
	return err
}

// guessedAfter is provedAfter for an estimate, so what the review has found of
// later moves reaches back to the earlier ones.
func (r *review) guessedAfter(ctx context.Context, i int, limit time.Duration) (mcts.Estimate, error) {
	moves := r.g.Moves()
	switch score, known := r.provedAfter(i); {
	case known:
		return mcts.Estimate{Chance: float64(sign(score)+1) / 2, Score: float64(score)}, nil
	case i == len(moves)-1:
		_, worth, err := r.think.search(ctx, mcts.New(r.g.At(i), []game.Line{moves[i].Line}), limit)
		return worth, err
	case moves[i+1].By == moves[i].By:
		return r.best, nil
	}
	return r.best.Opponents(), nil
}
