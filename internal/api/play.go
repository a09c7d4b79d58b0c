package api

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/dotsboxes/dotsboxes/internal/bot"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

func (s *Service) playCalls() map[string]call {
	return map[string]call{"position": unary(position), "move": unary(s.move)}
}

// A PositionRequest asks what the rules make of a game.
type PositionRequest struct {
	Game game.Spec `json:"game"`
}

func position(_ context.Context, r PositionRequest) (View, error) {
	g, err := load(r.Game)
	if err != nil {
		return View{}, err
	}
	return ViewOf(g), nil
}

// A MoveRequest asks the computer for one line.
type MoveRequest struct {
	Game     game.Spec    `json:"game"`
	Level    string       `json:"level"`
	Strength bot.Strength `json:"strength"` // Master's; 0 is the default
	Seed     *uint64      `json:"seed"`     // breaks ties; random if absent
}

// A MoveReply is the computer's line, and the game with it played.
type MoveReply struct {
	Line string `json:"line"`
	View View   `json:"view"`
}

func (s *Service) move(ctx context.Context, r MoveRequest) (MoveReply, error) {
	g, err := loadUnfinished(r.Game)
	if err != nil {
		return MoveReply{}, err
	}
	line, err := s.choose(ctx, r, g.Position())
	if err == nil {
		err = g.Play(line)
	}
	if err != nil {
		return MoveReply{}, err
	}
	return MoveReply{g.Size().LineName(line), ViewOf(g)}, nil
}

func (s *Service) choose(ctx context.Context, r MoveRequest, p *game.Position) (line game.Line, err error) {
	level, err := bot.ParseLevel(r.Level)
	strength := cmp.Or(r.Strength, bot.DefaultStrength)
	if err = cmp.Or(err, strength.Check()); err != nil {
		return 0, refuse(err)
	}
	seed := rand.Uint64()
	if r.Seed != nil {
		seed = *r.Seed
	}
	// One seed serves a whole game without repeating its choices.
	rng := rand.New(rand.NewPCG(seed, uint64(p.LinesLeft())))
	if level != bot.Master {
		return bot.New(level, rng, nil).Move(ctx, p), nil
	}
	err = s.think(ctx, strength.Time(), func(ctx context.Context, solver *solve.Solver) error {
		line = bot.NewMaster(strength, rng, solver).Move(ctx, p)
		return nil
	})
	return line, err
}
