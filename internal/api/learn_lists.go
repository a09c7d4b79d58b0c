package api

import (
	"context"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/learn"
)

// A LessonsReply is the whole course, in order.
type LessonsReply struct {
	Lessons []LessonView `json:"lessons"`
}

// A LessonView is a lesson with the idea that it teaches.
type LessonView struct {
	ID    string     `json:"id"`
	Title string     `json:"title"`
	Rule  string     `json:"rule"`
	Steps []StepView `json:"steps"`
}

// A StepView is one board of a lesson. It is a question if it has choices.
type StepView struct {
	View      View     `json:"view"`
	Task      string   `json:"task"`
	Praise    string   `json:"praise"`
	Marked    []string `json:"marked"`
	Guided    bool     `json:"guided"`
	Structure bool     `json:"structure"`
	Choices   []string `json:"choices,omitempty"`
	Answer    string   `json:"answer,omitempty"`
	Help      string   `json:"help,omitempty"`
}

func lessons(context.Context, struct{}) (reply LessonsReply, err error) {
	for _, l := range learn.Lessons() {
		lesson := LessonView{ID: l.ID, Title: l.Title, Rule: l.Rule.String()}
		for _, s := range l.Steps {
			e, marked, err := s.Exercise()
			if err != nil {
				return reply, err
			}
			lesson.Steps = append(lesson.Steps, StepView{
				View: ViewOf(e.Game), Task: s.Task.String(), Praise: s.Praise.String(),
				Marked: e.Game.Size().LineNames(marked), Guided: s.Guided, Structure: s.Structure,
				Choices: s.Choices, Answer: s.Answer.String(), Help: s.Help.String(),
			})
		}
		reply.Lessons = append(reply.Lessons, lesson)
	}
	return reply, nil
}

// A PuzzlesRequest may give the caller's date, as in 2027-01-31.
type PuzzlesRequest struct {
	Date string `json:"date"`
}

// A PuzzlesReply lists the themes and the puzzles. Daily is the ID of the
// puzzle of the request's date.
type PuzzlesReply struct {
	Themes  []ThemeView  `json:"themes"`
	Puzzles []PuzzleItem `json:"puzzles"`
	Daily   string       `json:"daily,omitempty"`
}

// A ThemeView is a theme, and the lesson that teaches it.
type ThemeView struct {
	ID     learn.Theme `json:"id"`
	Title  string      `json:"title"`
	Lesson string      `json:"lesson"`
}

// A PuzzleItem is a puzzle without its board. Levels go from 1 to 3.
type PuzzleItem struct {
	ID    string      `json:"id"`
	Theme learn.Theme `json:"theme"`
	Level learn.Level `json:"level"`
}

func puzzles(_ context.Context, r PuzzlesRequest) (reply PuzzlesReply, err error) {
	if r.Date != "" {
		day, err := time.Parse(time.DateOnly, r.Date)
		if err != nil {
			return reply, Errorf(BadRequest, "date %.24q: write a year, month and day, such as 2027-01-31", r.Date)
		}
		reply.Daily = learn.Daily(day).ID
	}
	for _, t := range learn.Topics() {
		reply.Themes = append(reply.Themes, ThemeView{t.Theme, t.Title, t.Lesson})
	}
	for _, p := range learn.Puzzles() {
		reply.Puzzles = append(reply.Puzzles, PuzzleItem{p.ID, p.Theme, p.Level})
	}
	return reply, nil
}

// A PuzzleRequest names a puzzle.
type PuzzleRequest struct {
	ID string `json:"id"`
}

// A PuzzleReply is a puzzle with the game that led to it.
type PuzzleReply struct {
	PuzzleItem
	View View `json:"view"`
}

func puzzle(_ context.Context, r PuzzleRequest) (PuzzleReply, error) {
	p, err := learn.FindPuzzle(r.ID)
	if err != nil {
		return PuzzleReply{}, refuse(err)
	}
	e, err := p.Exercise()
	if err != nil {
		return PuzzleReply{}, err
	}
	return PuzzleReply{PuzzleItem{p.ID, p.Theme, p.Level}, ViewOf(e.Game)}, nil
}
