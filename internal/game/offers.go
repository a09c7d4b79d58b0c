package game

import "slices"

// Touches counts the boxes beside a line that have exactly so many free sides.
func (p *Position) Touches(l Line, freeSides int) (n int) {
	for _, b := range p.size.Beside(l) {
		if b != Outside && p.FreeSides(b) == freeSides {
			n++
		}
	}
	return n
}

// Captures reports whether a free line wins a box.
func (p *Position) Captures(l Line) bool { return p.Touches(l, 1) > 0 }

// Safe reports whether a free line neither wins a box nor gives one a third side.
func (p *Position) Safe(l Line) bool { return !p.Captures(l) && p.Touches(l, 2) == 0 }

// CapturingLines lists the free lines that win a box.
func (p *Position) CapturingLines() []Line {
	return slices.DeleteFunc(p.FreeLines(), func(l Line) bool { return !p.Captures(l) })
}

// SafeLines lists the free lines that are safe.
func (p *Position) SafeLines() []Line {
	return slices.DeleteFunc(p.FreeLines(), func(l Line) bool { return !p.Safe(l) })
}

// Exit returns a free side of a box other than entry. The box must have one.
// An entry of -1 rules out none.
func (p *Position) Exit(b Box, entry Line) Line {
	for _, l := range p.size.Sides(b) {
		if l != entry && !p.Drawn(l) {
			return l
		}
	}
	panic("game: the box has no other free side")
}

// TakeAll has the player to move take every box on offer, and every box that
// this offers in turn. It returns how many they were.
func (p *Position) TakeAll() (won int) {
	for first := range Box(p.size.Boxes()) {
		for b := first; p.FreeSides(b) == 1; {
			l := p.Exit(b, -1)
			won += p.Play(l)
			b = p.size.Across(l, b)
		}
	}
	return won
}

// Offered counts the boxes that the player to move could take in this turn.
func (p *Position) Offered() int {
	next := *p
	return next.TakeAll()
}
