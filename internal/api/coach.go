package api

import (
	"context"
	"math"
	"math/rand/v2"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/mcts"
)

// How long the coach thinks, at most.
const (
	hintTime     = 2 * time.Second
	judgeTime    = 2 * time.Second
	analysisTime = 20 * time.Second
)

func (s *Service) coachCalls() map[string]call {
	return map[string]call{
		"structure": unary(structure),
		"hint":      unary(s.hint),
		"analysis":  streaming(s.analysis),
		"judge":     unary(s.judge),
		"review":    streaming(s.review),
	}
}

// coachRand is seeded by nothing but the position, so that asking twice tends
// to give the same advice.
func coachRand(p *game.Position) *rand.Rand { return rand.New(rand.NewPCG(uint64(p.LinesLeft()), 0)) }

// A HintReply is the line to draw, and why.
type HintReply struct {
	Line   string           `json:"line"`
	Kind   coach.ReasonKind `json:"kind"`
	Reason string           `json:"reason"`
	// Exact is set if the line is proved best. Only then are there a score, and
	// an outlook such as "win 14–11".
	Exact   bool   `json:"exact"`
	Score   *int   `json:"score,omitempty"`
	Outlook string `json:"outlook,omitempty"`
	// Play is the best play that the reason speaks of, if any.
	Play []string `json:"play"`
}

func (s *Service) hint(ctx context.Context, r PositionRequest) (HintReply, error) {
	g, err := loadUnfinished(r.Game)
	if err != nil {
		return HintReply{}, err
	}
	p, size := g.Position(), g.Size()
	h, err := coach.Advise(ctx, s.think, p, hintTime, coachRand(p))
	if err != nil {
		return HintReply{}, err
	}
	reply := HintReply{Line: size.LineName(h.Line), Kind: h.Reason.Kind, Reason: h.Reason.Text, Play: size.LineNames(h.Reason.Play)}
	if h.Exact {
		reply.Exact, reply.Score, reply.Outlook = true, &h.Score, coach.Outlook(p, h.Score)
	}
	return reply, nil
}

// An AnalysisReply holds news of some lines. It replaces what was said of them
// before, and a line that is once in Exact never comes again.
type AnalysisReply struct {
	Exact     map[string]int      `json:"exact,omitempty"`
	Estimates map[string]Estimate `json:"estimates,omitempty"`
}

// An Estimate is a guess at the mover's chance of winning, from 0 to 1, and at
// the final margin.
type Estimate struct {
	Chance float64 `json:"chance"`
	Score  float64 `json:"score"`
}

func estimateOf(e mcts.Estimate) Estimate {
	return Estimate{math.Round(e.Chance*100) / 100, math.Round(e.Score*10) / 10}
}

func (s *Service) analysis(ctx context.Context, r PositionRequest, emit func(AnalysisReply) error) error {
	g, err := loadUnfinished(r.Game)
	if err != nil {
		return err
	}
	p := g.Position()
	return coach.Analyse(ctx, s.think, p, analysisTime, coachRand(p), func(values map[game.Line]coach.Value) error {
		reply := AnalysisReply{map[string]int{}, map[string]Estimate{}}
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
