package chains

import (
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// Wish returns the parity of the number of unopened long chains that gives a
// player control: the long-chain rule, for any start and at any move. It counts
// from the moment when the boxes now on offer are gone.
//
// A line either wins a box or ends a turn, but for a double-cross, which wins
// two. The player in control leaves one in every long chain but the last (and
// two in a loop), and must have the last turn.
func Wish(p *game.Position, c game.Colour) wire.Parity {
	rest := *p
	rest.TakeAll()
	turns := rest.LinesLeft() - rest.BoxesLeft()
	if c == p.Turn() {
		turns++
	}
	return [...]wire.Parity{wire.Even, wire.Odd}[turns&1]
}

// LongChains counts the unopened long chains as the long-chain rule does. Where
// two or more meet at a joint, two of them will be taken as one (or close a
// loop), so each such joint is a merge and takes one from the count.
func (s Structure) LongChains() (count, merges int) {
	ends := map[game.Box]int{}
	for _, k := range s {
		if !k.LongChain() {
			continue
		}
		count++
		for _, joint := range k.Joints {
			if ends[joint]++; ends[joint] == 2 {
				merges++
			}
		}
	}
	return count - merges, merges
}

// Loops counts the unopened loops.
func (s Structure) Loops() (count int) {
	for _, k := range s {
		if k.Loop {
			count++
		}
	}
	return count
}
