package network

import (
	"math"

	"github.com/dotsboxes/dotsboxes/internal/graph"
	"github.com/dotsboxes/dotsboxes/internal/vector"
)

// Chances are how likely a player is to net each number of some boxes, or more.
// What they net has the boxes' parity, so the columns stand for every other goal
// from -47 to 48. A goal beyond those is read from the nearest.
type Chances struct {
	boxes   int
	columns vector.Row
}

const middle = vector.Width / 2

func goalOf(column, boxes int) int { return 2*(column-middle) + 2 - boxes&1 }

func columnOf(goal, boxes int) int {
	return min(max((goal+boxes&1-1)>>1+middle, 0), vector.Width-1)
}

// open returns the columns whose goal is neither certain nor impossible.
func open(boxes int) (from, to int) { return columnOf(2-boxes, boxes), columnOf(boxes, boxes) + 1 }

func reach(goal, boxes int, read func(column int) float32) float32 {
	switch {
	case goal <= -boxes:
		return 1
	case goal > boxes:
		return 0
	}
	return read(columnOf(goal, boxes))
}

// ChancesBy tabulates a function from a goal to the chance of reaching it.
func ChancesBy(boxes int, reach func(goal int) float32) Chances {
	c := Chances{boxes: boxes}
	for i, to := open(boxes); i < to; i++ {
		c.columns[i] = reach(goalOf(i, boxes))
	}
	return c
}

// Certain returns the chances of a player who nets exactly value.
func Certain(boxes, value int) Chances {
	return ChancesBy(boxes, func(goal int) float32 {
		if value >= goal {
			return 1
		}
		return 0
	})
}

func chancesOf(logits *vector.Row, boxes int) Chances {
	return ChancesBy(boxes, func(goal int) float32 { return sigmoid(logits[columnOf(goal, boxes)]) })
}

// sigmoid never quite reaches 0 or 1, which are kept for what is certain.
func sigmoid(x float32) float32 { return float32(1 / (1 + math.Exp(-float64(min(max(x, -14), 14))))) }

// Reach returns the chance of netting goal or more.
func (c *Chances) Reach(goal int) float32 {
	return reach(goal, c.boxes, func(column int) float32 { return c.columns[column] })
}

// Mean returns what the player nets on average.
func (c *Chances) Mean() float64 {
	from, to := open(c.boxes)
	mean := float64(goalOf(from, c.boxes) - 2)
	for _, chance := range c.columns[from:to] {
		mean += 2 * float64(chance)
	}
	return mean
}

// Offering returns the chances of a player who makes an offer and leaves a graph
// in which the mover has the chances c.
func (c *Chances) Offering(o graph.Offer) Chances {
	return ChancesBy(c.boxes+int(o.Boxes), func(goal int) float32 {
		// Taking stops the goal if the graph is worth much, and the double-cross if little.
		stopped := c.Reach(1 - goal - o.Taking(0))
		if o.DoubleCrossSize > 0 {
			stopped += 1 - c.Reach(o.DoubleCrossing(0)+goal)
		}
		return max(1-stopped, 0)
	})
}
