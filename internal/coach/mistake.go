package coach

import (
	"context"
	"fmt"
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/chains"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// A MistakeKind is the idea that a line missed.
type MistakeKind string

// The kinds of mistake.
const (
	MissedDoubleCross   MistakeKind = "missed-double-cross"
	NeedlessDoubleCross MistakeKind = "needless-double-cross"
	LeftBoxes           MistakeKind = "left-boxes"
	WrongChain          MistakeKind = "wrong-chain"
	WrongLoop           MistakeKind = "wrong-loop"
	CutAtTheEnd         MistakeKind = "cut-at-the-end"
	GaveBoxesAway       MistakeKind = "gave-boxes-away"
	LostParity          MistakeKind = "lost-parity"
	MissedSacrifice     MistakeKind = "missed-sacrifice"
	Inaccuracy          MistakeKind = "inaccuracy" // none of the above
)

// Title names the kind for a person.
func (k MistakeKind) Title() string {
	return map[MistakeKind]string{
		MissedDoubleCross:   "Missed a double-cross",
		NeedlessDoubleCross: "Needless double-cross",
		LeftBoxes:           "Left boxes behind",
		WrongChain:          "Opened the wrong chain",
		WrongLoop:           "Gave away a loop wrongly",
		CutAtTheEnd:         "Cut a chain of 2 at the end",
		GaveBoxesAway:       "Gave boxes away",
		LostParity:          "Lost the fight for parity",
		MissedSacrifice:     "Missed a sacrifice",
		Inaccuracy:          "Missed a better line",
	}[k]
}

// A Mistake is a line that is proved to score less than another.
type Mistake struct {
	Kind MistakeKind
	// Before is the mover's score with best play, After with the line played.
	Before, After int
	Better        game.Line
	// Text explains it and ends with the cost. It names only the opponent, so it
	// reads well to the mover and to an onlooker.
	Text string
	// BetterPlay and ActualPlay are the best play that the text rests on, if it
	// does: from the better line on, and from the line played.
	BetterPlay, ActualPlay []game.Line
}

// Cost returns how many boxes fewer the mover ends with.
func (m *Mistake) Cost() int { return (m.Before - m.After) / 2 }

// Judge returns what is wrong with a free line, or nil if it is one of the best.
func Judge(ctx context.Context, solver *solve.Solver, p *game.Position, played game.Line) (*Mistake, error) {
	after, err := solver.SolveLine(ctx, p, played)
	if err != nil {
		return nil, err
	}
	best, err := solver.SolveAbove(ctx, p, after.Lo)
	if err != nil || best.Lo == after.Lo {
		return nil, err
	}
	m := newMistake(best, after.Lo)
	return m, m.diagnose(ctx, solver, p, played)
}

// newMistake is true as it stands, should there be no time to diagnose it.
func newMistake(best solve.Result, after int) *Mistake {
	m := &Mistake{Before: best.Lo, After: after, Better: best.Line}
	m.call(Inaccuracy, "Another line was better.")
	return m
}

func (m *Mistake) call(kind MistakeKind, format string, args ...any) {
	m.Kind, m.Text = kind, fmt.Sprintf(format, args...)+" In the end, this line costs "+Boxes(m.Cost())+"."
}

// diagnose finds the mistake's kind. If it fails, what m says is still true.
func (m *Mistake) diagnose(ctx context.Context, solver *solve.Solver, p *game.Position, played game.Line) error {
	better, err := plainest(ctx, solver, p, m.Better, m.Before)
	if err != nil {
		return err
	}
	m.Better = better
	switch {
	case p.Offered() > 0:
		return m.diagnoseTaking(ctx, solver, p, played)
	case p.Safe(played):
		return m.diagnoseSafe(ctx, solver, p, played)
	}
	m.diagnoseGift(p, played)
	return nil
}

func (m *Mistake) diagnoseTaking(ctx context.Context, solver *solve.Solver, p *game.Position, played game.Line) error {
	right, err := planTurn(ctx, solver, p, m.Better)
	if err != nil {
		return err
	}
	wrong, err := planTurn(ctx, solver, p, played)
	switch {
	case err != nil:
		return err
	case right.endsInDoubleCross() && !wrong.endsInDoubleCross() && (p.Captures(played) || !p.Captures(m.Better)):
		first := ""
		if p.Captures(m.Better) {
			first = "Taking the other boxes first kept a double-cross in hand. "
		}
		m.call(MissedDoubleCross, "%sLeaving the last %s boxes would have made %s %s.",
			first, leftOver(right.at, right.last()), rival(p), duty(right.at, right.last()))
		m.BetterPlay, m.ActualPlay = right.lines, wrong.lines
	case isDoubleCross(p, played) && !right.endsInDoubleCross():
		m.call(NeedlessDoubleCross, "Making %s move next is not worth %s boxes here. Taking them was better.", rival(p), leftOver(p, played))
		m.BetterPlay = right.lines
	case !p.Captures(played) && p.Captures(m.Better):
		m.call(LeftBoxes, "There was a box to take first. Now %s can take %s.", rival(p), Boxes(chains.Gives(p, played)))
	}
	return nil
}

func (m *Mistake) diagnoseSafe(ctx context.Context, solver *solve.Solver, p *game.Position, played game.Line) error {
	right, err := planFight(ctx, solver, p, m.Better)
	if err != nil {
		return err
	}
	if !p.Safe(m.Better) {
		why := ""
		if right.winner == p.Turn() {
			why, m.BetterPlay = " After that, with best play, "+right.story()+".", right.lines
		}
		m.call(MissedSacrifice, "Giving away %s was better than every safe line.%s", Boxes(chains.Gives(p, m.Better)), why)
		return nil
	}
	m.call(Inaccuracy, "It is safe for now, but another safe line was better.")
	if right.winner != p.Turn() {
		return nil
	}
	wrong, err := planFight(ctx, solver, p, played)
	if err == nil && wrong.winner == p.Turn().Other() {
		m.call(LostParity, "This hands control to %s. The better line wins it: with best play, %s.", rival(p), right.story())
		m.BetterPlay, m.ActualPlay = right.lines, wrong.lines
	}
	return err
}

func (m *Mistake) diagnoseGift(p *game.Position, played game.Line) {
	s := chains.Of(p)
	opened, _ := s.ComponentOf(played)
	right, opens := s.ComponentOf(m.Better)
	instead := "A safe line was better."
	if opens {
		instead = "It was better to give away " + another(opened, right) + "."
	}
	switch {
	case slices.Contains(opened.Lines, m.Better):
		m.call(CutAtTheEnd, "This opens a chain of 2 at its end, which lets %s hand both boxes back and keep control. Cut it in the middle.", rival(p))
	case opened.Loop:
		m.call(WrongLoop, "This opens a %s. %s", ComponentName(opened), instead)
	case opened.Ring():
		m.call(WrongLoop, "This opens a ring of boxes that is still tied to the rest. %s", instead)
	case opens:
		m.call(WrongChain, "This gives away a %s. %s", ComponentName(opened), instead)
	default:
		m.call(GaveBoxesAway, "This lets %s take %s. %s", rival(p), Boxes(chains.Gives(p, played)), instead)
	}
}

// another names a component that is not the one already spoken of.
func another(spoken, k chains.Component) string {
	if ComponentName(k) == ComponentName(spoken) {
		return "another " + ComponentName(k)
	}
	return "a " + ComponentName(k)
}
