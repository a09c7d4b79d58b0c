package coach_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
)

func TestEveryMistakeIsTrue(t *testing.T) {
	solver, seen := newSolver(), map[coach.MistakeKind]int{}
	eachPosition(t, 100, func(w witness) {
		for _, l := range w.p.FreeLines() {
			m, err := coach.Judge(t.Context(), solver, w.p, l)
			if err != nil {
				t.Fatal(err)
			}
			w.about(l, "").holds((m == nil) == (w.scores[l] == w.best), "just the lines that are not best are mistakes")
			if m != nil {
				seen[m.Kind]++
				w.about(l, m.Text).checkMistake(m)
			}
		}
	})
	allSeen(t, seen, coach.MissedDoubleCross, coach.NeedlessDoubleCross, coach.LeftBoxes, coach.WrongChain, coach.WrongLoop,
		coach.CutAtTheEnd, coach.GaveBoxesAway, coach.LostParity, coach.MissedSacrifice, coach.Inaccuracy)
}

func (w witness) checkMistake(m *coach.Mistake) {
	p, l := w.p, w.line
	w.holds(m.Before == w.best && m.After == w.scores[l] && w.scores[m.Better] == w.best, "the scores are right")
	w.holds(m.Kind.Title() != "", "the kind has a title")
	w.says("this line costs %d box", (w.best-w.scores[l])/2)
	switch m.Kind {
	case coach.MissedDoubleCross:
		w.leaves(w.ownTurn(m.Better, m.BetterPlay))
		w.holds(!doubleCross(w.ownTurn(l, m.ActualPlay)), "the line played forgoes the double-cross")
	case coach.NeedlessDoubleCross:
		at, last := w.ownTurn(m.Better, m.BetterPlay)
		w.holds(doubleCross(p, l), "the line is a double-cross")
		w.holds(p.Captures(m.Better) && at.After(last).Score(p.Turn()) == p.Score(p.Turn())+p.Offered(), "best play takes the boxes")
		w.says("%s move next is not worth %s", w.rival(), map[int]string{2: "two", 4: "four"}[p.Offered()])
	case coach.LeftBoxes:
		w.holds(!p.Captures(l) && p.Captures(m.Better), "a box should have been taken")
		w.says("%s can take %d box", w.rival(), giftOf(p, l).boxes)
	case coach.LostParity:
		w.holds(p.Safe(l) && p.Safe(m.Better), "both lines are safe")
		w.winsControl(m.Better, m.BetterPlay)
		at, _ := w.opener(l, m.ActualPlay)
		w.holds(at.Turn() == p.Turn(), "the mover now opens first")
		w.says("control to %s", w.rival())
	case coach.MissedSacrifice:
		w.holds(p.Safe(l), "the line is safe")
		w.beatsEverySafeLine()
		w.says("Giving away %d box", giftOf(p, m.Better).boxes)
		if strings.Contains(w.text, "best play") {
			w.winsControl(m.Better, m.BetterPlay)
		}
	case coach.Inaccuracy:
		w.says("line was better.")
		w.holds(!strings.Contains(w.text, "safe") || giftOf(p, l).boxes == 0 && p.Safe(l) && p.Safe(m.Better), "both lines are safe")
	default:
		w.checkGift(m)
	}
}

func (w witness) checkGift(m *coach.Mistake) {
	p, l := w.p, w.line
	given, opened := giftOf(p, l), componentOf(p, l)
	w.holds(p.Offered() == 0 && given.boxes > 0, "the line opens something")
	switch m.Kind {
	case coach.CutAtTheEnd:
		after := p.After(l)
		w.holds(opened == "chain of 2" && after.Touches(m.Better, 1) == 1 && p.Touches(m.Better, 2) == 2, "the middle was better than the end")
		w.says("lets %s", w.rival())
		return
	case coach.WrongLoop:
		if strings.HasPrefix(opened, "loop") {
			w.says("opens a %s.", opened)
		} else {
			w.says("still tied")
			w.holds(closesARing(p, l), "the line is part of a ring")
		}
	case coach.WrongChain:
		w.says("gives away a %s.", opened)
		w.holds(!p.Safe(m.Better), "another should have been opened")
	case coach.GaveBoxesAway:
		w.says("%s take %d box", w.rival(), given.boxes)
		w.holds(p.Safe(m.Better), "a safe line was better")
	default:
		w.holds(false, "the kind is known")
	}
	if p.Safe(m.Better) {
		w.says("A safe line was better")
	} else {
		w.says(" %s. In the end", componentOf(p, m.Better))
	}
}

// closesARing reports whether free lines lead from one side of a line round to
// the other without leaving the board.
func closesARing(p *game.Position, l game.Line) bool {
	pair := p.Size().Beside(l)
	reached := []game.Box{max(pair[0], pair[1])}
	for i := 0; i < len(reached); i++ {
		for _, side := range p.Size().Sides(reached[i]) {
			if b := p.Size().Across(side, reached[i]); side != l && !p.Drawn(side) && b != game.Outside && !slices.Contains(reached, b) {
				reached = append(reached, b)
			}
		}
	}
	return slices.Contains(reached, min(pair[0], pair[1]))
}
