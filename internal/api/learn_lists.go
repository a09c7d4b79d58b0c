package api

import (
	"context"
	"fmt"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/learn"
	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func lessons(context.Context, wire.Empty) (reply wire.Lessons, err error) {
	for _, l := range learn.Lessons() {
		says := l.Says()
		lesson := wire.Lesson{ID: l.ID, Title: says.Title.String(), Rule: says.Rule.String(), Says: says}
		for i, s := range l.Steps {
			e, marked, err := s.Exercise()
			if err != nil {
				return reply, err
			}
			says := l.StepSays(i)
			step := wire.Step{
				View: wire.ViewOf(e.Game), Task: says.Task.String(), Praise: says.Praise.String(), Says: says,
				Marked: e.Game.Size().LineNames(marked), Guided: s.Guided, Structure: s.Structure,
			}
			if s.Choices != nil {
				step.Choices, step.Answer, step.Help = s.Choices, s.Answer, says.Help.String()
			}
			lesson.Steps = append(lesson.Steps, step)
		}
		reply.Lessons = append(reply.Lessons, lesson)
	}
	return reply, nil
}

func puzzles(_ context.Context, r wire.PuzzlesRequest) (reply wire.Puzzles, err error) {
	if r.Date != "" {
		day, err := time.Parse(time.DateOnly, r.Date)
		if err != nil {
			return reply, refuse(message.New("learn.error.date", "text", fmt.Sprintf("%.24q", r.Date)))
		}
		reply.Daily = learn.Daily(day).ID
	}
	for _, t := range learn.Topics() {
		title := t.Theme.Title()
		reply.Themes = append(reply.Themes, wire.Theme{ID: t.Theme, Title: title.String(), Lesson: t.Lesson, Says: wire.ThemeSays{Title: title}})
	}
	for _, p := range learn.Puzzles() {
		reply.Puzzles = append(reply.Puzzles, itemOf(p))
	}
	return reply, nil
}

func itemOf(p learn.Puzzle) wire.PuzzleItem {
	return wire.PuzzleItem{ID: p.ID, Theme: p.Theme, Level: int(p.Level)}
}

func puzzle(_ context.Context, r wire.PuzzleRequest) (wire.Puzzle, error) {
	p, err := learn.FindPuzzle(r.ID)
	if err != nil {
		return wire.Puzzle{}, refuse(err)
	}
	e, err := p.Exercise()
	if err != nil {
		return wire.Puzzle{}, err
	}
	return wire.Puzzle{PuzzleItem: itemOf(p), View: wire.ViewOf(e.Game)}, nil
}
