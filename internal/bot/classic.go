package bot

import (
	"context"
	"math/rand/v2"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// The classic levels keep their weaknesses on purpose: they are what a learner climbs.

// easy takes a box if it can, else draws a safe line, else any line.
type easy struct{ rng *rand.Rand }

func (e easy) Move(_ context.Context, p *game.Position) game.Line {
	if lines := capturesOrSafe(p); len(lines) > 0 {
		return pick(e.rng, lines)
	}
	return pick(e.rng, p.FreeLines())
}

// hard is easy, but gives away as little as it can.
type hard struct{ rng *rand.Rand }

func (h hard) Move(_ context.Context, p *game.Position) game.Line {
	return pick(h.rng, HardLines(p))
}

// HardLines lists the lines among which Hard chooses: those of a player with
// good habits and no tricks.
func HardLines(p *game.Position) []game.Line {
	if lines := capturesOrSafe(p); len(lines) > 0 {
		return lines
	}
	return cheapestSacrifices(p)
}

// capturesOrSafe lists the captures or, if there are none, the safe lines.
func capturesOrSafe(p *game.Position) []game.Line {
	if lines := p.CapturingLines(); len(lines) > 0 {
		return lines
	}
	return p.SafeLines()
}

func cheapestSacrifices(p *game.Position) []game.Line {
	return cheapest(p.FreeLines(), func(l game.Line) int { return p.After(l).TakeAll() })
}
