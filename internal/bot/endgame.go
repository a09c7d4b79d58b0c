package bot

import (
	"context"
	"math"
	"math/bits"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// solveEndgame is Expert's endgame: it values every set of the free lines once,
// smallest first, and lists the lines with the best final margin. It gives up
// when ctx ends.
func solveEndgame(ctx context.Context, p *game.Position) (best []game.Line, ok bool) {
	free := p.FreeLines()
	var bit [game.MaxLines]int
	for i, l := range free {
		bit[l] = 1 << i
	}
	// A line wins a box when it is the only one left of that box's free sides.
	boxSides := make([][2]int, len(free))
	for i, l := range free {
		for j, b := range p.Size().Beside(l) {
			if b != game.Outside {
				s := p.Size().Sides(b)
				boxSides[i][j] = bit[s[0]] | bit[s[1]] | bit[s[2]] | bit[s[3]]
			}
		}
	}
	memo := make([]int8, 1<<len(free))
	nets := func(set, line int) int8 {
		pair, rest := &boxSides[bits.TrailingZeros(uint(line))], memo[set^line]
		switch first, second := set&pair[0] == line, set&pair[1] == line; {
		case first && second:
			return 2 + rest
		case first || second:
			return 1 + rest
		}
		return -rest
	}
	for set := 1; set < len(memo); set++ {
		if set%1024 == 1 && solve.Expired(ctx) != nil {
			return nil, false
		}
		most := int8(math.MinInt8)
		for left := set; left != 0; left &= left - 1 {
			most = max(most, nets(set, left&-left))
		}
		memo[set] = most
	}
	return cheapest(free, func(l game.Line) int { return -int(nets(len(memo)-1, bit[l])) }), true
}
