package gametest

import (
	"math/rand/v2"
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// Mixed sets up a position of so many free lines, with nothing on offer, in
// which a few joints stand beside free short chains, long chains and loops.
// Rules that rank one link above another go wrong there, and random play seldom
// gets there. It tries until it succeeds, so the board needs three boxes for
// every four free lines.
func Mixed(rng *rand.Rand, size game.Size, linesLeft int) *game.Game {
	for {
		c := carver{rng: rng, size: size}
		if c.freeStanding(linesLeft - leastForJoints); linesLeft-len(c.free) > mostForJoints {
			continue
		}
		c.joints(linesLeft)
		setup := game.Setup{Size: size}
		for l := range game.Line(size.Lines()) {
			if !slices.Contains(c.free, l) {
				setup.Drawn = append(setup.Drawn, l)
			}
		}
		g, err := game.New(setup)
		if err != nil {
			panic(err)
		}
		if p := g.Position(); p.LinesLeft() == linesLeft && p.Offered() == 0 {
			return g
		}
	}
}

// How many of the free lines are among the joints.
const leastForJoints, mostForJoints = 8, 19

// A carver frees lines of a full board.
type carver struct {
	rng  *rand.Rand
	size game.Size
	free []game.Line
	used []game.Box // by the chains and loops
}

// freeStanding tries for two links of each kind, in so many lines at most.
func (c *carver) freeStanding(lines int) {
	for _, part := range c.rng.Perm(6) {
		switch room := lines - len(c.free); part / 2 {
		case 0:
			c.chain(1+c.rng.IntN(2), room)
		case 1:
			c.chain(3+c.rng.IntN(1+c.rng.IntN(4)), room)
		default:
			c.loop(2+c.rng.IntN(1+c.rng.IntN(3)), room)
		}
	}
}

// chain walks at random from the border, until a walk returns to it after n boxes.
func (c *carver) chain(n, room int) {
	for range 100 {
		lines := []game.Line{game.Line(c.rng.IntN(c.size.Lines()))}
		pair := c.size.Beside(lines[0])
		if min(pair[0], pair[1]) != game.Outside {
			continue
		}
		var boxes []game.Box
		b := max(pair[0], pair[1])
		for b != game.Outside && len(boxes) < n && !slices.Contains(boxes, b) {
			l := c.size.Sides(b)[c.rng.IntN(4)]
			boxes, lines, b = append(boxes, b), append(lines, l), c.size.Across(l, b)
		}
		if b == game.Outside && len(boxes) == n && lines[0] != lines[n] && c.place(boxes, lines, room) {
			return
		}
	}
}

// loop runs round two rows of so many boxes, half of the time, if they are unused.
func (c *carver) loop(width, room int) {
	if width > c.size.Cols || c.size.Rows < 2 || c.rng.IntN(2) == 0 {
		return
	}
	left, y := 1+2*c.rng.IntN(c.size.Cols-width+1), 2+2*c.rng.IntN(c.size.Rows-1)
	right := left + 2*(width-1)
	var boxes []game.Box
	var lines []game.Line
	for x := left; x <= right; x++ {
		for dy := -1; dy <= 1; dy++ {
			if l, ok := c.size.LineAt(x, y+dy); ok && (dy != 0 || x == left || x == right) {
				lines = append(lines, l)
			} else if b := c.size.BoxAt(x, y+dy); b != game.Outside {
				boxes = append(boxes, b)
			}
		}
	}
	c.place(boxes, lines, room)
}

func (c *carver) place(boxes []game.Box, lines []game.Line, room int) bool {
	if len(lines) > room || c.meets(boxes) {
		return false
	}
	c.used, c.free = append(c.used, boxes...), append(c.free, lines...)
	return true
}

func (c *carver) meets(boxes []game.Box) bool {
	return slices.ContainsFunc(boxes, func(b game.Box) bool { return slices.Contains(c.used, b) })
}

// joints frees lines among the other boxes. A box with one free side gets the
// next, so that little is on offer; or else one with two, which becomes a joint.
func (c *carver) joints(linesLeft int) {
	var sides [game.MaxBoxes]int
	for len(c.free) < linesLeft {
		next, top := game.Line(-1), 0.0
		for l := range game.Line(c.size.Lines()) {
			pair, urge := c.size.Beside(l), 1+4*c.rng.Float64()
			for _, b := range pair {
				if b != game.Outside {
					urge += []float64{0, 8, 1, 0.5, 0}[sides[b]]
				}
			}
			if urge > top && !c.meets(pair[:]) && !slices.Contains(c.free, l) {
				next, top = l, urge
			}
		}
		if next < 0 {
			return
		}
		c.free = append(c.free, next)
		for _, b := range c.size.Beside(next) {
			if b != game.Outside {
				sides[b]++
			}
		}
	}
}
