package coach

import (
	"cmp"
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/chains"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
)

// made lists the chains and loops that a line makes or lengthens, once any gift is taken.
func made(p *game.Position, l game.Line) chains.Structure {
	before, after := chains.Of(p), p.After(l)
	after.TakeAll()
	return slices.DeleteFunc(chains.Of(after), func(k chains.Component) bool {
		old, _ := before.ComponentOf(k.Lines[0])
		return old.Len() == k.Len()
	})
}

func longChains(s chains.Structure) chains.Structure {
	return slices.DeleteFunc(slices.Clone(s), func(k chains.Component) bool { return !k.LongChain() })
}

// effect says what the line does to the chains beside it, if no worse line does the like.
func (c choice) effect() message.Text {
	says, alike := effectOf(c.p, c.line)
	if says == nil || len(c.worse) == 0 || c.anyWorse(func(l game.Line) bool { return alike(made(c.p, l)) }) {
		return nil
	}
	return message.Text{says}
}

// effectOf returns the sentence, if there is anything to tell, and a test of
// whether it would be as true of what another line makes.
func effectOf(p *game.Position, l game.Line) (says *message.Message, alike func(chains.Structure) bool) {
	s := made(p, l)
	one := func(id string, k chains.Component) (*message.Message, func(chains.Structure) bool) {
		same := func(o chains.Component) bool {
			return o.Len() == k.Len() && o.Loop == k.Loop && (o.Ring() || !k.Ring())
		}
		return message.New(id, "length", k.Len()), func(other chains.Structure) bool { return slices.ContainsFunc(other, same) }
	}
	loop := slices.IndexFunc(s, func(k chains.Component) bool { return k.Loop })
	ring, long := slices.IndexFunc(s, chains.Component.Ring), longChains(s)
	slices.SortFunc(long, func(a, b chains.Component) int { return cmp.Compare(a.Len(), b.Len()) })
	_, merges := long.LongChains()
	switch {
	case len(s) == 0 && !p.Safe(l):
		return message.New("coach.makes.nothing"), func(other chains.Structure) bool { return len(other) == 0 }
	case loop >= 0:
		return one("coach.makes.loop", s[loop])
	case ring >= 0:
		return one("coach.makes.ring", s[ring])
	case len(long) == 2 && merges > 0: // they will be taken as one
		return nil, nil
	case len(long) == 2:
		says = message.New("coach.makes.chains", "shorter", long[0].Len(), "longer", long[1].Len())
		return says, func(other chains.Structure) bool { return len(longChains(other)) == 2 }
	case len(long) == 0:
		return nil, nil
	case joins(chains.Of(p), long[0]):
		return one("coach.makes.joined", long[0])
	}
	return one("coach.makes.chain", long[0])
}

// joins reports whether a chain has taken in two or more earlier ones.
func joins(before chains.Structure, k chains.Component) bool {
	parts := 0
	for _, old := range before {
		if slices.Contains(k.Boxes, old.Boxes[0]) {
			parts++
		}
	}
	return parts > 1
}
