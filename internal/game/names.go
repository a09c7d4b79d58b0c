package game

import (
	"strconv"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/message"
)

// LineName names a line by its midpoint: a letter from the left and a number
// from the bottom, as in "f3".
func (s Size) LineName(l Line) string { return cellName(s.LineXY(l)) }

// BoxName names a box by its centre, as in "b2".
func (s Size) BoxName(b Box) string { return cellName(s.BoxXY(b)) }

// LineNames names each of the lines. The result is never nil.
func (s Size) LineNames(lines []Line) []string { return namesOf(lines, s.LineName) }

// BoxNames names each of the boxes. The result is never nil.
func (s Size) BoxNames(boxes []Box) []string { return namesOf(boxes, s.BoxName) }

// ParseLine reads a line's name, in either case. The error gives the cause
// alone, for the caller to say where it stood.
func (s Size) ParseLine(name string) (Line, error) {
	x, y, err := s.parseCell(name)
	if err != nil {
		return 0, err
	}
	switch l, ok := s.LineAt(x, y); {
	case ok:
		return l, nil
	case x%2 == 0:
		return 0, message.New("game.dot-not-line")
	}
	return 0, message.New("game.box-not-line")
}

// ParseBox reads a box's name, as ParseLine reads a line's.
func (s Size) ParseBox(name string) (Box, error) {
	x, y, err := s.parseCell(name)
	if err != nil {
		return Outside, err
	}
	switch x%2 + y%2 {
	case 0:
		return Outside, message.New("game.dot-not-box")
	case 1:
		return Outside, message.New("game.line-not-box")
	}
	return s.BoxAt(x, y), nil
}

func (s Size) parseCell(name string) (x, y int, err error) {
	name = strings.ToLower(name)
	row, ok := ParseCount(name[min(1, len(name)):])
	if !ok || name[0] < 'a' || name[0] > 'z' {
		return 0, 0, message.New("game.not-a-name")
	}
	x, y = int(name[0]-'a'), row-1
	if !s.holds(x, y) {
		return 0, 0, message.New("game.off-board", "size", s, "last", cellName(2*s.Cols, 2*s.Rows))
	}
	return x, y, nil
}

func cellName(x, y int) string { return cellNames[x][y] }

// cellNames are made once, as a server names all of a game's lines at each of its moves.
var cellNames = func() (names [2*MaxSide + 1][2*MaxSide + 1]string) {
	for x := range names {
		for y := range names[x] {
			names[x][y] = string(rune('a'+x)) + strconv.Itoa(y+1)
		}
	}
	return names
}()

func namesOf[T any](items []T, name func(T) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return names
}
