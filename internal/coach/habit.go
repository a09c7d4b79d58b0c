package coach

import (
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/bot"
	"github.com/dotsboxes/dotsboxes/internal/chains"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// BadHabit returns which of a beginner's three bad habits a free line shows, or
// "" if none: it leaves a box, gives one away while a line is safe, or gives more
// than it must. It takes no search, so the line may yet be best.
func BadHabit(p *game.Position, l game.Line) wire.MistakeKind {
	switch natural := bot.HardLines(p)[0]; {
	case p.Captures(l) || isDoubleCross(p, l):
	case p.Captures(natural):
		return wire.MistakeLeftBoxes
	case p.Safe(natural) && !p.Safe(l):
		return wire.MistakeGaveBoxesAway
	case chains.Gives(p, l) > chains.Gives(p, natural):
		return wire.MistakeWrongChain
	}
	return ""
}

// LeavingLines lists the lines that leave a box on offer, and are no double-cross.
func LeavingLines(p *game.Position) []game.Line {
	if p.Offered() == 0 {
		return nil
	}
	return slices.DeleteFunc(p.FreeLines(), func(l game.Line) bool { return BadHabit(p, l) != wire.MistakeLeftBoxes })
}
