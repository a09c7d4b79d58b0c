package api

import (
	"context"

	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
)

// A ReviewReply is one move's verdict, from the last move to the first, or
// once, as soon as it is known, the move that decided the game.
type ReviewReply struct {
	Move    *ReviewedMove `json:"move,omitempty"`
	Decider *DeciderView  `json:"decider,omitempty"`
}

// A ReviewedMove is a verdict from its mover's side. It has Before and After if
// it is exact, and in a review a Guess if it is not.
type ReviewedMove struct {
	Number  int          `json:"number"`
	Line    string       `json:"line"`
	By      string       `json:"by"`
	Exact   bool         `json:"exact"`
	Before  *int         `json:"before,omitempty"`
	After   *int         `json:"after,omitempty"`
	Mistake *MistakeView `json:"mistake,omitempty"`
	Guess   *GuessView   `json:"guess,omitempty"`
}

// A MistakeView is what is wrong with a move that is proved not to be best.
type MistakeView struct {
	Kind   coach.MistakeKind `json:"kind"`
	Title  string            `json:"title"`
	Text   string            `json:"text"`
	Cost   int               `json:"cost"` // in boxes
	Better string            `json:"better"`
	// Play is the best play after the better line that the text speaks of, if any.
	Play []string `json:"play"`
	// Before and After are the move's scores in words, such as "win 14–11".
	Before string `json:"outlookBefore"`
	After  string `json:"outlookAfter"`
}

// A GuessView holds the line that looks best, its estimate, and that of the
// line played.
type GuessView struct {
	Line   string   `json:"line"`
	Best   Estimate `json:"best"`
	Played Estimate `json:"played"`
}

// A DeciderView is the move that decided the game. Number is absent if no move did.
type DeciderView struct {
	Number int    `json:"number,omitempty"`
	Exact  bool   `json:"exact"`
	Text   string `json:"text"`
}

// ReviewedMoveOf describes the verdict on a game's move.
func ReviewedMoveOf(g *game.Game, index int, v coach.Verdict) ReviewedMove {
	size, move := g.Size(), g.Moves()[index]
	out := ReviewedMove{Number: index + 1, Line: size.LineName(move.Line), By: move.By.String(), Exact: v.Exact}
	if v.Exact {
		out.Before, out.After = &v.Before, &v.After
	}
	if m := v.Mistake; m != nil {
		p := g.At(index)
		out.Mistake = &MistakeView{
			Kind: m.Kind, Title: m.Kind.Title(), Text: m.Text, Cost: m.Cost(),
			Better: size.LineName(m.Better), Play: size.LineNames(m.BetterPlay),
			Before: coach.Outlook(p, m.Before), After: coach.Outlook(p, m.After),
		}
	}
	if v.Guess != nil {
		out.Guess = &GuessView{size.LineName(v.Guess.Line), estimateOf(v.Guess.Best), estimateOf(v.Guess.Played)}
	}
	return out
}

// DeciderOf describes the move that decided a game.
func DeciderOf(g *game.Game, verdicts []coach.Verdict) DeciderView {
	d := coach.Decide(g, verdicts)
	return DeciderView{d.Index + 1, d.Exact, d.Text}
}

func (s *Service) review(ctx context.Context, r PositionRequest, emit func(ReviewReply) error) error {
	g, err := load(r.Game)
	if err != nil {
		return err
	}
	verdicts, decided := make([]coach.Verdict, len(g.Moves())), false
	decide := func() error {
		decider := DeciderOf(g, verdicts)
		decided = true
		return emit(ReviewReply{Decider: &decider})
	}
	_, err = coach.Review(ctx, s.think, g, coach.ReviewTime, coachRand(g.Position()), func(i int, v coach.Verdict) error {
		verdicts[i] = v
		move := ReviewedMoveOf(g, i, v)
		if err := emit(ReviewReply{Move: &move}); err != nil || decided || !v.Decisive() {
			return err
		}
		return decide()
	})
	if err != nil || decided {
		return err
	}
	return decide()
}

// judge gives the verdict on a game's last move, if it can be proved quickly.
func (s *Service) judge(ctx context.Context, r PositionRequest) (ReviewedMove, error) {
	g, err := load(r.Game)
	if err != nil {
		return ReviewedMove{}, err
	}
	last := len(g.Moves()) - 1
	if last < 0 {
		return ReviewedMove{}, Errorf(BadRequest, "there is no move to judge")
	}
	v, err := coach.Prove(ctx, s.think, g, last, judgeTime)
	return ReviewedMoveOf(g, last, v), err
}
