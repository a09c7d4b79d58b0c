package game

import (
	"cmp"

	"github.com/dotsboxes/dotsboxes/internal/message"
)

// A Spec is a game in words, as protocols and stores carry it. Only Size is
// required: the start is then american, and blue moves first.
type Spec struct {
	Size  string   `json:"size"` // columns by rows of boxes, such as 5x5; each from 1 to MaxSide
	Start string   `json:"start,omitempty"`
	Drawn []string `json:"drawn,omitempty"` // further lines that stand before the first move; a repeated one counts once
	Blue  []string `json:"blue,omitempty"`  // the boxes, finished by those lines, that blue owns
	Red   []string `json:"red,omitempty"`   // and those that red owns
	Turn  string   `json:"turn,omitempty"`  // who moves first
	Moves []string `json:"moves"`           // the lines played, in order
}

// Game checks every word of the spec and plays its moves.
func (s Spec) Game() (*Game, error) {
	setup, err := s.setup()
	if err != nil {
		return nil, err
	}
	g, err := New(setup)
	if err != nil {
		return nil, err
	}
	for _, name := range s.Moves {
		if err := g.PlayNamed(name); err != nil {
			return nil, err
		}
	}
	return g, nil
}

func (s Spec) setup() (out Setup, err error) {
	if out.Size, err = ParseSize(s.Size); err != nil {
		return out, err
	}
	if out.Start, err = ParseStart(cmp.Or(s.Start, American.String())); err != nil {
		return out, err
	}
	if out.Turn, err = ParseColour(cmp.Or(s.Turn, Blue.String())); err != nil {
		return out, err
	}
	if out.Drawn, err = parseAll("game.at-drawn-line", s.Drawn, out.Size.ParseLine); err != nil {
		return out, err
	}
	if out.Blue, err = parseAll(atBox[Blue], s.Blue, out.Size.ParseBox); err != nil {
		return out, err
	}
	out.Red, err = parseAll(atBox[Red], s.Red, out.Size.ParseBox)
	return out, err
}

func parseAll[T any](at string, names []string, parse func(string) (T, error)) (items []T, err error) {
	for _, name := range names {
		item, err := parse(name)
		if err != nil {
			return nil, message.New(at, "name", message.Word(name), "cause", err)
		}
		items = append(items, item)
	}
	return items, nil
}

// Spec writes the game in words, leaving out what is the default.
func (g *Game) Spec() Spec {
	size, setup := g.Size(), g.setup
	s := Spec{
		Size:  size.String(),
		Drawn: size.LineNames(setup.Drawn),
		Blue:  size.BoxNames(setup.Blue),
		Red:   size.BoxNames(setup.Red),
		Moves: size.LineNames(g.Lines()),
	}
	if setup.Start != American {
		s.Start = setup.Start.String()
	}
	if setup.Turn != Blue {
		s.Turn = setup.Turn.String()
	}
	return s
}
