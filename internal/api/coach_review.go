package api

import (
	"context"

	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// VerdictOf describes the verdict on a game's move.
func VerdictOf(g *game.Game, index int, v coach.Verdict) wire.Verdict {
	size, move := g.Size(), g.Moves()[index]
	out := wire.Verdict{Number: index + 1, Line: size.LineName(move.Line), By: wire.Colour(move.By.String()), Exact: v.Exact}
	if v.Exact {
		out.Before, out.After = &v.Before, &v.After
	}
	if m := v.Mistake; m != nil {
		p := g.At(index)
		out.Mistake = &wire.Mistake{
			Kind: m.Kind, Title: m.Kind.Title().String(), Text: m.Says.String(), Says: m.Says, Cost: m.Cost(),
			Better: size.LineName(m.Better), Play: size.LineNames(m.BetterPlay),
			Before: outlook(p, m.Before), After: outlook(p, m.After),
		}
	}
	if v.Guess != nil {
		out.Guess = &wire.Guess{Line: size.LineName(v.Guess.Line), Best: estimateOf(v.Guess.Best), Played: estimateOf(v.Guess.Played)}
	}
	return out
}

// DeciderOf describes the move that decided a game.
func DeciderOf(g *game.Game, verdicts []coach.Verdict) wire.Decider {
	d := coach.Decide(g, verdicts)
	return wire.Decider{Number: d.Index + 1, Exact: d.Exact, Text: d.Says.String(), Says: d.Says}
}

func (s *Service) review(ctx context.Context, r wire.GameRequest, emit func(wire.Review) error) error {
	g, err := load(r.Game)
	if err != nil {
		return err
	}
	verdicts, decided := make([]coach.Verdict, len(g.Moves())), false
	decide := func() error {
		decider := DeciderOf(g, verdicts)
		decided = true
		return emit(wire.Review{Decider: &decider})
	}
	_, err = coach.Review(ctx, s.think, g, coach.ReviewTime, coachRand(g.Position()), func(i int, v coach.Verdict) error {
		verdicts[i] = v
		move := VerdictOf(g, i, v)
		if err := emit(wire.Review{Move: &move}); err != nil || decided || !v.Decisive() {
			return err
		}
		return decide()
	})
	if err != nil || decided {
		return err
	}
	return decide()
}

// judge gives the verdict on a game's last move, if it can be proved quickly.
func (s *Service) judge(ctx context.Context, r wire.GameRequest) (wire.Verdict, error) {
	g, err := load(r.Game)
	if err != nil {
		return wire.Verdict{}, err
	}
	last := len(g.Moves()) - 1
	if last < 0 {
		return wire.Verdict{}, refuse(message.New("coach.error.no-move"))
	}
	v, err := coach.Prove(ctx, s.think, g, last, judgeTime)
	return VerdictOf(g, last, v), err
}
