package bot

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// A Strength is a step of Master's, from 1 to MaxStrength.
type Strength int

// Master's usual and highest strengths.
const (
	DefaultStrength Strength = 3
	MaxStrength     Strength = 4
)

// Check refuses a strength that Master does not have.
func (s Strength) Check() error {
	if s < 1 || s > MaxStrength {
		return fmt.Errorf("strength %d: choose 1 to %d", s, MaxStrength)
	}
	return nil
}

// Time returns how long Master thinks at this strength when it is given no deadline.
func (s Strength) Time() time.Duration {
	if s == MaxStrength {
		return 4 * time.Second
	}
	return time.Second
}

type master struct {
	strength Strength
	rng      *rand.Rand
	solver   *solve.Solver
}

// NewMaster returns Master at a strength that passes Check.
func NewMaster(strength Strength, rng *rand.Rand, solver *solve.Solver) Player {
	return &master{strength, rng, solver}
}

func (m *master) Move(ctx context.Context, p *game.Position) game.Line {
	if _, ok := ctx.Deadline(); !ok {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, m.strength.Time())
		defer cancel()
	}
	if r, err := m.solver.Solve(ctx, p); err == nil {
		return r.Line
	}
	return pick(m.rng, byRules(p))
}
