package api

import (
	"context"

	"github.com/dotsboxes/dotsboxes/internal/chains"
	"github.com/dotsboxes/dotsboxes/internal/game"
)

// A StructureReply is a position as chains, loops and safe lines.
type StructureReply struct {
	Links []LinkView `json:"links"`
	Safe  []string   `json:"safe"`
	// SafeMoves is how many of the safe lines will still be drawn if both players
	// keep to them.
	SafeMoves SafeMoves `json:"safeMoves"`
	// LongChains is the count for the long-chain rule: that of the unopened
	// chains of three or more, less one for each of the Merges, the joints at
	// which two of them meet.
	LongChains int `json:"longChains"`
	Merges     int `json:"merges"`
	Loops      int `json:"loops"`
	// Wants gives each colour's wish for that count: "even" or "odd".
	Wants map[string]string `json:"wants"`
	// Price is how many boxes on offer the mover can leave to keep control: 2 or
	// 4, or 0 if there is no such choice.
	Price int `json:"price"`
	// Gives says, of each line that is neither safe nor wins a box, how many boxes
	// the opponent can then take.
	Gives map[string]int `json:"gives"`
}

// SafeMoves is a range. Fewest is absent while there are too many lines to tell.
type SafeMoves struct {
	Fewest *int `json:"fewest,omitempty"`
	Most   int  `json:"most"`
}

// A LinkView is a chain or a loop, with its boxes and its free lines in order.
type LinkView struct {
	// Kind is "short", "long", "loop", "ring" for a long chain with both ends at
	// one joint, or "open" for boxes on offer.
	Kind  string   `json:"kind"`
	Boxes []string `json:"boxes"`
	Lines []string `json:"lines"`
}

func structure(_ context.Context, r PositionRequest) (StructureReply, error) {
	g, err := load(r.Game)
	if err != nil {
		return StructureReply{}, err
	}
	return structureOf(g.Position()), nil
}

func structureOf(p *game.Position) StructureReply {
	s, size := chains.Of(p), p.Size()
	reply := StructureReply{
		Links: []LinkView{}, Safe: size.LineNames(p.SafeLines()),
		SafeMoves: SafeMoves{Most: chains.MostSafeMoves(p)},
		Loops:     s.Loops(), Price: s.DoubleCrossSize(),
		Wants: map[string]string{}, Gives: map[string]int{},
	}
	reply.LongChains, reply.Merges = s.LongChains()
	if fewest, known := chains.FewestSafeMoves(p); known {
		reply.SafeMoves.Fewest = &fewest
	}
	for _, c := range []game.Colour{game.Blue, game.Red} {
		reply.Wants[c.String()] = chains.Wish(p, c).String()
	}
	for _, k := range s.Components {
		reply.Links = append(reply.Links, LinkView{linkKind(k), size.BoxNames(k.Boxes), size.LineNames(k.Lines)})
		for _, l := range k.Lines {
			if !p.Captures(l) {
				reply.Gives[size.LineName(l)] = chains.Gives(p, l)
			}
		}
	}
	return reply
}

func linkKind(k chains.Component) string {
	switch {
	case k.Open():
		return "open"
	case k.Loop:
		return "loop"
	case k.Ring():
		return "ring"
	case k.LongChain():
		return "long"
	}
	return "short"
}
