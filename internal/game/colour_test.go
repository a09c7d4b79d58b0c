package game_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// The oracle counts each box's sides afresh after every line.
func TestTurnsGoRoundAndTheMostBoxesWin(t *testing.T) {
	rng := rand.New(rand.NewPCG(18, 1))
	outcomes := map[game.Outcome]int{}
	for range 600 {
		size, players := game.Size{Cols: 1 + rng.IntN(4), Rows: 1 + rng.IntN(3)}, 2+rng.IntN(3)
		turn := rng.IntN(players)
		g, err := game.New(game.Setup{Size: size, Players: players, Turn: game.Colour(turn)})
		if err != nil {
			t.Fatal(err)
		}
		drawn, boxes, closed := map[game.Line]bool{}, make([]int, players), 0
		for _, l := range rng.Perm(size.Lines()) {
			if got := g.Position().Turn(); int(got) != turn {
				t.Fatalf("%v: %s to move, want player %d", g.Spec(), got, turn)
			}
			if err := g.Play(game.Line(l)); err != nil {
				t.Fatal(err)
			}
			drawn[game.Line(l)] = true
			before := closed
			closed = 0
			for b := range game.Box(size.Boxes()) {
				if s := size.Sides(b); drawn[s[0]] && drawn[s[1]] && drawn[s[2]] && drawn[s[3]] {
					closed++
				}
			}
			if boxes[turn] += closed - before; closed == before {
				turn = (turn + 1) % players
			}
		}
		first := slices.Index(boxes, slices.Max(boxes))
		want := []game.Outcome{"blue", "red", "green", "orange"}[first]
		if slices.Contains(boxes[first+1:], boxes[first]) {
			want = "tie"
		}
		p := g.Position()
		for c, n := range boxes {
			if p.Score(game.Colour(c)) != n || p.Outcome() != want {
				t.Fatalf("%v: %s has %d and the outcome is %s, want %v and %s", g.Spec(), game.Colour(c), p.Score(game.Colour(c)), p.Outcome(), boxes, want)
			}
		}
		again, err := g.Spec().Game()
		if err != nil || *again.Position() != *p || !reflect.DeepEqual(again.Spec(), g.Spec()) {
			t.Fatalf("%v does not replay: %v", g.Spec(), err)
		}
		outcomes[want]++
	}
	if len(outcomes) != 5 {
		t.Errorf("only %v were met", outcomes)
	}
}

func TestPlayersThatDoNotFitAreRefused(t *testing.T) {
	box := []string{"b1", "a2", "c2", "b3"}
	for want, spec := range map[string]game.Spec{
		"players 1: choose 2, 3 or 4":                          {Players: 1},
		"players 5: choose 2, 3 or 4":                          {Players: 5},
		"players -3: choose 2, 3 or 4":                         {Players: -3},
		`colour "green": choose blue or red`:                   {Turn: "green"},
		`colour "orange": choose blue, red or green`:           {Players: 3, Turn: "orange"},
		"green box b2: that colour does not play in this game": {Drawn: box, Green: []string{"b2"}},
		"orange box b2: already given to green":                {Players: 4, Drawn: box, Green: []string{"b2"}, Orange: []string{"b2"}},
	} {
		spec.Size = "2x1"
		if _, err := spec.Game(); err == nil || err.Error() != want {
			t.Errorf("%v: got %v, want %s", spec, err, want)
		}
	}
}
