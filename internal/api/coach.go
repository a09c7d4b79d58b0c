package api

import (
	"context"
	"math"
	"math/rand/v2"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/mcts"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// How long the coach thinks, at most.
const (
	hintTime     = 2 * time.Second
	judgeTime    = 2 * time.Second
	analysisTime = 20 * time.Second
)

// coachRand is seeded by nothing but the position, so that asking twice tends
// to give the same advice.
func coachRand(p *game.Position) *rand.Rand { return rand.New(rand.NewPCG(uint64(p.LinesLeft()), 0)) }

func (s *Service) hint(ctx context.Context, r wire.GameRequest) (wire.Hint, error) {
	g, err := loadUnfinished(r.Game)
	if err != nil {
		return wire.Hint{}, err
	}
	p, size := g.Position(), g.Size()
	h, err := coach.Advise(ctx, s.think, p, hintTime, coachRand(p))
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
	return coach.Analyse(ctx, s.think, p, analysisTime, coachRand(p), func(values map[game.Line]coach.Value) error {
		reply := wire.Analysis{Exact: map[string]int{}, Estimates: map[string]wire.Estimate{}}
		for l, v := range values {
			if name := g.Size().LineName(l); v.Exact {
				reply.Exact[name] = v.Score
			} else {
				reply.Estimates[name] = estimateOf(v.Estimate)
			}
		}
		return emit(reply)
	})
}
