package game

import (
	"cmp"

	"github.com/dotsboxes/dotsboxes/internal/message"
)

// A Spec is a game in words, as protocols and stores carry it. Only Size is
// required: the start is then american, two play, and blue moves first.
type Spec struct {
	Size    string   `json:"size"` // columns by rows of boxes, such as 5x5; each from 1 to MaxSide
	Start   string   `json:"start,omitempty"`
	Players int      `json:"players,omitempty"` // 2, 3 or 4: in turn blue, red, green and orange
	Drawn   []string `json:"drawn,omitempty"`   // further lines that stand before the first move; a repeated one counts once
	Blue    []string `json:"blue,omitempty"`    // the boxes, finished by those lines, that blue owns
	Red     []string `json:"red,omitempty"`     // and those that red owns
	Green   []string `json:"green,omitempty"`
	Orange  []string `json:"orange,omitempty"`
	Turn    string   `json:"turn,omitempty"` // who moves first
	Moves   []string `json:"moves"`          // the lines played, in order
}

// Game checks every word of the spec and plays its moves.
func (s Spec) Game() (*Game, error) {
	size, err := ParseSize(s.Size)
	if err != nil {
		return nil, err
	}
	players, err := checkPlayers(s.Players)
	if err != nil {
		return nil, err
	}
	start, errStart := ParseStart(cmp.Or(s.Start, American.String()))
	turn, errTurn := ParseColourAmong(players, cmp.Or(s.Turn, Blue.String()))
	drawn, errDrawn := parseAll("game.at-drawn-line", s.Drawn, size.ParseLine)
	blue, errBlue := parseAll(atBox[Blue], s.Blue, size.ParseBox)
	red, errRed := parseAll(atBox[Red], s.Red, size.ParseBox)
	green, errGreen := parseAll(atBox[Green], s.Green, size.ParseBox)
	orange, errOrange := parseAll(atBox[Orange], s.Orange, size.ParseBox)
	if err := cmp.Or(errStart, errTurn, errDrawn, errBlue, errRed, errGreen, errOrange); err != nil {
		return nil, err
	}
	g, err := New(Setup{size, start, drawn, blue, red, green, orange, turn, players})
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

// GameForTwo is Game, and refuses as CheckTwo does.
func (s Spec) GameForTwo() (*Game, error) {
	g, err := s.Game()
	if err != nil {
		return nil, err
	}
	return g, g.CheckTwo()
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
	if g.Players() > 2 {
		s.Players, s.Green, s.Orange = g.Players(), size.BoxNames(setup.Green), size.BoxNames(setup.Orange)
	}
	if setup.Start != American {
		s.Start = setup.Start.String()
	}
	if setup.Turn != Blue {
		s.Turn = setup.Turn.String()
	}
	return s
}
