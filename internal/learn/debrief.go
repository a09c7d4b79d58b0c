package learn

import (
	"cmp"
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// mostPractice is how many puzzles one game gives.
const mostPractice = 3

// A fault is a move that shows a bad habit, or is proved to be a mistake, or both.
type fault struct {
	index  int
	kind   wire.MistakeKind
	lesson wire.LessonRef
	habit  bool
	proof  *coach.Mistake
}

// Debrief says what one side can learn from a game, given a verdict on each move.
// Those that are not exact may be empty.
func Debrief(g *game.Game, side game.Colour, verdicts []coach.Verdict) wire.Debrief {
	faults := faultsOf(g, side, verdicts)
	d := wire.Debrief{Advice: advise(g, side, verdicts, faults), Practice: practiceFrom(g, side, faults)}
	for i, m := range g.Moves() {
		if m.By == side && (i == 0 || g.Moves()[i-1].By != side) {
			d.Turns++
		}
	}
	for _, r := range remedies {
		count := len(keep(faults, func(f fault) bool { return f.kind == r.kind }))
		d.Mistakes = append(d.Mistakes, wire.MistakeCount{Kind: r.kind, Count: count, Lesson: refer(r.lesson)})
	}
	return d
}

// faultsOf lists a side's faults: the most basic first, and among those the dearest.
func faultsOf(g *game.Game, side game.Colour, verdicts []coach.Verdict) (faults []fault) {
	for i, m := range g.Moves() {
		v := verdicts[i]
		if m.By != side {
			continue
		}
		if proof := v.Mistake; proof != nil {
			faults = append(faults, fault{i, cmp.Or(proof.Habit, proof.Kind), LessonFor(g.At(i), proof), proof.Habit != "", proof})
		} else if !v.Exact {
			if kind := coach.BadHabit(g.At(i), m.Line); kind != "" {
				faults = append(faults, fault{i, kind, refer(usualLesson(kind)), true, nil})
			}
		}
	}
	slices.SortStableFunc(faults, func(a, b fault) int { return cmp.Or(a.depth()-b.depth(), b.cost()-a.cost()) })
	return faults
}

// depth puts last the mistakes for which the coach has no name.
func (f fault) depth() int {
	if f.kind == wire.MistakeInaccuracy {
		return len(course)
	}
	return placeOf(f.lesson.ID)
}

func (f fault) cost() int {
	if f.proof == nil {
		return 0
	}
	return f.proof.Cost()
}

// practiceFrom takes the dearest mistake of each lesson before a second of any,
// or one that has no name.
func practiceFrom(g *game.Game, side game.Colour, faults []fault) []wire.Practice {
	var firsts, seconds []wire.Practice
	for _, f := range faults {
		// A good habit must be the answer, or the puzzle would teach against its lesson.
		if f.proof == nil || f.habit && coach.BadHabit(g.At(f.index), f.proof.Better) != "" {
			continue
		}
		practice := wire.Practice{Game: asBlue(g.Rewound(f.index+1).Spec(), side), Kind: f.kind, Cost: f.cost(), Lesson: f.lesson}
		if f.kind == wire.MistakeInaccuracy || slices.ContainsFunc(firsts, func(p wire.Practice) bool { return p.Lesson.ID == f.lesson.ID }) {
			seconds = append(seconds, practice)
		} else {
			firsts = append(firsts, practice)
		}
	}
	all := slices.Concat(firsts, seconds)
	return append([]wire.Practice{}, all[:min(len(all), mostPractice)]...)
}

// asBlue exchanges the colours if the side is Red.
func asBlue(s game.Spec, side game.Colour) game.Spec {
	if side == game.Red {
		first := game.Red
		if s.Turn == game.Red.String() {
			first = game.Blue
		}
		s.Blue, s.Red, s.Turn = s.Red, s.Blue, first.String()
	}
	return s
}

func keep(faults []fault, wanted func(fault) bool) []fault {
	return slices.DeleteFunc(slices.Clone(faults), func(f fault) bool { return !wanted(f) })
}
