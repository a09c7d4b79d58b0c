package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
)

func writePositions(t *testing.T, flags string) string {
	t.Helper()
	var out, errs bytes.Buffer
	if status := run(strings.Fields("positions "+flags), &console{out: &out, err: &errs}); status != 0 {
		t.Fatalf("%s: status %d, %s", flags, status, &errs)
	}
	return out.String()
}

// checkRow holds all that a row says against the rules and the brute force, and returns its position.
func checkRow(t *testing.T, text string) *game.Position {
	t.Helper()
	var row struct {
		Size, Start, Turn string
		Moves, Drawn      []string
		Score, Lines      map[string]int
		Value             int
	}
	if err := json.Unmarshal([]byte(text), &row); err != nil || !strings.HasSuffix(text, "\n") || strings.Contains(text, "null") {
		t.Fatalf("%q: %v", text, err)
	}
	g, err := game.Spec{Size: row.Size, Start: row.Start, Moves: row.Moves}.Game()
	if err != nil {
		t.Fatal(err)
	}
	p := g.Position()
	scores, lines, drawn := gametest.Scores(p), map[string]int{}, []string{}
	for l := range game.Line(p.Size().Lines()) {
		if name := p.Size().LineName(l); p.Drawn(l) {
			drawn = append(drawn, name)
		} else {
			lines[name] = scores[l]
		}
	}
	if !maps.Equal(row.Lines, lines) || row.Value != gametest.Best(scores) || !slices.Equal(row.Drawn, drawn) || row.Turn != p.Turn().String() ||
		!maps.Equal(row.Score, map[string]int{"blue": p.Score(game.Blue), "red": p.Score(game.Red)}) {
		t.Fatalf("%s: want %v", text, lines)
	}
	return p
}

func TestPositionsAreRightAndTheSameOnAnyThreads(t *testing.T) {
	for _, flags := range []string{
		"--play random --size 6x5", "--play beginner --size 3x4 --start icelandic", "--play easy --size 2x2", "--size 4x4 --start swedish", "--play expert --size 3x2",
	} {
		flags += " --free 10-12 --count 12 --hash 1 --seed "
		text, seen, free := writePositions(t, flags+"7 --threads 1"), map[string]bool{}, map[int]bool{}
		for row := range strings.Lines(text) {
			p := checkRow(t, row)
			seen[strings.Join(p.Size().LineNames(p.FreeLines()), " ")], free[p.LinesLeft()] = true, true
		}
		if strings.Count(text, "\n") != 12 || len(seen) != 12 || !slices.Equal(slices.Sorted(maps.Keys(free)), []int{10, 11, 12}) {
			t.Errorf("%s: %d different rows, with free lines %v", flags, len(seen), free)
		}
		if again := writePositions(t, flags+"7 --threads 3 --count 14"); !strings.HasPrefix(again, text) {
			t.Errorf("%s: three threads wrote other rows than one", flags)
		}
		if other := writePositions(t, flags+"8 --count 2"); strings.HasPrefix(text, other) {
			t.Errorf("%s: another seed wrote the same rows", flags)
		}
	}
}

type writerFunc func(row []byte) error

func (f writerFunc) Write(row []byte) (int, error) { return len(row), f(row) }

func TestPositionsStopAfterAWholeRow(t *testing.T) {
	for _, want := range []error{context.Canceled, io.ErrClosedPipe} {
		ctx, cancel := context.WithCancel(t.Context())
		cmd := positionsCmd{Size: "5x5", Count: 1e9, Free: freeRange{10, 12}, Play: "random", Seed: new(uint64(1)), searchFlags: searchFlags{2, 1}}
		rows := 0
		err := cmd.Run(ctx, &console{err: io.Discard, out: writerFunc(func(row []byte) error {
			checkRow(t, string(row))
			if rows++; rows < 3 {
				return nil
			}
			if errors.Is(want, io.ErrClosedPipe) {
				return want
			}
			cancel()
			return nil
		})})
		if cancel(); !errors.Is(err, want) {
			t.Errorf("got %v after %d rows, want %v", err, rows, want)
		}
	}
}
