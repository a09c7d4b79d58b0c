package coach_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/learn"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func TestEveryMistakeIsTrue(t *testing.T) {
	solver, seen := newSolver(), map[wire.MistakeKind]int{}
	eachPosition(t, 100, func(w witness) {
		for _, l := range w.p.FreeLines() {
			m, err := coach.Judge(t.Context(), solver, w.p, l)
			if err != nil {
				t.Fatal(err)
			}
			w.about(l, nil).holds((m == nil) == (w.scores[l] == w.best), "just the lines that are not best are mistakes")
			if m != nil {
				seen[m.Kind]++
				w.about(l, m.Says).checkMistake(m)
			}
		}
	})
	allSeen(t, seen, wire.MistakeMissedDoubleCross, wire.MistakeNeedlessDoubleCross, wire.MistakeLeftBoxes, wire.MistakeWrongChain, wire.MistakeWrongLoop,
		wire.MistakeCutAtTheEnd, wire.MistakeGaveBoxesAway, wire.MistakeLostParity, wire.MistakeMissedSacrifice, wire.MistakeInaccuracy)
}

func TestAnEqualGiftIsToldWhatItLoses(t *testing.T) {
	puzzle, err := learn.FindPuzzle("6f7cb3")
	if err != nil {
		t.Fatal(err)
	}
	p := gametest.Game(t, puzzle.Game.Size+" "+strings.Join(puzzle.Game.Moves, " ")).Position()
	g2, _ := p.Size().ParseLine("g2")
	m, err := coach.Judge(t.Context(), newSolver(), p, g2)
	if err != nil || !strings.Contains(m.Says.String(), "another single box. This hands control to") {
		t.Errorf("got %v, %v", m, err)
	}
}

func (w witness) checkMistake(m *coach.Mistake) {
	p, l := w.p, w.line
	w.holds(m.Before == w.best && m.After == w.scores[l] && w.scores[m.Better] == w.best, "the scores are right")
	w.holds(!strings.Contains(m.Kind.Title().String(), "%!"), "the kind has a title")
	switch m.Kind {
	case wire.MistakeMissedDoubleCross:
		if p.Captures(m.Better) {
			w.says("coach.missed-double-cross.others-first")
		}
		at, last := w.ownTurn(m.Better, m.BetterPlay)
		w.duty(fmt.Sprint("coach.missed-double-cross.", at.Offered()), at, last)
		w.holds(!doubleCross(w.ownTurn(l, m.ActualPlay)), "the line played forgoes the double-cross")
	case wire.MistakeNeedlessDoubleCross:
		at, last := w.ownTurn(m.Better, m.BetterPlay)
		w.holds(doubleCross(p, l), "the line is a double-cross")
		w.holds(p.Captures(m.Better) && at.After(last).Score(p.Turn()) == p.Score(p.Turn())+p.Offered(), "best play takes the boxes")
		w.says(fmt.Sprint("coach.needless-double-cross.", p.Offered()), "rival", w.rival())
	case wire.MistakeLeftBoxes:
		w.holds(!p.Captures(l) && p.Captures(m.Better), "a box should have been taken")
		w.says("coach.left-boxes", "rival", w.rival(), "count", giftOf(p, l).boxes)
	case wire.MistakeLostParity:
		w.holds(p.Safe(l) && p.Safe(m.Better), "both lines are safe")
		w.checkLostControl(m)
	case wire.MistakeMissedSacrifice:
		w.holds(p.Safe(l), "the line is safe")
		w.beatsEverySafeLine()
		w.says("coach.missed-sacrifice", "count", giftOf(p, m.Better).boxes)
		if m.BetterPlay != nil {
			w.winsControl("coach.missed-sacrifice.fight", m.Better, m.BetterPlay)
		}
	case wire.MistakeInaccuracy:
		if p.Offered() == 0 {
			w.holds(p.Safe(l) && p.Safe(m.Better), "both lines are safe")
			w.says("coach.inaccuracy.safe")
		} else {
			w.says("coach.inaccuracy")
		}
	default:
		w.checkGift(m)
	}
	w.says("coach.cost", "count", (w.best-w.scores[l])/2)
	w.saysNoMore()
}

func (w witness) checkLostControl(m *coach.Mistake) {
	p, l := w.p, w.line
	w.says("coach.lost-parity", "rival", w.rival())
	w.winsControl("coach.lost-parity.fight", m.Better, m.BetterPlay)
	at, _ := w.opener(l, m.ActualPlay)
	w.holds(at.Turn() == p.Turn(), "the mover now opens first")
}

func (w witness) checkGift(m *coach.Mistake) {
	p, l := w.p, w.line
	given, opened := giftOf(p, l), componentOf(p, l)
	w.holds(p.Offered() == 0 && given.boxes > 0, "the line opens something")
	switch m.Kind {
	case wire.MistakeCutAtTheEnd:
		after := p.After(l)
		w.holds(opened == component{"chain", 2} && after.Touches(m.Better, 1) == 1 && p.Touches(m.Better, 2) == 2, "the middle was better than the end")
		w.says("coach.cut-at-the-end", "rival", w.rival())
		return
	case wire.MistakeWrongLoop:
		if opened.shape == "loop" {
			w.saysOf("coach.opens", opened)
		} else {
			w.says("coach.opens.ring")
			w.holds(closesARing(p, l), "the line is part of a ring")
		}
	case wire.MistakeWrongChain:
		w.saysOf("coach.opens", opened)
		w.holds(!p.Safe(m.Better), "another should have been opened")
	case wire.MistakeGaveBoxesAway:
		w.says("coach.gave-boxes-away", "rival", w.rival(), "count", given.boxes)
		w.holds(p.Safe(m.Better), "a safe line was better")
	default:
		w.holds(false, "the kind is known")
	}
	switch better := componentOf(p, m.Better); {
	case p.Safe(m.Better):
		w.says("coach.instead.safe")
	case better == opened:
		w.saysOf("coach.instead.another", better)
	default:
		w.saysOf("coach.instead", better)
	}
	if m.BetterPlay != nil {
		w.checkLostControl(m)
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
