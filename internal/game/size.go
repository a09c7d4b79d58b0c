// Package game holds the rules of Dots and Boxes: the board's geometry, the
// names of lines and boxes, positions, and games as lists of lines.
package game

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/message"
)

// The largest board, and how many boxes and lines it has.
const (
	MaxSide  = 12
	MaxBoxes = MaxSide * MaxSide
	MaxLines = 2 * MaxSide * (MaxSide + 1)
)

// A Size is a board's width and height in boxes, and with that its geometry.
//
// Dots, lines and boxes are the cells of one lattice, counted row by row from
// the bottom left. Its width is odd, so the lines are exactly the odd cells,
// and halving a cell's number gives its line. On 2x1:
//
//	y=2   +  5  +  6  +
//	y=1   2 [0] 3 [1] 4      [0] and [1] are boxes
//	y=0   +  0  +  1  +
type Size struct{ Cols, Rows int }

// Classic returns the board of the classic game: 5x5 boxes, 6 by 6 dots.
func Classic() Size { return Size{5, 5} }

// A Line is the number of a line on a board of some size.
type Line int

// A Box is the number of a box on a board of some size.
type Box int

// Outside stands where a border line has no box beside it.
const Outside Box = -1

// TimesSigns may stand between a size's two numbers: x, what other keyboards
// have in its place (the Cyrillic and Greek letters), and signs for multiplying.
const TimesSigns = "x\u0445\u03c7×✕✖⨯*"

// ParseSize reads a size such as "5x5".
func ParseSize(text string) (Size, error) {
	plain := strings.Map(func(r rune) rune {
		if strings.ContainsRune(TimesSigns, r) {
			return 'x'
		}
		return r
	}, strings.ToLower(text))
	left, right, _ := strings.Cut(plain, "x")
	cols, colsOK := ParseCount(left)
	rows, rowsOK := ParseCount(right)
	if !colsOK || !rowsOK {
		return Size{}, message.New("game.not-a-size", "text", message.Quote(text))
	}
	s := Size{cols, rows}
	return s, s.check()
}

// ParseCount reads digits alone: no sign and no spaces.
func ParseCount(digits string) (int, bool) {
	n, err := strconv.ParseUint(digits, 10, 31)
	return int(n), err == nil
}

func (s Size) check() error {
	if s.Cols < 1 || s.Rows < 1 || s.Cols > MaxSide || s.Rows > MaxSide {
		return message.New("game.size-range", "size", s, "largest", Size{MaxSide, MaxSide})
	}
	return nil
}

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Cols, s.Rows) }

// Boxes returns how many boxes the board has.
func (s Size) Boxes() int { return s.Cols * s.Rows }

// Lines returns how many lines the board has.
func (s Size) Lines() int { return 2*s.Boxes() + s.Cols + s.Rows }

func (s Size) width() int { return 2*s.Cols + 1 }

func (s Size) holds(x, y int) bool { return x >= 0 && y >= 0 && x <= 2*s.Cols && y <= 2*s.Rows }

// LineXY returns a line's midpoint on the lattice. It is horizontal if y is even.
func (s Size) LineXY(l Line) (x, y int) {
	cell := 2*int(l) + 1
	return cell % s.width(), cell / s.width()
}

// BoxXY returns a box's centre on the lattice.
func (s Size) BoxXY(b Box) (x, y int) { return 2*(int(b)%s.Cols) + 1, 2*(int(b)/s.Cols) + 1 }

// LineAt returns the line with the given midpoint, if there is one.
func (s Size) LineAt(x, y int) (Line, bool) {
	return Line((y*s.width() + x) / 2), s.holds(x, y) && (x+y)%2 == 1
}

// BoxAt returns the box with the given centre, or Outside.
func (s Size) BoxAt(x, y int) Box {
	if !s.holds(x, y) || x%2 == 0 || y%2 == 0 {
		return Outside
	}
	return Box(y/2*s.Cols + x/2)
}

// Sides returns the lines below, left of, right of and above a box.
func (s Size) Sides(b Box) [4]Line {
	x, y := s.BoxXY(b)
	w := s.width()
	cell := y*w + x
	return [4]Line{Line((cell - w) / 2), Line((cell - 1) / 2), Line((cell + 1) / 2), Line((cell + w) / 2)}
}

// Beside returns the two boxes that a line separates. One may be Outside.
func (s Size) Beside(l Line) [2]Box {
	// Each row of boxes has the lines below them, and then those between them.
	row, col := int(l)/s.width(), int(l)%s.width()
	if col < s.Cols {
		above := row*s.Cols + col
		return [2]Box{boxIf(row > 0, above-s.Cols), boxIf(row < s.Rows, above)}
	}
	col -= s.Cols
	right := row*s.Cols + col
	return [2]Box{boxIf(col > 0, right-1), boxIf(col < s.Cols, right)}
}

func boxIf(inside bool, b int) Box {
	if inside {
		return Box(b)
	}
	return Outside
}

// Across returns the box on the other side of a line from b.
func (s Size) Across(l Line, b Box) Box {
	pair := s.Beside(l)
	return pair[0] + pair[1] - b
}
