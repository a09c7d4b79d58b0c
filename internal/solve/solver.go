// Package solve proves the values of positions.
//
// A score is the final margin of the player to move, boxes already taken
// included. Whatever this package returns is proved: a search that is stopped
// gives wider bounds, never a guess, and bounds that cross give ErrFault.
package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
)

// ErrTooLarge refuses a position that is beyond the solver's capacity.
var ErrTooLarge = fmt.Errorf("the position is too open to solve: the solver takes up to %d links (chains, loops and lone free lines)", MaxEdges)

// ErrOver refuses to choose a line in a finished game.
var ErrOver error = message.New("solve.over")

// Bounds are the least and the most that a score can be.
type Bounds struct{ Lo, Hi int }

// Exact reports whether the score is known.
func (b Bounds) Exact() bool { return b.Lo == b.Hi }

// Decided reports whether the bounds tell a win from a tie from a loss.
func (b Bounds) Decided() bool { return b.Lo > 0 || b.Hi < 0 || b.Exact() }

// A Result is a position's score, and a line that secures at least Lo.
type Result struct {
	Line game.Line
	Bounds
}

// A Solver runs one search at a time, on all of its threads.
type Solver struct {
	table   *Table
	threads int
	provers []*Prover
	team    team
}

// New returns a solver that keeps what it learns in a table.
func New(table *Table, threads int) *Solver { return &Solver{table: table, threads: max(threads, 1)} }

// Provers returns the solver's threads, for a caller that shares out work itself.
func (s *Solver) Provers() []*Prover {
	s.table.ready()
	for len(s.provers) < s.threads {
		s.provers = append(s.provers, &Prover{table: s.table})
	}
	return s.provers
}

// Nodes returns how many graphs the solver has expanded since it was made.
func (s *Solver) Nodes() (n uint64) {
	for _, p := range s.provers {
		n += p.nodes
	}
	return n
}

// Reaches reports whether the player to move can finish with at least score.
func (s *Solver) Reaches(ctx context.Context, p *game.Position, score int) (bool, error) {
	q, err := s.ask(p, p.Turn())
	if err != nil {
		return false, err
	}
	return s.reaches(ctx, q, score)
}

// LineReaches reports whether a free line lets its player finish with at least score.
func (s *Solver) LineReaches(ctx context.Context, p *game.Position, l game.Line, score int) (bool, error) {
	q, err := s.ask(p.After(l), p.Turn())
	if err != nil {
		return false, err
	}
	return s.reaches(ctx, q, score)
}

// SolveLine returns the mover's score after a free line. With an error, the
// bounds are those proved so far.
func (s *Solver) SolveLine(ctx context.Context, p *game.Position, l game.Line) (Bounds, error) {
	q, err := s.ask(p.After(l), p.Turn())
	for err == nil && !q.Exact() {
		err = s.narrow(ctx, q, q.nextGoal())
	}
	return q.Bounds, err
}

// Solve returns a position's score and a best line. With an error, the bounds
// are those proved so far, and the line is the one with most proved for it.
func (s *Solver) Solve(ctx context.Context, p *game.Position) (Result, error) {
	return s.solveUntil(ctx, p, Bounds.Exact)
}

// SolveAbove is Solve for a position in which some line is proved to reach
// score, so that a lower result is ErrFault.
func (s *Solver) SolveAbove(ctx context.Context, p *game.Position, score int) (Result, error) {
	best, err := s.Solve(ctx, p)
	return best, cmp.Or(err, s.Check(score, best.Hi))
}

// Decide is Solve that stops once it knows who wins.
func (s *Solver) Decide(ctx context.Context, p *game.Position) (Result, error) {
	return s.solveUntil(ctx, p, Bounds.Decided)
}

func (s *Solver) solveUntil(ctx context.Context, p *game.Position, enough func(Bounds) bool) (Result, error) {
	root, err := s.ask(p, p.Turn())
	if p.Over() {
		return Result{Bounds: root.Bounds}, ErrOver
	}
	for err == nil && !enough(root.Bounds) {
		err = s.narrow(ctx, root, root.nextGoal())
	}
	lines, refusal := s.askLines(p)
	best := mostProved(lines)
	for i := 0; err == nil && best.Lo < root.Lo && i < len(lines); i++ {
		// The table has lost the line that proved the score, so find one again.
		best = lines[i]
		_, err = s.reaches(ctx, best.question, root.Lo)
	}
	if errors.Is(errors.Join(err, refusal, s.checkLines(root, lines)), ErrFault) {
		return Result{best.line, widest(p)}, ErrFault
	}
	best = mostProved(lines)
	return Result{best.line, Bounds{best.Lo, root.Hi}}, err
}

// SolveAll returns the mover's score after every free line. It settles which
// lines win before it asks by how much, and calls report, if not nil, whenever
// a line's bounds narrow. With an error, the bounds are those proved so far;
// ErrFault also takes back all that was reported.
func (s *Solver) SolveAll(ctx context.Context, p *game.Position, report func(game.Line, Bounds)) (map[game.Line]Bounds, error) {
	all := map[game.Line]Bounds{}
	if p.Over() {
		return all, ErrOver
	}
	err := s.narrowAll(ctx, p, func(l lineQuestion) {
		if old, seen := all[l.line]; report != nil && (!seen || old != l.Bounds) {
			report(l.line, l.Bounds)
		}
		all[l.line] = l.Bounds
	})
	if errors.Is(err, ErrFault) {
		for _, l := range p.FreeLines() {
			all[l] = widest(p)
		}
	}
	return all, err
}

// narrowAll notes no bounds that contradict what the table knew of the position.
func (s *Solver) narrowAll(ctx context.Context, p *game.Position, note func(lineQuestion)) error {
	root, refusal := s.ask(p, p.Turn())
	lines, err := s.askLines(p)
	if errors.Is(errors.Join(err, refusal, s.checkLines(root, lines)), ErrFault) {
		return ErrFault
	}
	for _, l := range lines {
		note(l)
	}
	for open := true; open && err == nil; {
		open = false
		for _, l := range lines {
			if err != nil || l.Exact() {
				continue
			}
			if err = cmp.Or(s.narrow(ctx, l.question, l.nextGoal()), s.checkLines(root, lines)); err == nil {
				note(l)
			}
			open = true
		}
	}
	return err
}

func (s *Solver) reaches(ctx context.Context, q *question, score int) (bool, error) {
	for q.Lo < score && score <= q.Hi {
		if err := s.narrow(ctx, q, score); err != nil {
			return false, err
		}
	}
	return q.Lo >= score, nil
}

// narrow runs one search towards telling whether a score reaches goal, which
// must lie above its lower bound and within its upper one.
func (s *Solver) narrow(ctx context.Context, q *question, goal int) error {
	if q.tooLarge {
		return ErrTooLarge
	}
	if err := Expired(ctx); err != nil {
		return err
	}
	target := q.target(goal)
	switch bound, ok, fault := s.test(ctx, q, target); {
	case fault != nil:
		q.reset()
		return fault
	case !ok:
		return Expired(ctx)
	case bound >= target:
		return s.learn(q, bound, infinity)
	default:
		return s.learn(q, -infinity, bound)
	}
}
