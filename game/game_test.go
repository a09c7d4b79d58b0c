package game_test

import (
	"fmt"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/dotsboxes/dotsboxes/game"
)

// describe is all that can be asked of a game.
func describe(g game.Game) string {
	cols, rows := g.Size()
	return fmt.Sprintf("%dx%d %v moves %v free %v drawn %v turn %q over %t winner %q green %d b2 %q",
		cols, rows, g.Setup(), g.Moves(), g.Free(), g.Drawn(), g.Turn(), g.Over(), g.Winner(), g.Score(game.Green), g.Owner("b2"))
}

func TestNoCallerCanChangeAGame(t *testing.T) {
	setup := game.Setup{
		Size: "2x1", Start: "icelandic", Players: 3, Drawn: []string{"c2", "B3"}, Owners: map[string]game.Colour{"b2": game.Green}, Turn: game.Red,
	}
	start, err := setup.Game()
	if err != nil {
		t.Fatal(err)
	}
	g, _ := start.Play("e2")
	for _, s := range []game.Setup{setup, g.Setup()} {
		clear(s.Drawn)
		clear(s.Owners)
	}
	clear(g.Moves())
	clear(g.Free())
	clear(g.Drawn())
	const want = `2x1 {2x1 icelandic 3 [c2 b3] map[b2:green] red} moves [e2] free [d3] drawn [b1 d1 a2 c2 e2 b3] turn "green" over false winner "" green 1 b2 "green"`
	if got := describe(g); got != want {
		t.Errorf("got %s", got)
	}
	if back, err := g.At(0); err != nil || describe(back) != describe(start) {
		t.Errorf("got %s, %v", describe(back), err)
	}
}

func TestGamesThatShareAPastPlayOnApart(t *testing.T) {
	g, _ := game.New("3x3", "b1", "d1", "f1") // which leaves room in a slice that doubles
	free := g.Free()
	next := make([]game.Game, len(free))
	var all sync.WaitGroup
	for i, line := range free {
		all.Go(func() { next[i], _ = g.Play(line) })
	}
	all.Wait()
	for i, line := range free {
		if got := strings.Join(next[i].Moves(), " "); got != "b1 d1 f1 "+line || len(g.Moves()) != 3 {
			t.Errorf("after %s: got %s", line, got)
		}
	}
}

func TestTheEnd(t *testing.T) {
	for last, want := range map[string]game.Colour{"c2 d1 b3 d3 e2": game.Nobody, "b3 d1 d3 e2 c2": game.Blue} {
		g, err := game.New("2x1", strings.Fields("b1 a2 "+last)...)
		if err != nil || !g.Over() || g.Turn() != game.Nobody || g.Winner() != want {
			t.Errorf("%s: got %s, %v", last, describe(g), err)
		}
	}
}

func TestTheZeroGame(t *testing.T) {
	var g game.Game
	_, errPlay := g.Play()
	_, errAt := g.At(0)
	const want = `0x0 {  0 [] map[] } moves [] free [] drawn [] turn "" over true winner "" green 0 b2 ""`
	if got := describe(g); got != want || errPlay == nil || errAt == nil {
		t.Errorf("got %s, %v, %v", got, errPlay, errAt)
	}
}

func TestBadInputIsRefused(t *testing.T) {
	g, _ := game.New("2x1", "b1")
	refusal := func(_ game.Game, err error) error { return err }
	for want, err := range map[string]error{
		`size ""`:                     refusal(game.New("")),
		"boards go from 1x1 to 12x12": refusal(game.New("13x1")),
		"that is a box, not a line":   refusal(game.New("2x1", "b2")),
		"a name is a letter":          refusal(g.Play("")),
		"off the 2x1 board":           refusal(g.Play("z99")),
		"move -1: choose from 0 to 1": refusal(g.At(-1)),
		"move 2: choose from 0 to 1":  refusal(g.At(2)),
		"players -1":                  refusal(game.Setup{Size: "2x1", Players: -1}.Game()),
		"players 5":                   refusal(game.Setup{Size: "2x1", Players: 5}.Game()),
		`start "dutch"`:               refusal(game.Setup{Size: "2x1", Start: "dutch"}.Game()),
		"choose blue or red":          refusal(game.Setup{Size: "2x1", Turn: game.Green}.Game()),
		`"pink", is no colour`:        refusal(game.Setup{Size: "2x1", Owners: map[string]game.Colour{"b2": "pink"}}.Game()),
		"are not all drawn":           refusal(game.Setup{Size: "2x1", Owners: map[string]game.Colour{"b2": game.Red}}.Game()),
	} {
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(reflect.TypeOf(err).Elem().PkgPath(), "internal") {
			t.Errorf("got %T %[1]v, want %s", err, want)
		}
	}
	for _, name := range []string{"", "b1", "z99", "\xff"} {
		if g.Owner(name) != game.Nobody || g.Score(game.Colour(name)) != 0 {
			t.Errorf("%q is a box or a colour", name)
		}
	}
}
