package learn

import (
	"context"
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/bot"
	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// Practice returns the exercise of doing better than a game's last move.
func Practice(spec game.Spec) (Exercise, error) {
	g, err := spec.GameForTwo()
	if err != nil {
		return Exercise{}, err
	}
	last := len(g.Moves()) - 1
	switch {
	case last < 0 || g.Moves()[last].By != game.Blue:
		return Exercise{}, message.New("learn.error.no-mistake")
	case !coach.WithinReach(g.At(last)):
		return Exercise{}, message.New("coach.error.too-early")
	}
	return Exercise{Game: g.Rewound(last), Goal: Best, Lines: 1, Mistake: &g.Moves()[last].Line}, nil
}

// mend judges a line in place of a mistake. Besides the best it accepts a natural
// line that does better, so that mending a basic habit takes no deeper knowledge.
func (a Attempt) mend(ctx context.Context, solver *solve.Solver, l game.Line) (Feedback, error) {
	p := a.game.Position()
	old, err := solver.SolveLine(ctx, p, *a.exercise.Mistake)
	if err != nil {
		return Feedback{}, err
	}
	score, err := solver.SolveLine(ctx, p, l)
	if err != nil {
		return Feedback{}, err
	}
	best, err := solver.SolveAbove(ctx, p, score.Lo)
	if err != nil {
		return Feedback{}, err
	}
	saved := (score.Lo - old.Lo) / 2
	f := Feedback{Right: true, Done: true, Says: message.Text{}}
	if saved > 0 {
		f.Says = say("learn.mended", "count", saved)
	}
	isBest, natural := score.Lo == best.Lo, slices.Contains(bot.HardLines(p), l)
	switch {
	case isBest && natural && a.mendsHabit():
		f.Says = append(f.Says, coach.Evident(p, l)...)
		return f, nil
	case isBest:
		reason, err := coach.Explain(ctx, solver, p, l)
		f.Says = append(f.Says, message.New("learn.idea", "reason", reason.Says))
		return f, err
	case saved > 0 && natural:
		f.Says = slices.Concat(f.Says, coach.Evident(p, l), say("learn.mended.not-best"))
		return f, nil
	}
	return refuteByPlay(ctx, solver, p, l, true)
}

// mendsHabit reports whether the mistake to put right is a beginner's, who would
// be lost in the deeper reason for a line.
func (a Attempt) mendsHabit() bool {
	mistake := a.exercise.Mistake
	return mistake != nil && len(a.played()) == 0 && coach.BadHabit(a.game.Position(), *mistake) != ""
}

// mendingClue gives the good habit as the reason only if every line that keeps to it would do.
func (a Attempt) mendingClue(ctx context.Context, solver *solve.Solver) (Clue, error) {
	p := a.game.Position()
	old, err := solver.SolveLine(ctx, p, *a.exercise.Mistake)
	if err != nil {
		return Clue{}, err
	}
	clue := habitClue(p)
	for _, l := range clue.Lines {
		better, err := solver.LineReaches(ctx, p, l, old.Lo+1)
		if err != nil {
			return Clue{}, err
		}
		if !better {
			return a.bestClue(ctx, solver)
		}
	}
	return clue, nil
}
