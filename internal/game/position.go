package game

import "fmt"

// A Position is the board at one moment. It is a value: copies are
// independent, and equal positions compare equal.
type Position struct {
	size      Size
	drawn     [(MaxLines + 63) / 64]uint64
	freeSides [MaxBoxes]uint8
	owner     [MaxBoxes]Colour
	score     [MaxPlayers]int32
	linesLeft int
	boxesLeft int
	turn      Colour
	last      Colour // after whose turn comes Blue's
}

// Empty returns a board for two, with no line drawn and Blue to move.
func Empty(s Size) Position {
	p := Position{size: s, linesLeft: s.Lines(), boxesLeft: s.Boxes(), last: Red}
	for b := range s.Boxes() {
		p.freeSides[b], p.owner[b] = 4, Nobody
	}
	return p
}

// Size returns the board's size.
func (p *Position) Size() Size { return p.size }

// Players returns how many play.
func (p *Position) Players() int { return int(p.last) + 1 }

// Turn returns the player to move. After the last line it is the one who drew it.
func (p *Position) Turn() Colour { return p.turn }

// Over reports whether every line is drawn.
func (p *Position) Over() bool { return p.linesLeft == 0 }

// LinesLeft returns how many lines are free.
func (p *Position) LinesLeft() int { return p.linesLeft }

// BoxesLeft returns how many boxes are unfinished.
func (p *Position) BoxesLeft() int { return p.boxesLeft }

// Score returns how many boxes a player owns.
func (p *Position) Score(c Colour) int { return int(p.score[c]) }

// Lead returns the margin so far of the player to move, in a game for two.
func (p *Position) Lead() int { return int(p.score[p.turn] - p.score[p.turn.Other()]) }

// Leader returns the player with most boxes, or Nobody if first place is shared.
func (p *Position) Leader() Colour {
	leader, most := Blue, p.score[Blue]
	for c := Red; c <= p.last; c++ {
		switch score := p.score[c]; {
		case score > most:
			leader, most = c, score
		case score == most:
			leader = Nobody
		}
	}
	return leader
}

// Drawn reports whether a line is on the board.
func (p *Position) Drawn(l Line) bool { return p.drawn[l/64]>>(l%64)&1 == 1 }

// Owner returns who owns a box.
func (p *Position) Owner(b Box) Colour { return p.owner[b] }

// FreeSides returns how many of a box's sides are not drawn. Outside can never
// be taken, so it always has four.
func (p *Position) FreeSides(b Box) int {
	if b == Outside {
		return 4
	}
	return int(p.freeSides[b])
}

// FreeLines lists the lines that are not drawn, in order.
func (p *Position) FreeLines() []Line {
	lines := make([]Line, 0, p.linesLeft)
	for l := range Line(p.size.Lines()) {
		if !p.Drawn(l) {
			lines = append(lines, l)
		}
	}
	return lines
}

// DrawnLines lists the lines on the board, in order.
func (p *Position) DrawnLines() (lines []Line) {
	for l := range Line(p.size.Lines()) {
		if p.Drawn(l) {
			lines = append(lines, l)
		}
	}
	return lines
}

// Play draws a free line for the player to move and returns how many boxes it
// wins. Winning none ends the turn. It panics if the line is not free: lines
// from outside the program go through Game.Play.
func (p *Position) Play(l Line) (won int) {
	won = p.draw(l, p.turn)
	switch {
	case won > 0:
		p.score[p.turn] += int32(won)
	case p.turn == p.last:
		p.turn = Blue
	default:
		p.turn++
	}
	return won
}

// After returns the position after a free line, and leaves p as it is.
func (p *Position) After(l Line) *Position {
	next := *p
	next.Play(l)
	return &next
}

// draw puts a line on the board and gives the boxes that it finishes to owner.
func (p *Position) draw(l Line, owner Colour) (finished int) {
	if int(l) >= p.size.Lines() || p.Drawn(l) {
		panic(fmt.Sprintf("game: line %d is not free on %s", l, p.size))
	}
	p.drawn[l/64] |= 1 << (l % 64)
	p.linesLeft--
	for _, b := range p.size.Beside(l) {
		if b == Outside {
			continue
		}
		if p.freeSides[b]--; p.freeSides[b] == 0 {
			p.owner[b] = owner
			finished++
		}
	}
	p.boxesLeft -= finished
	return finished
}
