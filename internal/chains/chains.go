// Package chains sees a position as a strong player does: as chains and loops
// that run between joints, with some safe moves left before one must be opened.
// It works on the real board, so that all it finds can be pointed at. Nothing
// here searches for a best move.
package chains

import (
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// long is the length from which a chain cannot be opened without offering a
// double-cross.
const long = 3

// A Component is a chain or a loop: a run of boxes, each with at most two free
// sides, that all fall once one of them does.
type Component struct {
	// Boxes and Lines are in order along the run. An open component starts with a
	// box that can be taken.
	Boxes []game.Box
	Lines []game.Line
	// Loop is set if the run closes on itself without meeting a joint.
	Loop bool
	// OpenEnds counts the ends at which a box can be taken now: 0, 1 or 2.
	OpenEnds int
	// Joints lists the joint at each end that meets one.
	Joints []game.Box
}

// Len returns how many boxes the component has.
func (k Component) Len() int { return len(k.Boxes) }

// Open reports whether the component's boxes are on offer.
func (k Component) Open() bool { return k.OpenEnds > 0 }

// LongChain reports whether the component is an unopened chain of three or more.
func (k Component) LongChain() bool { return !k.Loop && !k.Open() && k.Len() >= long }

// Ring reports whether the component is a chain with both ends at one joint. Once
// that joint is cut loose from the rest, they make a loop.
func (k Component) Ring() bool { return len(k.Joints) == 2 && k.Joints[0] == k.Joints[1] }

// DoubleCrossSize returns how many boxes on offer their taker must leave to keep
// control: two of a chain, four of a loop. It is 0 if there is no such choice.
func (k Component) DoubleCrossSize() int {
	if size := 2 * k.OpenEnds; k.Len() >= size {
		return size
	}
	return 0
}

// DoubleCross returns the line that leaves the last boxes of an open component to the
// opponent, if just those are left: the double-cross.
func (k Component) DoubleCross() (game.Line, bool) {
	if !k.Open() || k.DoubleCrossSize() != k.Len() {
		return 0, false
	}
	return k.Lines[1], true // the far end of two boxes, or the middle of four
}

// A Structure is a position taken apart. Each unfinished box lies in exactly one
// component, or is a joint: a box with three or four free sides.
type Structure []Component

// Of finds the structure of a position.
func Of(p *game.Position) (s Structure) {
	var seen [game.MaxBoxes]bool
	for b := range game.Box(p.Size().Boxes()) {
		if free := p.FreeSides(b); (free == 1 || free == 2) && !seen[b] {
			k := componentThrough(p, b)
			for _, member := range k.Boxes {
				seen[member] = true
			}
			s = append(s, k)
		}
	}
	return s
}

// componentThrough walks from a box to one end of its component, then back along it.
func componentThrough(p *game.Position, b game.Box) Component {
	out := walk(p, b, -1)
	if out.Loop {
		return out
	}
	end, entry := out.Boxes[out.Len()-1], game.Line(-1)
	if p.FreeSides(end) == 2 {
		entry = out.Lines[len(out.Lines)-1]
	}
	k := walk(p, end, entry)
	if entry >= 0 {
		k.Lines = slices.Insert(k.Lines, 0, entry)
	}
	for _, b := range k.Boxes {
		if p.FreeSides(b) == 1 {
			k.OpenEnds++
		}
	}
	if k.Open() && p.FreeSides(end) != 1 {
		slices.Reverse(k.Boxes)
		slices.Reverse(k.Lines)
	}
	for _, l := range k.Lines {
		for _, b := range p.Size().Beside(l) {
			if b != game.Outside && p.FreeSides(b) > 2 {
				k.Joints = append(k.Joints, b)
			}
		}
	}
	return k
}

// walk follows a component from a box, away from the side called entry, until it
// ends or comes round.
func walk(p *game.Position, from game.Box, entry game.Line) (k Component) {
	for b := from; ; {
		k.Boxes = append(k.Boxes, b)
		if entry >= 0 && p.FreeSides(b) == 1 {
			return k
		}
		entry = p.Exit(b, entry)
		k.Lines = append(k.Lines, entry)
		b = p.Size().Across(entry, b)
		if k.Loop = b == from; k.Loop || p.FreeSides(b) > 2 {
			return k
		}
	}
}

// ComponentOf returns the component that a free line belongs to. A safe line has none.
func (s Structure) ComponentOf(l game.Line) (Component, bool) {
	for _, k := range s {
		if slices.Contains(k.Lines, l) {
			return k, true
		}
	}
	return Component{}, false
}

// DoubleCrossSize returns the fewest boxes that the player to move can leave to keep
// control, or 0 if what is on offer gives no such choice.
func (s Structure) DoubleCrossSize() (size int) {
	for _, k := range s {
		if n := k.DoubleCrossSize(); n > 0 && (size == 0 || n < size) {
			size = n
		}
	}
	return size
}
