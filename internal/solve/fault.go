package solve

import (
	"fmt"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
)

// ErrFault means that bounds have crossed: a value was proved to be both at
// least one number and at most a smaller one. One of the proofs is false, so the
// bounds that come with this error are the widest possible.
var ErrFault error = message.New("solve.fault")

// check returns ErrFault if lo exceeds hi. There is no telling which entries
// rest on the false proof, so the table then forgets them all.
func (t *Table) check(lo, hi int) error {
	if lo <= hi {
		return nil
	}
	if panicOnFault {
		panic(fmt.Sprintf("solve: proved both at least %d and at most %d", lo, hi))
	}
	t.forget()
	return ErrFault
}

// Check returns ErrFault if a lower bound on a score exceeds an upper bound. It
// is for callers that hold the results of two searches, such as a line's score
// and the best of its position.
func (s *Solver) Check(lo, hi int) error { return s.table.check(lo, hi) }

// checkLines holds a position's score against the best of its lines.
func (s *Solver) checkLines(root *question, lines []lineQuestion) error {
	best := Bounds{-infinity, -infinity}
	for _, l := range lines {
		best = Bounds{max(best.Lo, l.Lo), max(best.Hi, l.Hi)}
	}
	return s.table.check(max(best.Lo, root.Lo), min(best.Hi, root.Hi))
}

// widest is what the rules alone say of the mover's score.
func widest(p *game.Position) Bounds {
	return Bounds{p.Lead() - p.BoxesLeft(), p.Lead() + p.BoxesLeft()}
}
