package coach

import (
	"context"
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/chains"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// mostCompared is how many safe lines there may be for each to be played out within a hint's time.
const mostCompared = 14

// A choice is a best line that wins no box, beside the worse lines that could be
// taken for it. What is also true of one of those is not the reason for the line.
type choice struct {
	p    *game.Position
	line game.Line
	gift int
	// worse has the worse lines that give no more away, but for those that middle rules out.
	worse []game.Line
	// middle is set if the line cuts a chain of 2 in the middle, and some cut at an end is worse.
	middle bool
	// compared is false if there were too many lines to look for worse ones.
	compared bool
}

func newChoice(ctx context.Context, solver *solve.Solver, p *game.Position, line game.Line) (choice, error) {
	c := choice{p: p, line: line, gift: chains.Gives(p, line), compared: len(p.SafeLines()) <= mostCompared}
	if !c.compared {
		return c, nil
	}
	best, err := solver.SolveLine(ctx, p, line)
	if err != nil {
		return c, err
	}
	s := chains.Of(p)
	own, _ := s.ComponentOf(line)
	for _, l := range p.FreeLines() {
		if l == line || chains.Gives(p, l) > c.gift {
			continue
		}
		k, _ := s.ComponentOf(l)
		switch equal, err := solver.LineReaches(ctx, p, l, best.Lo); {
		case err != nil:
			return c, err
		case equal:
		case cutsInTheMiddle(own, line) && cutsAtTheEnd(k, l):
			c.middle = true
		default:
			c.worse = append(c.worse, l)
		}
	}
	return c, nil
}

// anyWorse reports whether a rule is also true of a worse line.
func (c choice) anyWorse(obeys func(game.Line) bool) bool { return slices.ContainsFunc(c.worse, obeys) }

func (c choice) sameGift(l game.Line) bool { return chains.Gives(c.p, l) == c.gift }

// worseFights plays on from each worse line, as far as planFight does.
func (c choice) worseFights(ctx context.Context, solver *solve.Solver) ([]fight, error) {
	fights := make([]fight, len(c.worse))
	for i, l := range c.worse {
		var err error
		if fights[i], err = planFight(ctx, solver, c.p, l); err != nil {
			return nil, err
		}
	}
	return fights, nil
}

// tempting says how one of the cheapest worse lines leaves the mover to open first, if one does.
func (c choice) tempting(worse []fight) message.Text {
	worse = slices.DeleteFunc(slices.Clone(worse), func(f fight) bool { return !f.openedBy(c.p.Turn()) || len(f.lines) == 1 })
	if len(worse) == 0 {
		return nil
	}
	gift := func(f fight) int { return chains.Gives(c.p, f.lines[0]) }
	f := slices.MinFunc(worse, func(a, b fight) int { return gift(a) - gift(b) })
	id, then := "coach.tempting.gift", f.ending("coach.then")
	switch {
	case gift(f) == 0:
		id = "coach.tempting.safe"
	case gift(f) < c.gift:
		id = "coach.tempting.smaller"
	}
	if gift(f) > 0 && onlyLong(f.at) && f.giftsBy(c.p, c.p.Turn().Other()) > 0 {
		then = message.New("coach.then.given-back."+f.shape(), "rival", rival(c.p))
	}
	return message.Text{message.New(id, "then", then)}
}
