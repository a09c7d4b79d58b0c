package learn

import (
	"context"
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/chains"
	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// bestReply opens a long chain at an end. Any of its lines is as good, but one in
// the middle leaves two pieces, which a learner must take in the right order.
func bestReply(ctx context.Context, solver *solve.Solver, p *game.Position) (game.Line, error) {
	l, err := coach.BestLine(ctx, solver, p)
	if k, _ := chains.Of(p).ComponentOf(l); k.LongChain() {
		l = k.Lines[0]
	}
	return l, err
}

func bestClue(ctx context.Context, solver *solve.Solver, p *game.Position) (Clue, error) {
	l, err := coach.BestLine(ctx, solver, p)
	if err != nil {
		return Clue{}, err
	}
	reason, err := coach.Explain(ctx, solver, p, l)
	return Clue{[]game.Line{l}, reason.Says}, err
}

// refuteByPlay plays the game out perfectly after a wrong line.
func refuteByPlay(ctx context.Context, solver *solve.Solver, p *game.Position, l game.Line, explain bool) (f Feedback, err error) {
	if f.Then, err = coach.BestPlay(ctx, solver, p.After(l)); err != nil {
		return f, err
	}
	score, err := solver.SolveLine(ctx, p, l)
	if err != nil {
		return f, err
	}
	would := coach.Outlook("learn.would", p, score.Lo)
	if !explain {
		f.Says = message.Text{would, message.New("learn.watch")}
		return f, nil
	}
	mistake, err := coach.Judge(ctx, solver, p, l)
	if mistake != nil {
		f.Says = mistake.Says
	}
	f.Says = append(f.Says, would)
	return f, err
}

// solution says why the turn that a line completes solves its puzzle. The coach
// has reasons for best lines only: one that wins by less is told just that.
func (a Attempt) solution(ctx context.Context, solver *solve.Solver, last game.Line) (message.Text, error) {
	p := a.game.Position()
	score, err := solver.SolveLine(ctx, p, last)
	if err != nil {
		return nil, err
	}
	start := a.exercise.Game.Position()
	best, err := solver.SolveAbove(ctx, start, score.Lo)
	if err != nil || best.Lo > score.Lo {
		return message.Text{coach.Outlook("learn.solved-by-less", p, score.Lo)}, err
	}
	first := slices.Concat(a.played(), []game.Move{{Line: last}})[0].Line
	reason, err := coach.Explain(ctx, solver, start, first)
	return message.Text{message.New("learn.idea", "reason", reason.Says), coach.Outlook("learn.solved", p, score.Lo)}, err
}
