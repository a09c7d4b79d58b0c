package coach

import (
	"context"
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/chains"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/internal/solve"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// A Mistake is a line that is proved to score less than another.
type Mistake struct {
	Kind wire.MistakeKind
	// Habit is the bad habit that the line shows, if a natural line does better.
	Habit wire.MistakeKind
	// Before is the mover's score with best play, After with the line played.
	Before, After int
	Better        game.Line
	// Leaves is how many boxes the double-cross leaves, if one was missed.
	Leaves int
	// Says explains it and ends with the cost. It names only the opponent, so it
	// reads well to the mover and to an onlooker.
	Says message.Text
	// BetterPlay and ActualPlay are the best play that it rests on, if it
	// does: from the better line on, and from the line played.
	BetterPlay, ActualPlay []game.Line
}

// Cost returns how many boxes fewer the mover ends with.
func (m *Mistake) Cost() int { return (m.Before - m.After) / 2 }

// Judge returns what is wrong with a free line, or nil if it is one of the best.
func Judge(ctx context.Context, solver *solve.Solver, p *game.Position, played game.Line) (*Mistake, error) {
	after, err := solver.SolveLine(ctx, p, played)
	if err != nil {
		return nil, err
	}
	best, err := solver.SolveAbove(ctx, p, after.Lo)
	if err != nil || best.Lo == after.Lo {
		return nil, err
	}
	m := newMistake(p, played, best, after.Lo)
	return m, m.diagnose(ctx, solver, p, played)
}

// newMistake is true as it stands, should there be no time to diagnose it, but
// that its habit has yet to be held against the natural lines.
func newMistake(p *game.Position, played game.Line, best solve.Result, after int) *Mistake {
	m := &Mistake{Habit: BadHabit(p, played), Before: best.Lo, After: after, Better: best.Line}
	m.call(wire.MistakeInaccuracy, message.New("coach.inaccuracy"))
	return m
}

func (m *Mistake) call(kind wire.MistakeKind, says ...*message.Message) {
	says = append(says, message.New("coach.cost", "count", m.Cost()))
	m.Kind, m.Says = kind, says
}

// diagnose finds the mistake's kind. If it fails, what m says is still true.
func (m *Mistake) diagnose(ctx context.Context, solver *solve.Solver, p *game.Position, played game.Line) error {
	better, err := plainest(ctx, solver, p, m.Better, m.Before)
	if err != nil {
		return err
	}
	m.Better = better
	if err := m.checkHabit(ctx, solver, p); err != nil {
		return err
	}
	switch {
	case p.Offered() > 0:
		return m.diagnoseTaking(ctx, solver, p, played)
	case p.Safe(played):
		return m.diagnoseSafe(ctx, solver, p, played)
	}
	return m.diagnoseGift(ctx, solver, p, played)
}

func (m *Mistake) diagnoseTaking(ctx context.Context, solver *solve.Solver, p *game.Position, played game.Line) error {
	right, err := planTurn(ctx, solver, p, m.Better)
	if err != nil {
		return err
	}
	wrong, err := planTurn(ctx, solver, p, played)
	switch {
	case err != nil:
		return err
	case right.endsInDoubleCross() && !wrong.endsInDoubleCross() && (p.Captures(played) || !p.Captures(m.Better)):
		var says message.Text
		if p.Captures(m.Better) {
			says = append(says, message.New("coach.missed-double-cross.others-first"))
		}
		id := numbered("coach.missed-double-cross", right.gives())
		m.call(wire.MistakeMissedDoubleCross, append(says, duty(id, right.at, right.last()))...)
		m.Leaves, m.BetterPlay, m.ActualPlay = right.gives(), right.lines, wrong.lines
	case isDoubleCross(p, played) && !right.endsInDoubleCross():
		m.call(wire.MistakeNeedlessDoubleCross, message.New(numbered("coach.needless-double-cross", chains.Gives(p, played)), "rival", rival(p)))
		m.BetterPlay = right.lines
	case !p.Captures(played) && p.Captures(m.Better):
		m.call(wire.MistakeLeftBoxes, message.New("coach.left-boxes", "rival", rival(p), "count", chains.Gives(p, played)))
	}
	return nil
}

func (m *Mistake) diagnoseSafe(ctx context.Context, solver *solve.Solver, p *game.Position, played game.Line) error {
	right, err := planFight(ctx, solver, p, m.Better)
	if err != nil {
		return err
	}
	if !p.Safe(m.Better) {
		says := message.Text{message.New("coach.missed-sacrifice", "count", chains.Gives(p, m.Better))}
		if right.winner == p.Turn() {
			says, m.BetterPlay = append(says, right.ending("coach.missed-sacrifice.fight")), right.lines
		}
		m.call(wire.MistakeMissedSacrifice, says...)
		return nil
	}
	m.call(wire.MistakeInaccuracy, message.New("coach.inaccuracy.safe"))
	says, err := m.lostControl(ctx, solver, p, played, right)
	if says != nil {
		m.call(wire.MistakeLostParity, says...)
	}
	return err
}

// lostControl says so, if the better line wins control and the line played hands it over.
func (m *Mistake) lostControl(ctx context.Context, solver *solve.Solver, p *game.Position, played game.Line, right fight) (message.Text, error) {
	if right.winner != p.Turn() {
		return nil, nil
	}
	wrong, err := planFight(ctx, solver, p, played)
	if err != nil || wrong.winner != p.Turn().Other() {
		return nil, err
	}
	m.BetterPlay, m.ActualPlay = right.lines, wrong.lines
	return message.Text{message.New("coach.lost-parity", "rival", rival(p)), right.ending("coach.lost-parity.fight")}, nil
}

func (m *Mistake) diagnoseGift(ctx context.Context, solver *solve.Solver, p *game.Position, played game.Line) error {
	s := chains.Of(p)
	opened, _ := s.ComponentOf(played)
	right, opens := s.ComponentOf(m.Better)
	instead := message.New("coach.instead.safe")
	if opens && right.Len() == opened.Len() && right.Loop == opened.Loop {
		instead = about("coach.instead.another", right)
	} else if opens {
		instead = about("coach.instead", right)
	}
	switch {
	case slices.Contains(opened.Lines, m.Better):
		m.call(wire.MistakeCutAtTheEnd, message.New("coach.cut-at-the-end", "rival", rival(p)))
	case opened.Loop:
		m.call(wire.MistakeWrongLoop, about("coach.opens", opened), instead)
	case opened.Ring():
		m.call(wire.MistakeWrongLoop, message.New("coach.opens.ring"), instead)
	case opens:
		says := message.Text{about("coach.opens", opened), instead}
		m.call(wire.MistakeWrongChain, says...)
		if right.Len() < opened.Len() {
			break
		}
		// The size of the gifts does not tell them apart.
		f, err := planFight(ctx, solver, p, m.Better)
		if err != nil {
			return err
		}
		why, err := m.lostControl(ctx, solver, p, played, f)
		m.call(wire.MistakeWrongChain, append(says, why...)...)
		return err
	default:
		m.call(wire.MistakeGaveBoxesAway, message.New("coach.gave-boxes-away", "rival", rival(p), "count", chains.Gives(p, played)), instead)
	}
	return nil
}
