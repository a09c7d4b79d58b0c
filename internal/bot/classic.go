package bot

import (
	"context"
	"math/rand/v2"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// classic is Easy or Hard. They keep their weaknesses on purpose, as Expert does:
// they are what a learner climbs.
type classic struct {
	sacrifices func(*game.Position) []game.Line
	rng        *rand.Rand
}

func (c classic) Move(_ context.Context, p *game.Position) game.Line { return pick(c.rng, c.lines(p)) }

// lines lists the captures, or else the safe lines, or else the level's sacrifices.
func (c classic) lines(p *game.Position) []game.Line {
	if lines := p.CapturingLines(); len(lines) > 0 {
		return lines
	}
	if lines := p.SafeLines(); len(lines) > 0 {
		return lines
	}
	return c.sacrifices(p)
}

// HardLines lists the lines of a player with good habits and no tricks, who gives
// away as little as it can.
func HardLines(p *game.Position) []game.Line { return classic{sacrifices: cheapestSacrifices}.lines(p) }

func cheapestSacrifices(p *game.Position) []game.Line {
	return cheapest(p.FreeLines(), func(l game.Line) int { return p.After(l).TakeAll() })
}
