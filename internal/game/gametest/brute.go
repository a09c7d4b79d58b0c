package gametest

import (
	"math/bits"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// A board numbers a position's free lines, so that any set of them fits a word.
type board struct {
	lines  []game.Line
	beside [64][2]uint64 // by line, the free sides of the two boxes there; none for Outside
}

func boardOf(p *game.Position) board {
	b := board{lines: p.FreeLines()}
	if len(b.lines) > len(b.beside) {
		panic("gametest: too many free lines for an oracle")
	}
	var bit [game.MaxLines]uint64
	for i, l := range b.lines {
		bit[l] = 1 << i
	}
	for i, l := range b.lines {
		for j, box := range p.Size().Beside(l) {
			if box != game.Outside {
				s := p.Size().Sides(box)
				b.beside[i][j] = bit[s[0]] | bit[s[1]] | bit[s[2]] | bit[s[3]]
			}
		}
	}
	return b
}

func (b *board) all() uint64 { return 1<<len(b.lines) - 1 }

// wins counts the boxes of which line i is the last free side.
func (b *board) wins(free uint64, i int) (boxes int) {
	for _, sides := range b.beside[i] {
		if free&sides == 1<<i {
			boxes++
		}
	}
	return boxes
}

// Scores returns the mover's final margin after each free line, by trying
// every order of play. Its time and memory double with each free line: 16 take
// a few milliseconds.
func Scores(p *game.Position) map[game.Line]int {
	b := boardOf(p)
	nets, scores := b.bruteForce(), map[game.Line]int{}
	for i, l := range b.lines {
		scores[l] = p.Lead() + b.worth(nets, b.all(), i)
	}
	return scores
}

// bruteForce returns what the mover nets, by the set of lines still free.
func (b *board) bruteForce() []int8 {
	nets := make([]int8, b.all()+1)
	for free := uint64(1); free <= b.all(); free++ {
		best := -game.MaxBoxes
		for rest := free; rest != 0; rest &= rest - 1 {
			best = max(best, b.worth(nets, free, bits.TrailingZeros64(rest)))
		}
		nets[free] = int8(best)
	}
	return nets
}

func (b *board) worth(nets []int8, free uint64, i int) int {
	next := int(nets[free&^(1<<i)])
	if won := b.wins(free, i); won > 0 {
		return won + next
	}
	return -next
}
