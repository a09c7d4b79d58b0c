package chains

import "github.com/dotsboxes/dotsboxes/internal/game"

// MostSafeMoves returns how many safe lines can still be drawn, at most. One
// safe line often spoils others, so this is less than the number of safe lines.
//
// A box has room for two sides, which makes this a matching between the light
// and dark boxes of a chequerboard. Safe lines on the border are drawn first.
// Proof that this loses nothing: such a line uses room in one box only, so a
// largest set without it has filled that box, and can swap a side of it for this.
func MostSafeMoves(p *game.Position) (moves int) {
	m := matching{p: *p}
	for _, l := range p.SafeLines() {
		if pair := p.Size().Beside(l); min(pair[0], pair[1]) == game.Outside && m.p.Safe(l) {
			m.p.Play(l)
			moves++
		}
	}
	for b := range game.Box(p.Size().Boxes()) {
		if x, y := p.Size().BoxXY(b); (x+y)%4 != 0 {
			continue
		}
		for m.hasRoom(b) && m.extend(b, new([game.MaxBoxes]bool)) {
			moves++
		}
	}
	return moves
}

// A matching is a set of inner lines that are safe to draw together.
type matching struct {
	p      game.Position
	chosen [game.MaxLines]bool
}

func (m *matching) hasRoom(b game.Box) bool {
	room := m.p.FreeSides(b) - 2
	for _, l := range m.p.Size().Sides(b) {
		if m.chosen[l] {
			room--
		}
	}
	return room > 0
}

// extend chooses one more side of a box, moving other choices to make room.
func (m *matching) extend(b game.Box, tried *[game.MaxBoxes]bool) bool {
	size := m.p.Size()
	for _, l := range size.Sides(b) {
		next := size.Across(l, b)
		if next == game.Outside || m.p.Drawn(l) || m.chosen[l] || tried[next] {
			continue
		}
		tried[next] = true
		if m.hasRoom(next) || m.release(next, tried) {
			m.chosen[l] = true
			return true
		}
	}
	return false
}

// release gives up a chosen side of a box, if the box across can choose another.
func (m *matching) release(b game.Box, tried *[game.MaxBoxes]bool) bool {
	for _, l := range m.p.Size().Sides(b) {
		if m.chosen[l] && m.extend(m.p.Size().Across(l, b), tried) {
			m.chosen[l] = false
			return true
		}
	}
	return false
}

// countable is the most safe lines for which FewestSafeMoves tries every set.
const countable = 14

// FewestSafeMoves returns how soon the safe lines can run out. It reports false
// while there are too many to tell.
func FewestSafeMoves(p *game.Position) (moves int, known bool) {
	safe := p.SafeLines()
	if len(safe) > countable {
		return 0, false
	}
	return fewest(p, safe, 0), true
}

// fewest tries the sets of safe[from:] that leave no line safe. It needs only
// one order of each: a set is safe if it gives no box a third side, in any order.
func fewest(p *game.Position, safe []game.Line, from int) int {
	moves := 0
	for i, l := range safe {
		if p.Drawn(l) || !p.Safe(l) {
			continue
		}
		if moves == 0 {
			moves = len(safe) + 1
		}
		if i >= from {
			moves = min(moves, 1+fewest(p.After(l), safe, i+1))
		}
	}
	return moves
}

// Gives returns how many boxes the opponent can take at once after a free line.
// It is 0 for a line that wins a box, since the turn does not pass.
func Gives(p *game.Position, l game.Line) int {
	if p.Captures(l) {
		return 0
	}
	return p.After(l).Offered()
}
