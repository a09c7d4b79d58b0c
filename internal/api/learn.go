package api

import (
	"context"
	"errors"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/learn"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

func (s *Service) learnCalls() map[string]call {
	return map[string]call{
		"lessons": unary(lessons), "puzzles": unary(puzzles), "puzzle": unary(puzzle),
		"attempt": unary(s.attempt), "clue": unary(s.clue),
	}
}

// exerciseTime is far more than any lesson or puzzle needs, even on a phone.
const exerciseTime = 10 * time.Second

// An ExerciseRequest names a lesson's step or a puzzle, and lists both sides'
// lines since its start.
type ExerciseRequest struct {
	Lesson string   `json:"lesson"`
	Step   int      `json:"step"`
	Puzzle string   `json:"puzzle"`
	Moves  []string `json:"moves"`
}

func (r ExerciseRequest) exercise() (learn.Exercise, error) {
	if (r.Lesson == "") == (r.Puzzle == "") {
		return learn.Exercise{}, errors.New("name either a lesson and its step, or a puzzle")
	}
	if r.Puzzle != "" {
		p, err := learn.FindPuzzle(r.Puzzle)
		if err != nil {
			return learn.Exercise{}, err
		}
		return p.Exercise()
	}
	step, err := learn.FindStep(r.Lesson, r.Step)
	if err != nil {
		return learn.Exercise{}, err
	}
	if len(step.Choices) > 0 {
		return learn.Exercise{}, errors.New("that step is a question: it has no lines to play")
	}
	e, _, err := step.Exercise()
	return e, err
}

func (r ExerciseRequest) resume() (a learn.Attempt, err error) {
	e, err := r.exercise()
	if err == nil {
		a, err = e.Resume(r.Moves)
	}
	if err != nil {
		return a, refuse(err)
	}
	return a, nil
}

// An AttemptRequest offers the learner's next line.
type AttemptRequest struct {
	ExerciseRequest
	Line string `json:"line"`
}

// An AttemptReply judges it. The view has the line played, and after it Red's
// reply to a right line, or the play that shows what a wrong one costs.
type AttemptReply struct {
	Right bool   `json:"right"`
	Done  bool   `json:"done"`
	Text  string `json:"text"`
	View  View   `json:"view"`
}

func (s *Service) attempt(ctx context.Context, r AttemptRequest) (AttemptReply, error) {
	a, err := r.resume()
	if err != nil {
		return AttemptReply{}, err
	}
	g := a.Game()
	if err := g.PlayNamed(r.Line); err != nil {
		return AttemptReply{}, refuse(err)
	}
	var v learn.Feedback
	err = s.thinkBriefly(ctx, func(ctx context.Context, solver *solve.Solver) (err error) {
		v, err = a.Try(ctx, solver, g.Moves()[len(g.Moves())-1].Line)
		return err
	})
	for i := 0; err == nil && i < len(v.Then); i++ {
		err = g.Play(v.Then[i])
	}
	return AttemptReply{v.Right, v.Done, v.Text, ViewOf(g)}, err
}

// A ClueReply points at right lines, and says why they are.
type ClueReply struct {
	Lines []string `json:"lines"`
	Text  string   `json:"text"`
}

func (s *Service) clue(ctx context.Context, r ExerciseRequest) (ClueReply, error) {
	a, err := r.resume()
	if err != nil {
		return ClueReply{}, err
	}
	var c learn.Clue
	err = s.thinkBriefly(ctx, func(ctx context.Context, solver *solve.Solver) (err error) {
		c, err = a.Clue(ctx, solver)
		return err
	})
	return ClueReply{a.Game().Size().LineNames(c.Lines), c.Text}, err
}

// thinkBriefly runs a search that only a heavy load can keep from finishing.
func (s *Service) thinkBriefly(ctx context.Context, job func(context.Context, *solve.Solver) error) error {
	err := s.think(ctx, exerciseTime, job)
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		return Errorf(Busy, "there was no time to check that; try again in a moment")
	}
	return err
}
