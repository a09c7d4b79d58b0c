package solve

import (
	"math"
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/graph"
)

// An opening changes the search for a board that is empty, or otherwise nearly
// symmetric. There most graphs have mirror images, so they are also looked up
// by canonical key; and lines are tried from the centre outwards, a steady order
// that leads into the same graphs again and again. In the middle game the keys
// cost more time than they save, and the order costs nodes.
type opening struct{ byPort [256]int32 }

const (
	canonicalEdges = 6    // a smaller graph is solved sooner than its canonical key is found
	perStepOut     = 1600 // rank lost for each step of the lattice from the centre
	perSacrifice   = 700  // and for each box given away
)

// openingOf returns nil unless a line or two would make the board its own mirror image.
func openingOf(p *game.Position) *opening {
	size := p.Size()
	if size.Boxes() > graph.MaxJoints || asymmetry(p) > 2 {
		return nil
	}
	o := &opening{}
	for b := range game.Box(size.Boxes()) {
		for side, l := range size.Sides(b) {
			x, y := size.LineXY(l)
			dx, dy := x-size.Cols, y-size.Rows
			o.byPort[4*int(b)+side] = -int32(perStepOut * math.Sqrt(float64(dx*dx+dy*dy)))
		}
	}
	return o
}

// asymmetry counts the free lines whose mirror image is not free, in the mirror
// that leaves fewest.
func asymmetry(p *game.Position) int {
	size := p.Size()
	var misses [3]int
	for _, l := range p.FreeLines() {
		x, y := size.LineXY(l)
		for i, image := range [...][2]int{{2*size.Cols - x, y}, {x, 2*size.Rows - y}, {y, x}} {
			if twin, ok := size.LineAt(image[0], image[1]); !ok || p.Drawn(twin) {
				misses[i]++
			}
		}
	}
	return slices.Min(misses[:])
}

func (o *opening) rank(moves []graph.Move, ranks []int32) {
	for i := range moves {
		ranks[i] += o.byPort[moves[i].Port] - perSacrifice*int32(moves[i].Boxes)
	}
}
