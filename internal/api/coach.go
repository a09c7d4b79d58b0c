package api

import (
	"context"
	"math"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/chains"
	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/learn"
	"github.com/dotsboxes/dotsboxes/internal/mcts"
	"github.com/dotsboxes/dotsboxes/internal/solve"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// How long the coach thinks, at most.
const (
	hintTime     = 2 * time.Second
	judgeTime    = 2 * time.Second
	analysisTime = 20 * time.Second
)

func (s *Service) hint(ctx context.Context, r wire.GameRequest) (wire.Hint, error) {
	g, err := loadUnfinished(r.Game)
	if err != nil {
		return wire.Hint{}, err
	}
	p, size := g.Position(), g.Size()
	h, err := coach.Advise(ctx, s.think, p, hintTime)
	if err != nil {
		return wire.Hint{}, err
	}
	reply := wire.Hint{
		Line: size.LineName(h.Line), Kind: h.Reason.Kind, Reason: h.Reason.Says.String(), Says: h.Reason.Says,
		Play: size.LineNames(h.Reason.Play),
	}
	if h.Exact {
		reply.Exact, reply.Score, reply.Outlook = true, &h.Score, outlook(p, h.Score)
	}
	return reply, nil
}

func (s *Service) bestPlay(ctx context.Context, r wire.GameRequest) (wire.BestPlay, error) {
	g, err := load(r.Game)
	if err != nil {
		return wire.BestPlay{}, err
	}
	if !coach.WithinReach(g.Position()) {
		return wire.BestPlay{}, wire.BadRequest.Because("coach.error.too-early")
	}
	var lines []game.Line
	err = s.thinkBriefly(ctx, func(ctx context.Context, solver *solve.Solver) (err error) {
		lines, err = coach.BestPlay(ctx, solver, g.Position())
		return err
	})
	for i := 0; err == nil && i < len(lines); i++ {
		err = g.Play(lines[i])
	}
	return wire.BestPlay{View: wire.ViewOf(g)}, err
}

func outlook(p *game.Position, score int) string {
	return coach.Outlook("coach.outlook", p, score).String()
}

func estimateOf(e mcts.Estimate) wire.Estimate {
	return wire.Estimate{Chance: math.Round(e.Chance*100) / 100, Score: math.Round(e.Score*10) / 10}
}

func (s *Service) analysis(ctx context.Context, r wire.GameRequest, emit func(wire.Analysis) error) error {
	g, err := loadUnfinished(r.Game)
	if err != nil {
		return err
	}
	p := g.Position()
	return coach.Analyse(ctx, s.think, p, analysisTime, func(values coach.Values) error {
		reply := wire.Analysis{Exact: map[string]int{}, Estimates: map[string]wire.Estimate{}}
		for l, score := range values.Exact {
			reply.Exact[g.Size().LineName(l)] = score
		}
		for l, e := range values.Estimates {
			reply.Estimates[g.Size().LineName(l)] = estimateOf(e)
		}
		return emit(reply)
	})
}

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
			Kind: m.Kind, Habit: m.Habit, Title: m.Kind.Title().String(), Text: m.Says.String(), Says: m.Says, Cost: m.Cost(),
			Better: size.LineName(m.Better), Play: size.LineNames(m.BetterPlay),
			Before: outlook(p, m.Before), After: outlook(p, m.After), Lesson: learn.LessonFor(p, m),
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
	_, err = coach.Review(ctx, s.think, g, coach.ReviewTime, func(i int, v coach.Verdict) error {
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
		return wire.Verdict{}, wire.BadRequest.Because("coach.error.no-move")
	}
	v, err := coach.Prove(ctx, s.think, g, last, judgeTime)
	return VerdictOf(g, last, v), err
}

func structure(_ context.Context, r wire.GameRequest) (wire.Structure, error) {
	g, err := load(r.Game)
	if err != nil {
		return wire.Structure{}, err
	}
	p, size := g.Position(), g.Size()
	s := chains.Of(p)
	reply := wire.Structure{
		Components: []wire.Component{}, Safe: size.LineNames(p.SafeLines()),
		SafeMoves: wire.SafeMoves{Most: chains.MostSafeMoves(p)},
		Loops:     s.Loops(), DoubleCrossSize: s.DoubleCrossSize(),
		Wants: wire.Wants{Blue: chains.Wish(p, game.Blue), Red: chains.Wish(p, game.Red)}, Gives: map[string]int{},
	}
	reply.LeavesBox = size.LineNames(coach.LeavingLines(p))
	reply.LongChains, reply.Merges = s.LongChains()
	if fewest, known := chains.FewestSafeMoves(p); known {
		reply.SafeMoves.Fewest = &fewest
	}
	for _, k := range s {
		reply.Components = append(reply.Components, wire.Component{Kind: componentKind(k), Boxes: size.BoxNames(k.Boxes), Lines: size.LineNames(k.Lines)})
		for _, l := range k.Lines {
			if !p.Captures(l) {
				reply.Gives[size.LineName(l)] = chains.Gives(p, l)
			}
		}
	}
	return reply, nil
}

func componentKind(k chains.Component) wire.ComponentKind {
	switch {
	case k.Open():
		return wire.Open
	case k.Loop:
		return wire.Loop
	case k.Ring():
		return wire.Ring
	case k.LongChain():
		return wire.LongChain
	}
	return wire.ShortChain
}
