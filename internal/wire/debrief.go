package wire

import (
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
)

// A DebriefRequest asks about one side of a game.
type DebriefRequest struct {
	Game game.Spec `json:"game"`
	Side Colour    `json:"side"`
}

// A Debrief is what one side can learn from a game.
type Debrief struct {
	// Advice is given after a loss, and for an unfinished game with a costly mistake.
	Advice *Advice `json:"advice,omitempty"`
	// Turns is how many turns the side had, to set the counts against.
	Turns int `json:"turns"`
	// Mistakes has every kind but inaccuracy, the most basic first.
	Mistakes []MistakeCount `json:"mistakes"`
	// Practice holds up to three proved mistakes, as puzzles.
	Practice []Practice `json:"practice"`
}

// Advice says why a game was lost, and names the lesson for it. Kind is absent
// if no mistake was found that cost boxes.
type Advice struct {
	Kind   MistakeKind      `json:"kind,omitempty"`
	Lesson LessonRef        `json:"lesson"`
	Text   string           `json:"text"`
	Says   *message.Message `json:"says"`
}

// A LessonRef names a lesson.
type LessonRef struct {
	ID    string           `json:"id"`
	Title *message.Message `json:"title"`
}

// A MistakeCount is how often a side made one kind of mistake, which may be never.
// The first three kinds are seen in the moves of the whole game, and count unless
// the good habit is proved to do no better. The others count where they are proved.
type MistakeCount struct {
	Kind   MistakeKind `json:"kind"`
	Count  int         `json:"count"`
	Lesson LessonRef   `json:"lesson"`
}

// A Practice is a proved mistake, to be put right.
type Practice struct {
	// Game ends with the mistake. The colours are exchanged if need be, so that Blue made it.
	Game   game.Spec   `json:"game"`
	Kind   MistakeKind `json:"kind"`
	Cost   int         `json:"cost"` // in boxes
	Lesson LessonRef   `json:"lesson"`
}
