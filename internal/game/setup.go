package game

import (
	"errors"
	"fmt"
	"strings"
)

// A Start is a set of border lines that are drawn before the first move.
type Start uint8

// The three starts.
const (
	American  Start = iota // an empty board
	Icelandic              // the left and bottom borders drawn
	Swedish                // the whole border drawn
)

// ParseStart reads a start's name, in either case.
func ParseStart(name string) (Start, error) {
	for _, s := range []Start{American, Icelandic, Swedish} {
		if strings.EqualFold(name, s.String()) {
			return s, nil
		}
	}
	return American, fmt.Errorf("start %q: choose american, icelandic or swedish", clip(name))
}

func (s Start) String() string { return [...]string{"american", "icelandic", "swedish"}[s] }

func (s Start) draws(size Size, l Line) bool {
	pair := size.Beside(l)
	return s != American && pair[0] == Outside || s == Swedish && pair[1] == Outside
}

// Check refuses a start that leaves nothing to play on a board. It is for new
// games alone: a stored game with such a start must still open.
func (s Start) Check(size Size) error {
	for l := range Line(size.Lines()) {
		if !s.draws(size, l) {
			return nil
		}
	}
	return fmt.Errorf("the %s start leaves no line to draw on %s: choose another start or a larger board", s, size)
}

// A Setup is all that stands before a game's first move. A box that it
// finishes belongs to nobody unless Blue or Red lists it.
type Setup struct {
	Size      Size
	Start     Start
	Drawn     []Line // may repeat lines of the start
	Blue, Red []Box
	Turn      Colour
}

// Position returns the position that the set-up describes.
func (s Setup) Position() (Position, error) {
	if err := s.Size.check(); err != nil {
		return Position{}, err
	}
	if s.Turn != Blue && s.Turn != Red {
		return Position{}, errors.New("turn: blue or red must move first")
	}
	p := Empty(s.Size)
	p.turn = s.Turn
	for l := range Line(s.Size.Lines()) {
		if s.Start.draws(s.Size, l) {
			p.draw(l, Nobody)
		}
	}
	for _, l := range s.Drawn {
		if l < 0 || int(l) >= s.Size.Lines() {
			return Position{}, fmt.Errorf("drawn: %s has no line number %d", s.Size, l)
		}
		if !p.Drawn(l) {
			p.draw(l, Nobody)
		}
	}
	if err := errors.Join(p.give(s.Blue, Blue), p.give(s.Red, Red)); err != nil {
		return Position{}, err
	}
	return p, nil
}

func (p *Position) give(boxes []Box, c Colour) error {
	for _, b := range boxes {
		switch {
		case b < 0 || int(b) >= p.size.Boxes():
			return fmt.Errorf("%s: %s has no box number %d", c, p.size, b)
		case p.FreeSides(b) > 0:
			return fmt.Errorf("%s box %s: its four sides are not all drawn", c, p.size.BoxName(b))
		case p.owner[b] != Nobody:
			return fmt.Errorf("%s box %s: already given to %s", c, p.size.BoxName(b), p.owner[b])
		}
		p.owner[b] = c
		p.score[c]++
	}
	return nil
}
