package api

import (
	"context"
	"fmt"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/learn"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func lessons(context.Context, wire.Empty) (reply wire.Lessons, err error) {
	for _, l := range learn.Lessons() {
		lesson := wire.Lesson{ID: l.ID, Title: l.Title, Rule: l.Rule.String()}
		for _, s := range l.Steps {
			e, marked, err := s.Exercise()
			if err != nil {
				return reply, err
			}
			lesson.Steps = append(lesson.Steps, wire.Step{
				View: wire.ViewOf(e.Game), Task: s.Task.String(), Praise: s.Praise.String(),
				Marked: e.Game.Size().LineNames(marked), Guided: s.Guided, Structure: s.Structure,
				Choices: s.Choices, Answer: s.Answer.String(), Help: s.Help.String(),
			})
		}
		reply.Lessons = append(reply.Lessons, lesson)
	}
	return reply, nil
}

func puzzles(_ context.Context, r wire.PuzzlesRequest) (reply wire.Puzzles, err error) {
	if r.Date != "" {
		day, err := time.Parse(time.DateOnly, r.Date)
		if err != nil {
			return reply, wire.Refuse(wire.BadRequest, fmt.Errorf("date %.24q: write a year, month and day, such as 2027-01-31", r.Date))
		}
		reply.Daily = learn.Daily(day).ID
	}
	for _, t := range learn.Topics() {
		reply.Themes = append(reply.Themes, wire.Theme{ID: wire.ThemeID(t.Theme), Title: t.Title, Lesson: t.Lesson})
	}
	for _, p := range learn.Puzzles() {
		reply.Puzzles = append(reply.Puzzles, wire.PuzzleItem{ID: p.ID, Theme: wire.ThemeID(p.Theme), Level: int(p.Level)})
	}
	return reply, nil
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
	return wire.Puzzle{PuzzleItem: wire.PuzzleItem{ID: p.ID, Theme: wire.ThemeID(p.Theme), Level: int(p.Level)}, View: wire.ViewOf(e.Game)}, nil
}
