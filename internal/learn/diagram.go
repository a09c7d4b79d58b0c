package learn

import (
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// A Diagram draws a position with Blue to move:
//
//	+---+---+ ? +     B and R are boxes that Blue and Red own.
//	| R |       :     : and ... are the line that Red has just drawn.
//	+---+   +---+     ? is a free line that the text points at.
type Diagram string

// read returns the diagram's game and its marked lines.
func (d Diagram) read() (g *game.Game, marked []game.Line, err error) {
	rows := strings.Split(strings.TrimSpace(strings.ReplaceAll(string(d), "\t", "")), "\n")
	size := game.Size{Cols: len(rows[0]) / 4, Rows: len(rows) / 2}
	setup, last := game.Setup{Size: size}, game.Line(-1)
	for i, row := range rows {
		for x, y := 0, len(rows)-1-i; 2*x < len(row); x++ {
			line, _ := size.LineAt(x, y)
			switch row[2*x] {
			case '-', '|':
				setup.Drawn = append(setup.Drawn, line)
			case '.', ':':
				last, setup.Turn = line, game.Red
			case '?':
				marked = append(marked, line)
			case 'B':
				setup.Blue = append(setup.Blue, size.BoxAt(x, y))
			case 'R':
				setup.Red = append(setup.Red, size.BoxAt(x, y))
			}
		}
	}
	if g, err = game.New(setup); err == nil && last >= 0 {
		err = g.Play(last)
	}
	return g, marked, err
}
