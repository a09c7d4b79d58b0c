package bot

import (
	"context"
	"math/rand/v2"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// classic is Easy or Hard. They keep their weaknesses on purpose, as Expert does:
// they are what a learner climbs.
type classic struct {
	lines func(*game.Position) []game.Line
	rng   *rand.Rand
}

func (c classic) Move(_ context.Context, p *game.Position) game.Line { return pick(c.rng, c.lines(p)) }

// easyLines lists the captures, or else the safe lines, or else all.
func easyLines(p *game.Position) []game.Line {
	if lines := capturesOrSafe(p); len(lines) > 0 {
		return lines
	}
	return p.FreeLines()
}

// HardLines is easyLines, but gives away as little as it can: the lines of a
// player with good habits and no tricks.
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
