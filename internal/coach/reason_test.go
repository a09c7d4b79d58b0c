package coach_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/solve"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func newSolver() *solve.Solver { return solve.New(solve.NewTable(4), 1) }

func TestEveryReasonIsTrue(t *testing.T) {
	solver, seen := newSolver(), map[wire.ReasonKind]int{}
	eachPosition(t, 140, func(w witness) { w.checkBestLines(solver, seen) })
	allSeen(t, seen, wire.ReasonTake, wire.ReasonTakeAll, wire.ReasonTakeTheLast, wire.ReasonTakeThenLeave, wire.ReasonDoubleCross,
		wire.ReasonControl, wire.ReasonLastSafe, wire.ReasonSacrifice, wire.ReasonOnlyComponent, wire.ReasonSmallest, wire.ReasonMiddleCut, wire.ReasonLoopFirst, wire.ReasonBest)
}

// checkBestLines checks the reason for each best line, and counts their kinds.
func (w witness) checkBestLines(solver *solve.Solver, seen map[wire.ReasonKind]int) {
	for _, l := range w.p.FreeLines() {
		if w.scores[l] != w.best {
			continue
		}
		r, err := coach.Explain(w.t.Context(), solver, w.p, l)
		if err != nil {
			w.t.Fatal(err)
		}
		seen[r.Kind]++
		w.about(l, r.Says).checkReason(solver, r)
	}
}

func (w witness) checkReason(solver *solve.Solver, r coach.Reason) {
	p, l := w.p, w.line
	given := giftOf(p, l).boxes
	switch r.Kind {
	case wire.ReasonTake, wire.ReasonTakeAll, wire.ReasonTakeTheLast, wire.ReasonTakeThenLeave:
		w.checkTaking(r)
	case wire.ReasonDoubleCross:
		w.says(fmt.Sprint("coach.leave.", given))
		w.duty("coach.must", p, l)
		if r.Play != nil {
			w.winsControl("coach.fight", l, r.Play)
		}
	case wire.ReasonControl:
		w.holds(p.Safe(l) && given == 0, "the line is safe")
		w.says("coach.control")
		w.checkAnyEffect()
		w.winsControl("coach.fight", l, r.Play)
		w.checkControlAlone(solver)
	case wire.ReasonLastGift:
		w.holds(len(p.SafeLines()) == 0, "no line is safe")
		w.checkWhat()
		w.checkAnyEffect()
		w.checkGiftsRunOut(r.Play)
		w.checkControlAlone(solver)
	case wire.ReasonLoopAhead:
		w.checkWhat()
		w.checkAnyEffect()
		w.checkLoopAhead(solver, r.Play)
		w.checkAnyTempting(solver)
	case wire.ReasonLastSafe:
		w.onlyTrueOfTheBest("is the last safe move", func(l game.Line) bool { return p.Safe(l) && len(p.After(l).SafeLines()) == 0 })
		w.says("coach.last-safe", "rival", w.rival())
	case wire.ReasonSacrifice:
		w.beatsEverySafeLine()
		if r.Play == nil {
			w.says("coach.sacrifice", "count", given)
			w.checkAnyCut()
			w.checkAnyEffect()
			if w.anyWorse(w.givesAsMuch) {
				w.says("coach.worse.gift")
			}
		} else {
			w.says("coach.sacrifice.for-control", "count", given)
			w.checkAnyCut()
			w.checkAnyEffect()
			w.winsControl("coach.fight", l, r.Play)
			w.checkControlAlone(solver)
		}
	case wire.ReasonOnlyComponent, wire.ReasonSmallest, wire.ReasonMiddleCut, wire.ReasonLoopFirst:
		w.checkOpening(r)
	case wire.ReasonBest:
		w.checkNumbers()
		w.checkAnyCut()
		w.checkAnyEffect()
	default:
		w.holds(false, "the kind is known")
	}
	w.saysNoMore()
}

func (w witness) checkTaking(r coach.Reason) {
	won := w.p.BoxesLeft() - w.p.After(w.line).BoxesLeft()
	w.holds(won > 0, "the line wins a box")
	switch r.Kind {
	case wire.ReasonTakeTheLast:
		if w.p.After(w.line).Over() {
			w.says(fmt.Sprint("coach.finish.", won))
		} else {
			w.holds(w.p.Offered() == w.p.BoxesLeft(), "they are the last boxes")
			w.says("coach.take-the-last", "boxes", w.p.BoxesLeft())
		}
	case wire.ReasonTakeThenLeave:
		at, last := w.ownTurn(w.line, r.Play)
		w.says(fmt.Sprint("coach.take-then-leave.", won, ".", at.Offered()))
		w.duty("coach.must", at, last)
	case wire.ReasonTakeAll:
		at, _ := w.ownTurn(w.line, r.Play)
		w.says("coach.take-all", "count", w.p.Offered())
		w.holds(at.Lead() == w.p.Lead()+w.p.Offered(), "best play takes them all")
		w.holds(!w.anyWorse(w.p.Captures), "any box may be taken first")
	default:
		w.holds(!w.p.After(w.line).Over(), "there is another turn")
		w.holds(!w.anyWorse(w.p.Captures), "any box may be taken first")
		w.says(fmt.Sprint("coach.take.", won))
	}
}

func (w witness) checkOpening(r coach.Reason) {
	p, l := w.p, w.line
	given, free := giftOf(p, l), p.FreeLines()
	w.holds(len(p.SafeLines()) == 0 && p.Offered() == 0, "every line opens something")
	switch r.Kind {
	case wire.ReasonOnlyComponent:
		w.saysOf("coach.only", componentOf(p, l))
		w.holds(given.boxes == p.BoxesLeft(), "nothing else is left")
		w.holds(len(w.worse()) == 0, "any line will do")
	case wire.ReasonSmallest:
		w.says("coach.smallest", "count", given.boxes)
		w.holds(!slices.ContainsFunc(free, func(l game.Line) bool { return giftOf(p, l).boxes < given.boxes }), "no line gives less")
		w.onlyTrueOfTheBest("gives as little as it can", w.givesAsMuch)
	case wire.ReasonMiddleCut:
		w.onlyTrueOfTheBest("cuts a chain of 2 in the middle", w.cutsInTheMiddle)
		w.says("coach.middle-cut", "rival", w.rival())
	default:
		w.says("coach.loop-first", "length", given.boxes, "rival", w.rival())
		w.onlyTrueOfTheBest("opens a loop", func(l game.Line) bool { return componentOf(p, l).shape == "loop" })
	}
}

func (w witness) checkNumbers() {
	p, l := w.p, w.line
	given := giftOf(p, l).boxes
	if strings.HasPrefix(w.next().Kind, "coach.best-by") {
		taken, next := p.After(l), -game.MaxBoxes
		taken.TakeAll()
		for other, score := range w.scores {
			if !taken.Drawn(other) || score != w.best && componentOf(p, other) != componentOf(p, l) {
				next = max(next, score)
			}
		}
		w.holds(w.best > next, "it is best by something")
		if by := (w.best - next) / 2; given > 0 {
			w.saysOf("coach.best-by", componentOf(p, l), "count", by)
		} else {
			w.says("coach.best-by.safe", "count", by)
		}
		return
	}
	w.says("coach.unbeaten")
	if given > 0 {
		w.says("coach.line.gives", "count", given)
	} else {
		w.says("coach.line.safe")
	}
}
