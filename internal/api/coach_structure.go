package api

import (
	"context"

	"github.com/dotsboxes/dotsboxes/internal/chains"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func structure(_ context.Context, r wire.GameRequest) (wire.Structure, error) {
	g, err := load(r.Game)
	if err != nil {
		return wire.Structure{}, err
	}
	return structureOf(g.Position()), nil
}

func structureOf(p *game.Position) wire.Structure {
	s, size := chains.Of(p), p.Size()
	wish := func(c game.Colour) wire.Parity { return wire.Parity(chains.Wish(p, c).String()) }
	reply := wire.Structure{
		Links: []wire.Component{}, Safe: size.LineNames(p.SafeLines()),
		SafeMoves: wire.SafeMoves{Most: chains.MostSafeMoves(p)},
		Loops:     s.Loops(), Price: s.DoubleCrossSize(),
		Wants: wire.Wants{Blue: wish(game.Blue), Red: wish(game.Red)}, Gives: map[string]int{},
	}
	reply.LongChains, reply.Merges = s.LongChains()
	if fewest, known := chains.FewestSafeMoves(p); known {
		reply.SafeMoves.Fewest = &fewest
	}
	for _, k := range s.Components {
		reply.Links = append(reply.Links, wire.Component{Kind: componentKind(k), Boxes: size.BoxNames(k.Boxes), Lines: size.LineNames(k.Lines)})
		for _, l := range k.Lines {
			if !p.Captures(l) {
				reply.Gives[size.LineName(l)] = chains.Gives(p, l)
			}
		}
	}
	return reply
}

func componentKind(k chains.Component) wire.ComponentKind {
	switch {
	case k.Open():
		return wire.Open
	case k.Loop:
		return wire.Loop
	case k.Ring():
		return wire.Ring
	case k.LongChain():
		return wire.LongChain
	}
	return wire.ShortChain
}
