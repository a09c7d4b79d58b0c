package game

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/message"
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
	return American, message.New("game.unknown-start", "text", message.Quote(name))
}

func (s Start) String() string { return [...]string{"american", "icelandic", "swedish"}[s] }

func (s Start) draws(size Size, l Line) bool {
	pair := size.Beside(l)
	return s != American && pair[0] == Outside || s == Swedish && pair[1] == Outside
}

// Check refuses the one start that leaves nothing to play. It is for new games
// alone: a stored game with such a start must still open.
func (s Start) Check(size Size) error {
	if s == Swedish && size.Boxes() == 1 {
		return message.New("game.no-line-left", "size", size)
	}
	return nil
}

// A Setup is all that stands before a game's first move. A box that it
// finishes belongs to nobody unless a colour lists it.
type Setup struct {
	Size                     Size
	Start                    Start
	Drawn                    []Line // may repeat lines of the start
	Blue, Red, Green, Orange []Box
	Turn                     Colour
	Players                  int // 2, 3 or 4; 0 stands for 2
}

// New starts a game from a set-up. Of a line that Drawn repeats it keeps the
// first, so that the list is never longer than the board has lines.
func New(s Setup) (*Game, error) {
	if err := s.Size.check(); err != nil {
		return nil, err
	}
	players, err := checkPlayers(s.Players)
	if err != nil {
		return nil, err
	}
	p := Empty(s.Size)
	if p.turn, p.last = s.Turn, Colour(players-1); p.turn > p.last {
		return nil, errors.New("turn: one of the players must move first")
	}
	listed := s.Drawn
	s.Drawn = nil
	for _, l := range listed {
		if l < 0 || int(l) >= s.Size.Lines() {
			return nil, fmt.Errorf("drawn: %s has no line number %d", s.Size, l)
		}
		if !p.Drawn(l) {
			p.draw(l, Nobody)
			s.Drawn = append(s.Drawn, l)
		}
	}
	for l := range Line(s.Size.Lines()) {
		if s.Start.draws(s.Size, l) && !p.Drawn(l) {
			p.draw(l, Nobody)
		}
	}
	for c, boxes := range [...][]Box{s.Blue, s.Red, s.Green, s.Orange} {
		if fault := p.give(boxes, Colour(c)); err != nil && fault != nil {
			err = message.New("game.two-faults", "first", err, "second", fault)
		} else {
			err = cmp.Or(err, fault)
		}
	}
	if err != nil {
		return nil, err
	}
	return &Game{setup: s, first: p, now: p}, nil
}

// By colour, the messages that name a box before a fault in it, and the fault that it is given already.
var (
	atBox = [...]string{"game.at-blue-box", "game.at-red-box", "game.at-green-box", "game.at-orange-box"}
	given = [...]string{"game.box-is-blue", "game.box-is-red", "game.box-is-green", "game.box-is-orange"}
)

func (p *Position) give(boxes []Box, c Colour) error {
	for _, b := range boxes {
		fault := func(kind string) error {
			return message.New(atBox[c], "name", p.size.BoxName(b), "cause", message.New(kind))
		}
		switch {
		case b < 0 || int(b) >= p.size.Boxes():
			return fmt.Errorf("%s: %s has no box number %d", c, p.size, b)
		case p.FreeSides(b) > 0:
			return fault("game.box-unfinished")
		case c > p.last:
			return fault("game.colour-absent")
		case p.owner[b] != Nobody:
			return fault(given[p.owner[b]])
		}
		p.owner[b] = c
		p.score[c]++
	}
	return nil
}
