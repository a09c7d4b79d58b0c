package game

import (
	"fmt"
	"maps"
	"slices"

	rules "github.com/dotsboxes/dotsboxes/internal/game"
)

// A Setup is all that stands before a game's first move. Only Size is required.
type Setup struct {
	Size string // such as "5x5"
	// Start is "american" (an empty board, the default), "icelandic" (the left
	// and bottom borders drawn) or "swedish" (the whole border drawn).
	Start   string
	Players int      // 2 (the default), 3 or 4
	Drawn   []string // lines that are there beside the start's
	// Owners gives boxes that the set-up finishes to players. The others are nobody's.
	Owners map[string]Colour
	Turn   Colour // who moves first: Blue by default
}

// Game checks the set-up, and starts a game from it.
func (s Setup) Game() (Game, error) {
	spec := rules.Spec{Size: s.Size, Start: s.Start, Players: s.Players, Drawn: s.Drawn, Turn: string(s.Turn)}
	lists := map[Colour]*[]string{Blue: &spec.Blue, Red: &spec.Red, Green: &spec.Green, Orange: &spec.Orange}
	for _, box := range slices.Sorted(maps.Keys(s.Owners)) {
		if list := lists[s.Owners[box]]; list != nil {
			*list = append(*list, box)
		} else if s.Owners[box] != Nobody {
			return Game{}, fmt.Errorf("box %.24q: its owner, %.24q, is no colour", box, s.Owners[box])
		}
	}
	g, err := spec.Game()
	if err != nil {
		return Game{}, plain(err)
	}
	return Game{inner: g}, nil
}

// Setup returns what stood before the first move, with its defaults filled in.
func (g Game) Setup() Setup {
	if g.inner == nil {
		return Setup{}
	}
	s := g.inner.Setup()
	owners := map[string]Colour{}
	for c, boxes := range [...][]rules.Box{s.Blue, s.Red, s.Green, s.Orange} {
		for _, b := range boxes {
			owners[s.Size.BoxName(b)] = colourOf(rules.Colour(c))
		}
	}
	return Setup{
		Size: s.Size.String(), Start: s.Start.String(), Players: g.inner.Players(),
		Drawn: s.Size.LineNames(s.Drawn), Owners: owners, Turn: colourOf(s.Turn),
	}
}
