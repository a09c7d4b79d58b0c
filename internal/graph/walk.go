package graph

import "github.com/dotsboxes/dotsboxes/internal/game"

// A trail is an edge as it lies on the board: from one box by its first line to
// another by its last. The ground is game.Outside.
type trail struct {
	near, far   game.Box
	first, last game.Line
	boxes       uint8
	loop        bool // that stands free
}

// cut returns the line to open the edge by. Two boxes are cut in the middle.
func (e trail) cut(p *game.Position) game.Line {
	if e.boxes == 2 {
		return p.Exit(p.Size().Across(e.first, e.near), e.first)
	}
	return e.first
}

// A walker follows the edges of a position with nothing on offer.
type walker struct {
	p      *game.Position
	walks  uint16
	walked [game.MaxLines]uint16 // by which walk, counted from 1
}

// walkAll visits the joints' edges, then the free-standing chains, which start
// at the border, and then the loops.
func (w *walker) walkAll(visit func(trail)) {
	size := w.p.Size()
	for b := range game.Box(size.Boxes()) {
		if w.p.FreeSides(b) < 3 {
			continue
		}
		for _, l := range size.Sides(b) {
			if w.fresh(l) {
				visit(w.walk(b, l))
			}
		}
	}
	for l := range game.Line(size.Lines()) {
		if !w.fresh(l) {
			continue
		}
		if pair := size.Beside(l); pair[0] == game.Outside || pair[1] == game.Outside {
			visit(w.walk(game.Outside, l))
		}
	}
	for l := range game.Line(size.Lines()) {
		if w.fresh(l) {
			e := w.walk(size.Beside(l)[0], l)
			e.near, e.far, e.loop = game.Outside, game.Outside, true
			visit(e)
		}
	}
}

func (w *walker) fresh(l game.Line) bool { return !w.p.Drawn(l) && w.walked[l] == 0 }

// walk leaves a box by a line and follows the edge to its far end, or once
// round if it is a loop.
func (w *walker) walk(b game.Box, l game.Line) trail {
	e := trail{near: b, first: l}
	for w.walks++; w.walked[l] == 0; e.boxes++ {
		w.walked[l] = w.walks
		if b = w.p.Size().Across(l, b); w.p.FreeSides(b) != 2 {
			break
		}
		l = w.p.Exit(b, l)
	}
	e.far, e.last = b, l
	return e
}
