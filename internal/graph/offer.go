package graph

import "github.com/dotsboxes/dotsboxes/internal/game"

// An Offer is the boxes that a player may take before moving in the graph. If
// HandBack is not zero, they may instead leave that many for the opponent, who
// must then move: the double-cross.
type Offer struct{ Boxes, HandBack uint8 }

// chainOffer counts on a chain of two being cut in the middle, where it cannot
// be declined.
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

// Declining returns what the player nets by the double-cross.
func (o Offer) Declining(value int) int { return int(o.Boxes) - 2*int(o.HandBack) - value }

// Worth returns the better of the player's choices.
func (o Offer) Worth(value int) int {
	if o.HandBack == 0 {
		return o.Taking(value)
	}
	return max(o.Taking(value), o.Declining(value))
}

// Least returns what the offer is worth whatever the graph's value. It is for
// offers that can be declined.
//
// Proof: this is the mean of Taking and Declining, so one of them is no less.
func (o Offer) Least() int { return int(o.Boxes) - int(o.HandBack) }

// A Harvest is an offer as it lies on the board.
type Harvest struct {
	Offer
	// Take is the next line of a player who takes. There is one if Boxes > 0.
	Take game.Line
	// Decline is the double-cross, if the time to choose is Now. Until then
	// Take is right whichever way the player will choose.
	Decline game.Line
	Now     bool
}

// HarvestOf finds what is on offer, and the position once all of it is taken.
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
func HarvestOf(p *game.Position) (h Harvest, rest game.Position) {
	rest = *p
	if h.Boxes = uint8(rest.TakeAll()); h.Boxes == 0 {
		return h, rest
	}
	var kept [2]game.Line
	h.Decline, kept, h.HandBack = findTail(p, &rest)
	h.Now = true
	for _, l := range p.CapturingLines() {
		h.Take = l
		if h.HandBack == 0 || l != kept[0] && l != kept[1] {
			h.Now = false
			break
		}
	}
	return h, rest
}

// findTail looks among the lines that taking would draw for the cheapest place
// to decline: the last two boxes of a chain, or else four in a row of a loop.
// It returns the double-cross and the lines that must stay free for it.
func findTail(p, rest *game.Position) (decline game.Line, kept [2]game.Line, handBack uint8) {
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
			decline, kept, handBack = l, [2]game.Line{p.Exit(u, l), p.Exit(v, l)}, 4
		}
	}
	return decline, kept, handBack
}
