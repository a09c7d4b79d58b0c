package record

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// Diagram draws a position for two in text, with the score and who moves below it.
// Each free line has its label, of up to four characters. Dots are o, so that they
// are not read as signs.
func Diagram(p *game.Position, labels map[game.Line]string) string {
	const margin, step = 6, 4 // columns before the first dot, and between cells of the lattice
	size := p.Size()
	rows := make([][]byte, 2*size.Rows+2) // the letters, then the lattice from the bottom
	for i := range rows {
		rows[i] = bytes.Repeat([]byte{' '}, margin+step*(2*size.Cols+1))
	}
	put := func(x, y int, text string) { copy(rows[y+1][margin+step*x-len(text)/2:], text) }
	for y := range 2*size.Rows + 1 {
		copy(rows[y+1], fmt.Sprintf("%2d", y+1))
		for x := range 2*size.Cols + 1 {
			put(x, -1, string(rune('a'+x)))
			switch l, isLine := size.LineAt(x, y); {
			case !isLine && x%2 == 0:
				put(x, y, "o")
			case !isLine:
				put(x, y, [...]string{game.Blue: "B", game.Red: "R", game.Nobody: ""}[p.Owner(size.BoxAt(x, y))])
			case !p.Drawn(l):
				put(x, y, labels[l])
			case y%2 == 0:
				put(x, y, strings.Repeat("-", 2*step-1))
			default:
				put(x, y, "|")
			}
		}
	}
	var out strings.Builder
	for i := range rows {
		fmt.Fprintf(&out, "%s\n", bytes.TrimRight(rows[len(rows)-1-i], " "))
	}
	state := p.Turn().String() + " to move"
	if p.Over() {
		state = "game over"
	}
	fmt.Fprintf(&out, "\nBlue %d, red %d, %s.\n", p.Score(game.Blue), p.Score(game.Red), state)
	return out.String()
}
