package graph

import "github.com/dotsboxes/dotsboxes/internal/game"

// An Offer is the boxes that a player may take before moving in the graph. If
// DoubleCrossSize is not zero, they may instead leave that many for the opponent,
// who must then move.
type Offer struct{ Boxes, DoubleCrossSize uint8 }

// chainOffer counts on a chain of two being cut in the middle, which allows no
// double-cross: the hard-hearted handout.
func chainOffer(boxes uint8) Offer {
	if boxes > 2 {
		return Offer{boxes, 2}
	}
	return Offer{boxes, 0}
}

func loopOffer(boxes uint8) Offer { return Offer{boxes, 4} }

// Taking returns what the player nets by taking all and moving in a graph of
// the given value.
func (o Offer) Taking(value int) int { return int(o.Boxes) + value }

// DoubleCrossing returns what the player nets by the double-cross.
func (o Offer) DoubleCrossing(value int) int { return int(o.Boxes) - 2*int(o.DoubleCrossSize) - value }

// Worth returns the better of the player's choices.
func (o Offer) Worth(value int) int {
	if o.DoubleCrossSize == 0 {
		return o.Taking(value)
	}
	return max(o.Taking(value), o.DoubleCrossing(value))
}

// Least returns what the offer is worth whatever the graph's value. It is for
// offers that allow a double-cross.
//
// Proof: this is the mean of Taking and DoubleCrossing, so one of them is no less.
func (o Offer) Least() int { return int(o.Boxes) - int(o.DoubleCrossSize) }

// A BoardOffer is an offer as it lies on the board.
type BoardOffer struct {
	Offer
	// The next line of a player who takes, if Boxes > 0, and of one who
	// double-crosses, if the time to choose is Now. Until then both take.
	Take, DoubleCross game.Line
	Now               bool
}

// OfferIn finds what is on offer, and the position once all of it is taken.
//
// Proof that the mover need only take all, or all but the cheapest tail. Say
// that a turn ends with line m while a box is on offer. The opponent can take
// that box, so it was better to take it first and then draw m, unless m would
// then win a box. So m is the far side of a two-sided box next to the one on
// offer, and is a line that taking would draw. The opponent can now take the k
// boxes that remain and move in the same graph, so the smallest k is best. It
// is 2 if some run of two ends at the border or at a box that stays, and
// otherwise 4, as the box beyond m and one more fall too. With those k the
// opponent has no such m, and must take them.
func OfferIn(p *game.Position) (o BoardOffer, rest game.Position) {
	rest = *p
	if o.Boxes = uint8(rest.TakeAll()); o.Boxes == 0 {
		return o, rest
	}
	var kept [2]game.Line
	o.DoubleCross, kept, o.DoubleCrossSize = findTail(p, &rest)
	o.Now = true
	for _, l := range p.CapturingLines() {
		o.Take = l
		if o.DoubleCrossSize == 0 || l != kept[0] && l != kept[1] {
			o.Now = false
			break
		}
	}
	return o, rest
}

// findTail looks among the lines that taking would draw for the cheapest place
// to stop: the last two boxes of a chain, or else four in a row of a loop.
// It returns the double-cross and the lines that must stay free for it.
func findTail(p, rest *game.Position) (line game.Line, kept [2]game.Line, boxes uint8) {
	for _, l := range p.FreeLines() {
		if !rest.Drawn(l) {
			continue
		}
		pair := p.Size().Beside(l)
		u, v := pair[0], pair[1]
		if rest.FreeSides(u) > 0 {
			u, v = v, u
		}
		switch {
		case p.FreeSides(u) < 2:
		case rest.FreeSides(v) > 0:
			return l, [2]game.Line{p.Exit(u, l), -1}, 2
		case p.FreeSides(v) >= 2:
			line, kept, boxes = l, [2]game.Line{p.Exit(u, l), p.Exit(v, l)}, 4
		}
	}
	return line, kept, boxes
}
