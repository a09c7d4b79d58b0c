package coach

import (
	"context"
	"fmt"
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/chains"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// A ReasonKind is the idea behind a best line.
type ReasonKind string

// The kinds of reason.
const (
	Take          ReasonKind = "take"            // a box is there for the taking
	TakeAll       ReasonKind = "take-all"        // a double-cross would gain nothing
	TakeTheLast   ReasonKind = "take-the-last"   // every box left is on offer
	TakeThenLeave ReasonKind = "take-then-leave" // this turn ends in a double-cross
	DoubleCross   ReasonKind = "double-cross"
	Control       ReasonKind = "control"   // a safe line that wins the fight for parity
	LastSafe      ReasonKind = "last-safe" // it leaves the opponent no safe line
	Sacrifice     ReasonKind = "sacrifice" // better than every safe line
	OnlyComponent ReasonKind = "only-link" // one chain or loop is left
	Smallest      ReasonKind = "smallest"  // no line gives away less
	MiddleCut     ReasonKind = "middle-cut"
	LoopFirst     ReasonKind = "loop-first"
	Best          ReasonKind = "best"       // proved, with no simpler story
	LooksBest     ReasonKind = "looks-best" // not proved
)

// A Reason says why a line is best, to the player who is to move.
type Reason struct {
	Kind ReasonKind
	Text string
	// Play is the best play that the text speaks of, from the line itself on.
	Play []game.Line
}

func reason(kind ReasonKind, format string, args ...any) Reason {
	return Reason{Kind: kind, Text: fmt.Sprintf(format, args...)}
}

func (r Reason) shownBy(pl plan) Reason {
	r.Play = pl.lines
	return r
}

// Explain gives the reason for a line, which must be one of the best.
func Explain(ctx context.Context, solver *solve.Solver, p *game.Position, line game.Line) (Reason, error) {
	switch {
	case p.Captures(line):
		return explainCapture(ctx, solver, p, line)
	case isDoubleCross(p, line):
		return reason(DoubleCross, "%s", leaveThese(p, line)), nil
	case p.Offered() > 0:
		return explainByNumbers(ctx, solver, p, line)
	case p.Safe(line):
		return explainSafe(ctx, solver, p, line)
	case len(p.SafeLines()) > 0:
		return explainSacrifice(ctx, solver, p, line)
	}
	if r, ok := explainOpening(p, line); ok {
		return r, nil
	}
	return explainByNumbers(ctx, solver, p, line)
}

func leaveThese(p *game.Position, line game.Line) string {
	return fmt.Sprintf("Leave these %s. %s must then %s.", leftOver(p, line), rival(p), duty(p, line))
}

func explainCapture(ctx context.Context, solver *solve.Solver, p *game.Position, line game.Line) (Reason, error) {
	offered, won, these := p.Offered(), p.Touches(line, 1), "this box"
	if won == 2 {
		these = "these two boxes"
	}
	switch left := p.BoxesLeft(); left {
	case won:
		return reason(TakeTheLast, "Take %s to finish the game.", these), nil
	case offered:
		return reason(TakeTheLast, "Take all %d. They are the last boxes, so there is no reason to leave any.", left), nil
	}
	turn, err := planTurn(ctx, solver, p, line)
	switch {
	case err != nil:
		return Reason{}, err
	case turn.endsInDoubleCross():
		return reason(TakeThenLeave, "Take %s, but leave the last %s. %s must then %s.",
			these, leftOver(turn.at, turn.last()), rival(p), duty(turn.at, turn.last())).shownBy(turn), nil
	case chains.Of(p).DoubleCrossSize() > 0 && turn.at.Offered() == 0:
		return reason(TakeAll, "Take the %s on offer. Leaving some to keep control would gain nothing here.", Boxes(offered)).shownBy(turn), nil
	}
	return reason(Take, "Take %s. Then it is your turn again.", these), nil
}

func explainSafe(ctx context.Context, solver *solve.Solver, p *game.Position, line game.Line) (Reason, error) {
	f, err := planFight(ctx, solver, p, line)
	switch {
	case err != nil:
		return Reason{}, err
	case f.winner == p.Turn():
		return reason(Control, "This safe line gives you control. With best play, %s.", f.story()).shownBy(f.plan), nil
	case len(p.After(line).SafeLines()) == 0:
		return reason(LastSafe, "After this safe line there are none left, so %s must give you a box.", rival(p)), nil
	}
	return explainByNumbers(ctx, solver, p, line)
}

func explainSacrifice(ctx context.Context, solver *solve.Solver, p *game.Position, line game.Line) (Reason, error) {
	plain, _, err := BestLine(ctx, solver, p)
	if err != nil {
		return Reason{}, err
	}
	if p.Safe(plain) {
		return explainByNumbers(ctx, solver, p, line)
	}
	f, err := planFight(ctx, solver, p, line)
	if err != nil {
		return Reason{}, err
	}
	gift := Boxes(chains.Gives(p, line))
	if f.winner == p.Turn() {
		return reason(Sacrifice, "Give away %s now to get control. With best play, %s.", gift, f.story()).shownBy(f.plan), nil
	}
	return reason(Sacrifice, "Give away %s now. Every safe line costs you more in the end.", gift), nil
}

// explainOpening is for a position with no safe line and nothing on offer.
func explainOpening(p *game.Position, line game.Line) (Reason, bool) {
	s := chains.Of(p)
	k, _ := s.ComponentOf(line)
	gift := chains.Gives(p, line)
	smallest := !slices.ContainsFunc(p.FreeLines(), func(l game.Line) bool { return chains.Gives(p, l) < gift })
	switch {
	case len(s.Components) == 1:
		return reason(OnlyComponent, "Only the %s is left, so you have to open it.", ComponentName(k)), true
	case k.Len() == 2 && !cutsAtTheEnd(k, line):
		return reason(MiddleCut, "No line is safe. Cut this chain of 2 in the middle, so that %s cannot hand it back to you.", rival(p)), true
	case k.Loop && slices.ContainsFunc(s.Components, chains.Component.LongChain):
		return reason(LoopFirst, "Open the %s. To keep control, %s must leave you four boxes of a loop, but only two of a chain.", ComponentName(k), rival(p)), true
	case smallest:
		return reason(Smallest, "No line is safe, so give away as little as you can: %s.", Boxes(gift)), true
	}
	return Reason{}, false
}

// explainByNumbers is the reason of last resort: how far ahead of the rest the
// line is. The lines of one chain or loop count as one move.
func explainByNumbers(ctx context.Context, solver *solve.Solver, p *game.Position, line game.Line) (Reason, error) {
	scores, err := solver.SolveAll(ctx, p, nil)
	if err != nil {
		return Reason{}, err
	}
	k, _ := chains.Of(p).ComponentOf(line)
	var gaps []int
	for l, bounds := range scores {
		if err := solver.Check(bounds.Lo, scores[line].Hi); err != nil {
			return Reason{}, err
		}
		if l != line && !slices.Contains(k.Lines, l) {
			gaps = append(gaps, (scores[line].Lo-bounds.Lo)/2)
		}
	}
	switch {
	case len(gaps) == 0 || slices.Min(gaps) == 0 || k.Open():
		return unbeaten(p, line), nil
	case k.Len() > 0:
		return reason(Best, "Opening this %s is best by %s.", ComponentName(k), Boxes(slices.Min(gaps))), nil
	}
	return reason(Best, "This safe line is best by %s.", Boxes(slices.Min(gaps))), nil
}

// unbeaten is the reason that needs no search beyond the proof that a line is best.
func unbeaten(p *game.Position, line game.Line) Reason {
	return reason(Best, "No line does better than this one. %s", whatItDoes(p, line))
}

// whatItDoes says what anyone could see on the board, good or bad.
func whatItDoes(p *game.Position, line game.Line) string {
	switch gift := chains.Gives(p, line); {
	case p.Captures(line):
		return fmt.Sprintf("It wins %s.", Boxes(p.Touches(line, 1)))
	case isDoubleCross(p, line) && gift < p.BoxesLeft():
		return leaveThese(p, line)
	case gift > 0:
		return fmt.Sprintf("It gives away %s.", Boxes(gift))
	}
	return "It is safe: it gives nothing away."
}
