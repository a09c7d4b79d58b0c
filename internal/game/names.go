package game

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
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
	l, ok := s.LineAt(x, y)
	if !ok {
		return 0, fmt.Errorf("that is %s, not a line", cellKind(x, y))
	}
	return l, nil
}

// ParseBox reads a box's name, as ParseLine reads a line's.
func (s Size) ParseBox(name string) (Box, error) {
	x, y, err := s.parseCell(name)
	if err != nil {
		return Outside, err
	}
	b := s.BoxAt(x, y)
	if b == Outside {
		return b, fmt.Errorf("that is %s, not a box", cellKind(x, y))
	}
	return b, nil
}

func (s Size) parseCell(name string) (x, y int, err error) {
	name = strings.ToLower(name)
	row, ok := parseCount(name[min(1, len(name)):])
	if !ok || name[0] < 'a' || name[0] > 'z' {
		return 0, 0, errors.New("a name is a letter and a number, such as b1")
	}
	x, y = int(name[0]-'a'), row-1
	if !s.holds(x, y) {
		return 0, 0, fmt.Errorf("off the %s board, which goes from a1 to %s", s, cellName(2*s.Cols, 2*s.Rows))
	}
	return x, y, nil
}

func cellName(x, y int) string { return string(rune('a'+x)) + strconv.Itoa(y+1) }

func cellKind(x, y int) string { return [...]string{"a dot", "a line", "a box"}[x%2+y%2] }

func namesOf[T any](items []T, name func(T) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return names
}

// clip shortens a user's word so that an error can repeat it.
func clip(word string) string {
	const most = 24
	count := 0
	for i := range word {
		if count++; count > most {
			return word[:i] + "…"
		}
	}
	return word
}

// shown is a user's word as an error repeats it: bare if plain, else quoted.
func shown(word string) string {
	word = clip(word)
	if quoted := strconv.Quote(word); word == "" || quoted[1:len(quoted)-1] != word {
		return quoted
	}
	return word
}
