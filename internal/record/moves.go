package record

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// This file collects a draft's moves, variations, comments and glyphs, as they are given.

// maxWritten bounds the moves in variations before their repeats are merged.
const maxWritten = 10 * wire.MaxTreeMoves

// glyphs are in the order of their numbers in PGN, from 1.
var glyphs = []wire.Glyph{wire.Good, wire.Bad, wire.Brilliant, wire.Blunder, wire.Interesting, wire.Dubious}

var (
	errEmptyVariation = message.New("record.variation.empty")
	errEarlyVariation = message.New("record.variation.early")
)

// A move is one line as the input gives it.
type move struct {
	line   string // its name in our notation
	dots   string // as it was written, if the input gave it by dots
	by     string // the colour stated for it, if any, in our terms
	number int    // the turn number before it, or 0
	bare   bool   // that number had no full stop, so it may be a slip of the keys
	newRow bool   // it is the first on its line of the text
	apart  bool   // the layout suggests that another game could begin with it
}

func (m move) written() string { return cmp.Or(message.Clip(m.dots), message.Word(m.line)) }

func (m move) parse(size game.Size) (game.Line, error) {
	l, err := size.ParseLine(m.line)
	if err != nil && m.dots != "" {
		err = message.New("record.dots.off-board", "size", size, "last", fmt.Sprintf("%c%d", 'a'+rune(size.Cols), size.Rows+1))
	}
	return l, err
}

func (m move) checkColour(turn game.Colour) error {
	if m.by == "" || m.by == turn.String() {
		return nil
	}
	return message.New([...]string{
		"record.move.first-players-turn", "record.move.second-players-turn", "record.move.third-players-turn", "record.move.fourth-players-turn",
	}[turn])
}

// A variation is one as the input gives it. Its fields are those of wire.Variation.
type variation struct {
	parent, after int
	moves         []move
}

// A place is the point after so many moves, in the game (0) or in the nth variation.
type place struct{ variation, moves int }

func inVariation(number int, cause *message.Message) *message.Message {
	if number == 0 {
		return cause
	}
	return message.New("record.variation.at", "number", number, "cause", cause)
}

// here is the place that reading has come to.
func (d *draft) here() place {
	if d.open == 0 {
		return place{0, len(d.moves)}
	}
	v := d.variations[d.open-1]
	return place{d.open, v.after + len(v.moves)}
}

// begun reports whether the game or a variation has begun.
func (d *draft) begun() bool { return len(d.moves) > 0 || len(d.variations) > 0 }

// hasMove reports whether the game or variation that is being read has a move yet.
func (d *draft) hasMove() bool {
	return d.open == 0 && len(d.moves) > 0 || d.open > 0 && len(d.variations[d.open-1].moves) > 0
}

// add puts a move at the end of the game, or of the variation that is open.
func (d *draft) add(m move) error {
	if d.open == 0 {
		if len(d.moves) == 0 && len(d.variations) > 0 {
			return errEarlyVariation
		}
		d.moves = append(d.moves, m)
		return nil
	}
	if d.written++; d.written > maxWritten {
		return errTooManyMoves
	}
	v := &d.variations[d.open-1]
	v.moves = append(v.moves, m)
	return nil
}

// openVariation begins one in place of the last move. In a game of no moves it needs none.
func (d *draft) openVariation() error {
	if d.open > 0 && !d.hasMove() {
		return errEarlyVariation
	}
	d.variations = append(d.variations, variation{parent: d.open, after: max(d.here().moves-1, 0)})
	d.open = len(d.variations)
	return nil
}

func (d *draft) closeVariation() error {
	switch {
	case d.open == 0:
		return message.New("record.variation.not-open")
	case !d.hasMove():
		return errEmptyVariation
	}
	d.open = d.variations[d.open-1].parent
	return nil
}

func (d *draft) checkClosed() error {
	if d.open == 0 {
		return nil
	}
	return message.New("record.variation.unclosed", "number", d.open, "move", d.variations[d.open-1].after+1)
}

func (d *draft) comment(at place, text string) {
	if text != "" {
		d.comments[at] = append(d.comments[at], text)
	}
}

func (d *draft) glyph(at place, glyph wire.Glyph) { d.glyphs[at] = append(d.glyphs[at], glyph) }

// cutGlyph splits text after the marks of praise or blame that it begins with.
func cutGlyph(text string) (glyph wire.Glyph, rest string) {
	rest = strings.TrimLeft(text, "!?")
	return wire.Glyph(text[:len(text)-len(rest)]), rest
}

// tree checks a record's variations, comments and glyphs.
func (r *Record) tree() (*tree, error) {
	d := newDraft()
	take := func(v wire.Variation, number int) (moves []move) {
		for n, text := range v.Comments {
			d.comments[place{number, n}] = []string{text}
		}
		for n, glyph := range v.Glyphs {
			d.glyph(place{number, n}, glyph)
		}
		for _, name := range v.Moves {
			moves = append(moves, move{line: name})
		}
		return moves
	}
	d.moves = take(wire.Variation{Moves: r.Game.Spec().Moves, Comments: r.Comments, Glyphs: r.Glyphs}, 0)
	for i, v := range r.Variations {
		if d.written += max(len(v.Moves), 1); d.written > maxWritten {
			return nil, errTooManyMoves
		}
		d.variations = append(d.variations, variation{v.Parent, v.After, take(v, i+1)})
	}
	return d.grow(r.Game)
}
