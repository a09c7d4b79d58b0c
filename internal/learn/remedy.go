package learn

import (
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/chains"
	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// remedies has the usual lesson for each kind of mistake, in the order of the course.
var remedies = []remedy{
	{wire.MistakeLeftBoxes, "closing-boxes"},
	{wire.MistakeGaveBoxesAway, "safe-lines"},
	{wire.MistakeWrongChain, "shortest-first"},
	{wire.MistakeMissedDoubleCross, "double-cross"},
	{wire.MistakeNeedlessDoubleCross, "last-chain"},
	{wire.MistakeWrongLoop, "loops"},
	{wire.MistakeCutAtTheEnd, "middle-cut"},
	{wire.MistakeLostParity, controlLesson},
	{wire.MistakeMissedSacrifice, "sacrifice"},
}

type remedy struct {
	kind   wire.MistakeKind
	lesson string
}

// controlLesson is for what no simpler rule explains: those choices turn on who gets control.
const controlLesson = "long-chain-rule"

func usualLesson(kind wire.MistakeKind) string {
	if i := slices.IndexFunc(remedies, func(r remedy) bool { return r.kind == kind }); i >= 0 {
		return remedies[i].lesson
	}
	return controlLesson
}

// LessonFor returns the lesson for a mistake. That is not always its kind's: whoever
// opened the shortest chain, and was wrong, must not be told to open the shortest.
func LessonFor(p *game.Position, m *coach.Mistake) wire.LessonRef {
	better, _ := chains.Of(p).ComponentOf(m.Better)
	opened := m.Kind == wire.MistakeWrongChain || m.Kind == wire.MistakeWrongLoop
	switch {
	case m.Habit != "":
		return refer(usualLesson(m.Habit))
	case m.Leaves == 4:
		return refer("loops")
	case m.Kind == wire.MistakeInaccuracy && p.Offered() > 0:
		return refer("double-cross")
	case !opened:
		return refer(usualLesson(m.Kind))
	case len(p.SafeLines()) > 0:
		return refer("sacrifice")
	case better.Loop || m.Kind == wire.MistakeWrongLoop:
		return refer("loops")
	}
	return refer(controlLesson)
}

func refer(id string) wire.LessonRef {
	return wire.LessonRef{ID: id, Title: Lesson{ID: id}.Says().Title}
}

// placeOf returns how far into the course a lesson comes.
func placeOf(id string) int {
	return slices.IndexFunc(course, func(l Lesson) bool { return l.ID == id })
}
