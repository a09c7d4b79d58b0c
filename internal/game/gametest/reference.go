package gametest

import (
	"math"
	"math/bits"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// ReferenceScores is Scores by alpha-beta, which takes 32 free lines in some
// tens of milliseconds.
//
// It plays line by line on the board and knows no link, no closed form, no
// symmetry and no dominance rule: with nothing on offer it may try every free
// line. Its only theory is in choices, and brute force vouches for that.
func ReferenceScores(p *game.Position) map[game.Line]int {
	r := newReference(p)
	root, scores := r.stateOf(r.all()), map[game.Line]int{}
	for i, l := range r.lines {
		scores[l] = p.Lead() + greatest(root.boxes, func(goal int) bool { return r.reachesBy(root, i, goal) })
	}
	return scores
}

type reference struct {
	board
	known   map[uint64]bounds // on what the mover nets, by the free lines
	history [65][64]int32     // by how many lines are free, and line
}

type bounds struct{ lo, hi int8 }

// A state is the free lines, those of them that win a box, and the boxes left.
type state struct {
	free, captures uint64
	boxes          int
}

func newReference(p *game.Position) *reference {
	return &reference{board: boardOf(p), known: map[uint64]bounds{}}
}

func (r *reference) stateOf(free uint64) state {
	s := state{free: free}
	for i := range r.lines {
		for _, sides := range r.beside[i] {
			if left := free & sides; left&-left == 1<<i { // each box once, at its first free side
				s.boxes++
			}
		}
		if r.wins(free, i) > 0 {
			s.captures |= 1 << i
		}
	}
	return s
}

// greatest returns the highest goal that is reached, of those that so many
// boxes can be split into. Most are near zero.
func greatest(boxes int, reached func(goal int) bool) int {
	goal := boxes % 2
	for !reached(goal) {
		goal -= 2
	}
	for reached(goal + 2) {
		goal += 2
	}
	return goal
}

// reachesBy reports whether the mover nets goal or more by drawing line i.
func (r *reference) reachesBy(s state, i, goal int) bool {
	won := r.wins(s.free, i)
	s = state{s.free &^ (1 << i), s.captures &^ (1 << i), s.boxes - won}
	for _, sides := range r.beside[i] {
		if left := s.free & sides; bits.OnesCount64(left) == 1 {
			s.captures |= left
		}
	}
	if won > 0 {
		return r.reaches(s, goal-won)
	}
	return !r.reaches(s, 2-goal)
}

func (r *reference) reaches(s state, goal int) bool {
	if goal <= -s.boxes || goal > s.boxes {
		return goal <= -s.boxes
	}
	if s.captures != 0 {
		for lines := r.choices(s); lines != 0; lines &= lines - 1 {
			if r.reachesBy(s, bits.TrailingZeros64(lines), goal) {
				return true
			}
		}
		return false
	}
	b, ok := r.known[s.free]
	if !ok {
		b = bounds{math.MinInt8, math.MaxInt8}
	}
	if int(b.lo) >= goal || int(b.hi) < goal {
		return int(b.lo) >= goal
	}
	reached := r.tryAll(s, goal)
	if reached {
		b.lo = int8(goal)
	} else {
		b.hi = int8(goal - 1)
	}
	r.known[s.free] = b
	return reached
}

// tryAll starts with the safe lines, and with those that have worked before.
func (r *reference) tryAll(s state, goal int) bool {
	var safe uint64
	for rest := s.free; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros64(rest)
		if bits.OnesCount64(s.free&r.beside[i][0]) != 2 && bits.OnesCount64(s.free&r.beside[i][1]) != 2 {
			safe |= 1 << i
		}
	}
	history := &r.history[bits.OnesCount64(s.free)]
	for _, untried := range [...]uint64{safe, s.free &^ safe} {
		for untried != 0 {
			next := bits.TrailingZeros64(untried)
			for rest := untried; rest != 0; rest &= rest - 1 {
				if i := bits.TrailingZeros64(rest); history[i] > history[next] {
					next = i
				}
			}
			if r.reachesBy(s, next, goal) {
				history[next] += 8
				return true
			}
			history[next]--
			untried &^= 1 << next
		}
	}
	return false
}

// choices lists the lines to try while boxes are on offer. A box is taken at
// once unless that gives up a double-cross; if every capture does, they are all
// tried, and so are their double-crosses.
func (r *reference) choices(s state) (lines uint64) {
	for rest := s.captures; rest != 0; rest &= rest - 1 {
		take := rest & -rest
		second := r.onward(s.free, take)
		if second == 0 {
			return take
		}
		third := r.onward(s.free&^take, second)
		if third != 0 && third&s.captures == 0 {
			return take // the run goes on, and the choice will come again
		}
		lines |= take | second
	}
	return lines
}

// onward returns the one line that a capture leaves to the next box, or none.
func (r *reference) onward(free, capture uint64) uint64 {
	pair := r.beside[bits.TrailingZeros64(capture)]
	if left := (pair[0] | pair[1]) & free &^ capture; bits.OnesCount64(left) == 1 {
		return left
	}
	return 0
}
