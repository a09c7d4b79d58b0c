package learn

import (
	"context"
	"fmt"
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/chains"
	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// bestReply opens a long chain at an end. Any of its lines is as good, but one in
// the middle leaves two pieces, which a learner must take in the right order.
func bestReply(ctx context.Context, solver *solve.Solver, p *game.Position) (game.Line, error) {
	l, _, err := coach.BestLine(ctx, solver, p)
	if k, _ := chains.Of(p).ComponentOf(l); k.LongChain() {
		l = k.Lines[0]
	}
	return l, err
}

func bestClue(ctx context.Context, solver *solve.Solver, p *game.Position) (Clue, error) {
	l, _, err := coach.BestLine(ctx, solver, p)
	if err != nil {
		return Clue{}, err
	}
	reason, err := coach.Explain(ctx, solver, p, l)
	return Clue{[]game.Line{l}, reason.Text}, err
}

// refuteByPlay plays the game out perfectly after a wrong line.
func refuteByPlay(ctx context.Context, solver *solve.Solver, p *game.Position, l game.Line, explain bool) (v Feedback, err error) {
	if v.Then, err = coach.BestPlay(ctx, solver, p.After(l)); err != nil {
		return v, err
	}
	score, err := solver.SolveLine(ctx, p, l)
	if err != nil {
		return v, err
	}
	v.Text = fmt.Sprintf("You would %s.", coach.Outlook(p, score.Lo))
	if score.Lo > 0 {
		v.Text = fmt.Sprintf("You would still %s, but you can do better.", coach.Outlook(p, score.Lo))
	}
	if !explain {
		v.Text += " Watch the best play from here."
		return v, nil
	}
	mistake, err := coach.Judge(ctx, solver, p, l)
	if mistake != nil {
		v.Text = mistake.Text + " " + v.Text
	}
	return v, err
}

// solution says why the turn that a line completes solves its puzzle. The coach
// has reasons for best lines only: one that wins by less is told just that.
func (a Attempt) solution(ctx context.Context, solver *solve.Solver, last game.Line) (string, error) {
	p := a.game.Position()
	score, err := solver.SolveLine(ctx, p, last)
	if err != nil {
		return "", err
	}
	outlook := fmt.Sprintf("With best play you %s.", coach.Outlook(p, score.Lo))
	start := a.exercise.Game.Position()
	best, err := solver.SolveAbove(ctx, start, score.Lo)
	if err != nil || best.Lo > score.Lo {
		return outlook + " There was a way to win by even more.", err
	}
	first := slices.Concat(a.played(), []game.Move{{Line: last}})[0].Line
	reason, err := coach.Explain(ctx, solver, start, first)
	return fmt.Sprintf("The idea: “%s” You can now %s.", reason.Text, coach.Outlook(p, score.Lo)), err
}
