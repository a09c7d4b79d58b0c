package learn

import (
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/bot"
	"github.com/dotsboxes/dotsboxes/internal/chains"
	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// advise names the most basic fault that cost boxes. A bad habit is told by what
// the opponent really took, which a child can check, and the rest by their proved
// cost. A game that stops early may have been resigned, so it gets advice too.
func advise(g *game.Game, side game.Colour, verdicts []coach.Verdict, faults []fault) *wire.Advice {
	end := g.Position()
	if end.Over() && end.Leader() != side.Other() {
		return nil
	}
	rival := message.New("colour." + side.Other().String())
	costly := keep(faults, func(f fault) bool { return !f.habit || lostBy(g, f) > 0 })
	if len(costly) == 0 {
		if !end.Over() {
			return nil
		}
		return advice("", refer(controlLesson), noCause(verdicts, faults))
	}
	first := costly[0]
	if !first.habit {
		id := "advice." + string(first.kind)
		if first.proof.Leaves == 4 {
			id += ".loop"
		} else if first.lesson.ID == "sacrifice" && first.kind == wire.MistakeWrongChain {
			id += ".sacrifice"
		}
		return advice(first.kind, first.lesson, message.New(id, "count", first.cost()))
	}
	alike, lost := keep(costly, func(f fault) bool { return f.habit && f.kind == first.kind }), 0
	for _, f := range alike {
		lost += lostBy(g, f)
	}
	boxes := message.New("count.boxes", "count", lost)
	return advice(first.kind, first.lesson, message.New("advice.habit."+string(first.kind), "count", len(alike), "rival", rival, "boxes", boxes))
}

func advice(kind wire.MistakeKind, lesson wire.LessonRef, says *message.Message) *wire.Advice {
	return &wire.Advice{Kind: kind, Lesson: lesson, Text: says.String(), Says: says}
}

// lostBy returns how many boxes the opponent took in the turn after a bad habit,
// less any that had to be given.
func lostBy(g *game.Game, f fault) (boxes int) {
	for _, m := range g.Moves()[f.index+1:] {
		if len(m.Won) == 0 {
			break
		}
		boxes += len(m.Won)
	}
	p := g.At(f.index)
	return boxes - chains.Gives(p, bot.HardLines(p)[0])
}

// noCause is for a loss in which no fault is known to have cost boxes.
func noCause(verdicts []coach.Verdict, faults []fault) *message.Message {
	first := slices.IndexFunc(verdicts, func(v coach.Verdict) bool { return v.Exact })
	switch {
	case first < 0 || slices.ContainsFunc(faults, func(f fault) bool { return f.proof != nil }):
		return message.New("advice.unknown")
	case first == 0:
		return message.New("advice.from-start")
	}
	return message.New("advice.earlier", "number", first+1)
}
