package learn

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// A Lesson teaches one idea in a few steps. Links and saved progress hold its ID.
type Lesson struct {
	ID, Title string
	// Rule is the idea in one sentence, to take away.
	Rule  Text
	Steps []Step
}

// A Step is one board of a lesson: an exercise, or a question if it has Choices.
type Step struct {
	Board Diagram
	// Task is shown with the board, and Praise once the step is done.
	Task, Praise Text

	Goal  Goal
	Lines int // as in Exercise
	// Guided shows the clue at every move, and Structure the chains and loops.
	Guided, Structure bool

	// Answer is the right one of the Choices, and Help follows a wrong one.
	Choices      []string
	Answer, Help Text
}

// Lessons returns the course, in order.
func Lessons() []Lesson { return slices.Concat(habitLessons(), controlLessons(), parityLessons()) }

// FindStep returns a lesson's step. They are numbered from 1.
func FindStep(id string, number int) (Step, error) {
	for _, l := range Lessons() {
		if l.ID != id {
			continue
		}
		if number < 1 || number > len(l.Steps) {
			return Step{}, fmt.Errorf("step %d: the lesson %s has steps 1 to %d", number, id, len(l.Steps))
		}
		return l.Steps[number-1], nil
	}
	return Step{}, fmt.Errorf("there is no lesson %.40q", id)
}

// Exercise returns the step's position and goal, and the lines that its text points at.
func (s Step) Exercise() (e Exercise, marked []game.Line, err error) {
	g, marked, err := s.Board.read()
	return Exercise{g, s.Goal, s.Lines}, marked, err
}

// A Text is a lesson's words with their claims. In "a [chain of 5](open)" the
// brackets hold what the reader sees, and the parentheses name the fact that
// makes it true of the step's board. The tests prove each claim, and refuse any
// number that stands outside one.
type Text string

// String returns what the reader sees.
func (t Text) String() string {
	var plain strings.Builder
	for rest := string(t); rest != ""; {
		before, claim, _ := strings.Cut(rest, "[")
		words, fact, _ := strings.Cut(claim, "](")
		_, rest, _ = strings.Cut(fact, ")")
		plain.WriteString(before + words)
	}
	return plain.String()
}
