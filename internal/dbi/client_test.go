package dbi

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
)

// scripted connects to an engine that says hello to dbi, and hands each go to answer.
func scripted(t *testing.T, hello string, answer func(position []string, goCommand string) string) *Client {
	commands, to := io.Pipe()
	from, replies := io.Pipe()
	go func() {
		var position []string
		for in := bufio.NewScanner(commands); in.Scan(); {
			switch words := strings.Fields(in.Text()); words[0] {
			case "dbi":
				fmt.Fprintln(replies, hello)
			case "isready":
				fmt.Fprintln(replies, "readyok")
			case "position":
				position = words[1:]
			case "go":
				fmt.Fprintln(replies, answer(position, in.Text()))
			}
		}
	}()
	c := newClient(to, from, func() string { return fmt.Sprint(from.Close()) })
	t.Cleanup(c.Close)
	if err := c.Greet(t.Context(), time.Minute); err != nil {
		t.Fatal(err)
	}
	return c
}

func TestPlainPositions(t *testing.T) {
	for full, want := range map[string]string{
		"2x1 moves b1":                   "2x1 moves b1",
		"2x1 start icelandic moves c2":   "2x1 moves b1 d1 a2 c2",
		"2x1 start swedish drawn b1":     "2x1 moves b1 d1 a2 e2 b3 d3",
		"2x1 drawn d3 turn red moves b1": "2x1 moves d3 b1",

		"2x1 start icelandic drawn c2 b3 red b2 turn red moves d3": "2x1 drawn b1 d1 a2 c2 b3 red b2 turn red moves d3",
	} {
		g, err := parsePosition(strings.Fields(full))
		if err != nil || plainPositionCommand(g) != "position "+want {
			t.Errorf("%s: got %q, %v", full, plainPositionCommand(g), err)
		}
	}
}

func TestAPlainPositionLeavesTheSameLinesAndLead(t *testing.T) {
	for seed := range uint64(300) {
		rng := gametest.Rand(seed)
		size := game.Size{Cols: 1 + rng.IntN(4), Rows: 1 + rng.IntN(4)}
		setup := game.Setup{Size: size, Start: game.Start(rng.IntN(3)), Turn: game.Colour(rng.IntN(2))}
		for range rng.IntN(size.Lines()) {
			setup.Drawn = append(setup.Drawn, game.Line(rng.IntN(size.Lines())))
		}
		g, _ := game.New(setup)
		for b := range game.Box(size.Boxes()) {
			if g.Position().FreeSides(b) == 0 && rng.IntN(2) == 0 {
				setup.Red = append(setup.Red, b)
			}
		}
		for g, _ = game.New(setup); !g.Position().Over(); {
			told, err := parsePosition(strings.Fields(plainPositionCommand(g))[1:])
			free := g.Position().FreeLines()
			if err != nil || !slices.Equal(told.Position().FreeLines(), free) || told.Position().Lead() != g.Position().Lead() {
				t.Fatalf("%s is told as %s: %v", positionCommand(g), plainPositionCommand(g), err)
			}
			_ = g.Play(free[rng.IntN(len(free))])
		}
	}
}

func TestOnlyAnEngineThatReadsTheStartPassesItsTest(t *testing.T) {
	rng := gametest.Rand(1)
	ignoreStart := func(words []string) []string { return slices.Delete(words, 1, 3) }
	for name, c := range map[string]struct {
		read   func([]string) []string
		greedy bool
		passes bool
	}{
		"reads it":           {slices.Clone[[]string], false, true},
		"ignores it":         {ignoreStart, false, false},
		"ignores it, greedy": {ignoreStart, true, false},
		"refuses it":         {func([]string) []string { return nil }, false, false},
	} {
		for _, size := range []game.Size{{Cols: 2, Rows: 1}, {Cols: 1, Rows: 4}, {Cols: 3, Rows: 3}, {Cols: 12, Rows: 12}} {
			for _, start := range []game.Start{game.Icelandic, game.Swedish} {
				engine := scripted(t, "dbiok", func(position []string, _ string) string {
					g, err := parsePosition(c.read(position))
					if err != nil {
						return "error no"
					}
					lines := g.Position().FreeLines()
					if captures := g.Position().CapturingLines(); c.greedy && len(captures) > 0 {
						lines = captures
					}
					return "bestmove " + size.LineName(lines[rng.IntN(len(lines))])
				})
				if got := engine.TestStart(t.Context(), game.Setup{Size: size, Start: start}, time.Minute, 0, time.Minute); got != c.passes {
					t.Errorf("an engine that %s, on %s %s: got %v", name, size, start, got)
				}
			}
		}
	}
}

func TestOnlyAnEngineThatAsksIsToldTheClock(t *testing.T) {
	g, _ := game.New(game.Setup{Size: game.Classic()})
	for hello, want := range map[string]string{
		"id name clock\ndbiok":              "go movetime 3000",
		"id name a\nOption  CLOCK\r\ndbiok": "go time 44380 otime 5000 inc 1000",
	} {
		heard := make(chan string, 1)
		engine := scripted(t, hello, func(_ []string, command string) string {
			heard <- command
			return "bestmove b1"
		})
		_, err := engine.ChooseOnClock(t.Context(), g, Clock{44380 * time.Millisecond, 5 * time.Second, time.Second})
		if got := <-heard; err != nil || got != want {
			t.Errorf("after %q: got %q, %v", hello, got, err)
		}
	}
}

func TestAnEngineThatAnswersWithoutReadingIsLate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, to := io.Pipe()
		c := newClient(to, strings.NewReader("readyok\n"), func() string { return "" })
		defer c.Close()
		if fault, ok := errors.AsType[*Fault](c.Ready(t.Context(), time.Second)); !ok || fault.Kind != Late {
			t.Errorf("got %v", fault)
		}
	})
}
