package coach_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

func newSolver() *solve.Solver { return solve.New(solve.NewTable(4), 1) }

func TestEveryReasonIsTrue(t *testing.T) {
	solver, seen := newSolver(), map[coach.ReasonKind]int{}
	eachPosition(t, 140, func(w witness) {
		for _, l := range w.p.FreeLines() {
			if w.scores[l] != w.best {
				continue
			}
			r, err := coach.Explain(t.Context(), solver, w.p, l)
			if err != nil {
				t.Fatal(err)
			}
			seen[r.Kind]++
			w.about(l, r.Text).checkReason(r)
		}
	})
	allSeen(t, seen, coach.Take, coach.TakeAll, coach.TakeTheLast, coach.TakeThenLeave, coach.DoubleCross,
		coach.Control, coach.LastSafe, coach.Sacrifice, coach.OnlyComponent, coach.Smallest, coach.MiddleCut, coach.LoopFirst, coach.Best)
}

func (w witness) checkReason(r coach.Reason) {
	p, l := w.p, w.line
	given := giftOf(p, l).boxes
	switch r.Kind {
	case coach.Take, coach.TakeAll, coach.TakeTheLast, coach.TakeThenLeave:
		w.checkTaking(r)
	case coach.DoubleCross:
		w.leaves(p, l)
	case coach.Control:
		w.holds(p.Safe(l) && given == 0, "the line is safe")
		w.winsControl(l, r.Play)
	case coach.LastSafe:
		w.holds(p.Safe(l) && given == 0 && len(p.After(l).SafeLines()) == 0, "it is the last safe move")
		w.says("%s must", w.rival())
	case coach.Sacrifice:
		w.says("Give away %d box", given)
		w.beatsEverySafeLine()
		if strings.Contains(w.text, "control") {
			w.winsControl(l, r.Play)
		}
	case coach.OnlyComponent, coach.Smallest, coach.MiddleCut, coach.LoopFirst:
		w.checkOpening(r)
	case coach.Best:
		w.checkNumbers()
	default:
		w.holds(false, "the kind is known")
	}
}

func (w witness) checkTaking(r coach.Reason) {
	won := w.p.BoxesLeft() - w.p.After(w.line).BoxesLeft()
	w.holds(won > 0, "the line wins a box")
	w.holds(!strings.Contains(w.text, "this box") || won == 1, "it wins one box")
	w.holds(!strings.Contains(w.text, "these two boxes") || won == 2, "it wins two boxes")
	switch r.Kind {
	case coach.TakeTheLast:
		n, all := w.number(`all (\d+)`)
		w.holds(all && n == w.p.BoxesLeft() && n == w.p.Offered() || w.p.After(w.line).Over(), "they are the last boxes")
	case coach.TakeThenLeave:
		w.leaves(w.ownTurn(w.line, r.Play))
	case coach.TakeAll:
		at, _ := w.ownTurn(w.line, r.Play)
		w.says("the %d box", w.p.Offered())
		w.holds(at.Lead() == w.p.Lead()+w.p.Offered(), "best play takes them all")
	default:
		w.holds(!w.p.After(w.line).Over(), "there is another turn")
	}
}

func (w witness) checkOpening(r coach.Reason) {
	p, l := w.p, w.line
	given, free := giftOf(p, l), p.FreeLines()
	w.holds(len(p.SafeLines()) == 0 && p.Offered() == 0, "every line opens something")
	switch r.Kind {
	case coach.OnlyComponent:
		w.says("the %s is left", componentOf(p, l))
		w.holds(given.boxes == p.BoxesLeft(), "nothing else is left")
	case coach.Smallest:
		w.says(": %d box", given.boxes)
		w.holds(!slices.ContainsFunc(free, func(l game.Line) bool { return giftOf(p, l).boxes < given.boxes }), "no line gives less")
	case coach.MiddleCut:
		w.holds(componentOf(p, l) == "chain of 2" && p.Touches(l, 2) == 2, "it is the middle of a chain of 2")
		w.says("%s cannot", w.rival())
	default:
		w.says("Open the %s.", componentOf(p, l))
		w.says("%s must", w.rival())
		w.holds(given.loop(), "it is a loop")
	}
}

func (w witness) checkNumbers() {
	p, l := w.p, w.line
	given := giftOf(p, l).boxes
	if by, ok := w.number(`best by (\d+) box`); ok {
		taken, next := p.After(l), -game.MaxBoxes
		taken.TakeAll()
		for other, score := range w.scores {
			if !taken.Drawn(other) || score != w.best && componentOf(p, other) != componentOf(p, l) {
				next = max(next, score)
			}
		}
		w.holds(by > 0 && w.best-next == 2*by, "it is best by so many")
		if given > 0 {
			w.says("Opening this %s", componentOf(p, l))
		}
		return
	}
	w.says("No line does better")
	if given > 0 {
		w.says("gives away %d box", given)
	} else {
		w.says("It is safe")
	}
}
