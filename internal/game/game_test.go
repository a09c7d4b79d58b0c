package game_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
)

func everySize(visit func(game.Size)) {
	for cols := 1; cols <= game.MaxSide; cols++ {
		for rows := 1; rows <= game.MaxSide; rows++ {
			visit(game.Size{Cols: cols, Rows: rows})
		}
	}
}

func TestNamesAndGeometry(t *testing.T) {
	small := game.Size{Cols: 2, Rows: 1}
	empty := game.Empty(small)
	if got, want := small.LineNames(empty.FreeLines()), []string{"b1", "d1", "a2", "c2", "e2", "b3", "d3"}; !slices.Equal(got, want) {
		t.Errorf("2x1 has lines %v, want %v", got, want)
	}
	everySize(func(s game.Size) {
		for l := range game.Line(s.Lines()) {
			if back, err := s.ParseLine(s.LineName(l)); err != nil || back != l {
				t.Fatalf("%s: line %d reads back as %d, %v", s, l, back, err)
			}
		}
		for b := range game.Box(s.Boxes()) {
			if back, err := s.ParseBox(s.BoxName(b)); err != nil || back != b {
				t.Fatalf("%s: box %d reads back as %d, %v", s, b, back, err)
			}
			for _, l := range s.Sides(b) {
				if pair := s.Beside(l); !slices.Contains(pair[:], b) {
					t.Fatalf("%s: side %d of box %d lies between %v", s, l, b, pair)
				}
			}
		}
	})
}

// finishedBy works from the lattice alone: the boxes next to a line whose four
// neighbouring cells are all drawn.
func finishedBy(s game.Size, drawn map[[2]int]bool, l game.Line) (boxes []game.Box) {
	around := func(x, y int) [][2]int { return [][2]int{{x, y - 1}, {x - 1, y}, {x + 1, y}, {x, y + 1}} }
	for _, cell := range around(s.LineXY(l)) {
		open := slices.ContainsFunc(around(cell[0], cell[1]), func(side [2]int) bool { return !drawn[side] })
		if b := s.BoxAt(cell[0], cell[1]); b != game.Outside && !open {
			boxes = append(boxes, b)
		}
	}
	return boxes
}

func TestRulesOnEverySize(t *testing.T) {
	rng := gametest.Rand(1)
	everySize(func(s game.Size) {
		g, err := game.New(game.Setup{Size: s, Start: game.Start(rng.IntN(3))})
		if err != nil {
			t.Fatal(err)
		}
		drawn, owners, history := map[[2]int]bool{}, map[game.Box]game.Colour{}, []game.Position{*g.Position()}
		for l := range game.Line(s.Lines()) {
			x, y := s.LineXY(l)
			drawn[[2]int{x, y}] = history[0].Drawn(l)
		}
		free, turn, score := history[0].FreeLines(), game.Blue, [2]int{}
		for i, j := range rng.Perm(len(free)) {
			x, y := s.LineXY(free[j])
			drawn[[2]int{x, y}] = true
			want := game.Move{Line: free[j], By: turn, Won: finishedBy(s, drawn, free[j])}
			if err := g.Play(free[j]); err != nil || !reflect.DeepEqual(g.Moves()[i], want) {
				t.Fatalf("%v: last move %v, %v; want %v", g.Spec(), g.Moves()[i], err, want)
			}
			for _, b := range want.Won {
				if _, twice := owners[b]; twice {
					t.Fatalf("%v: box %d is won twice", g.Spec(), b)
				}
				owners[b] = turn
			}
			if score[turn] += len(want.Won); len(want.Won) == 0 {
				turn = turn.Other()
			}
			history = append(history, *g.Position())
		}
		end := g.Position()
		if !end.Over() || len(owners) != history[0].BoxesLeft() || score != [2]int{end.Score(game.Blue), end.Score(game.Red)} {
			t.Fatalf("%v: ends with %d boxes owned and the score %v", g.Spec(), len(owners), score)
		}
		for b, c := range owners {
			if end.Owner(b) != c {
				t.Fatalf("%v: box %d is %s's, want %s's", g.Spec(), b, end.Owner(b), c)
			}
		}
		for range 5 {
			if n := rng.IntN(len(history)); *g.Rewound(n).Position() != history[n] {
				t.Fatalf("%v: undoing to move %d does not restore it", g.Spec(), n)
			}
		}
		if again, err := g.Spec().Game(); err != nil || *again.Position() != *end {
			t.Fatalf("%v does not read back: %v", g.Spec(), err)
		}
	})
}

func TestASizeTakesAnyTimesSign(t *testing.T) {
	for _, text := range []string{"3x2", "3X2", "3\u04452", "3\u04252", "3×2", "3*2"} {
		if got, err := game.ParseSize(text); err != nil || got != (game.Size{Cols: 3, Rows: 2}) {
			t.Errorf("%s: got %s, %v", text, got, err)
		}
	}
}

func TestStarts(t *testing.T) {
	for start, want := range map[string][]string{
		"american":  {"b1", "d1", "a2", "c2", "e2", "b3", "d3"},
		"icelandic": {"c2", "e2", "b3", "d3"},
		"Swedish":   {"c2"},
	} {
		g, err := game.Spec{Size: "2x1", Start: start}.Game()
		if err != nil || !slices.Equal(g.Size().LineNames(g.Position().FreeLines()), want) {
			t.Errorf("%s: %v; want the free lines %v", start, err, want)
		}
	}
	g, err := game.Spec{Size: "1x1", Start: "swedish"}.Game()
	if p := g.Position(); err != nil || !p.Over() || p.Owner(0) != game.Nobody || p.Leader() != game.Nobody {
		t.Errorf("a box finished by the start should be nobody's: %v", err)
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	box := []string{"b1", "a2", "c2", "b3"}
	for want, spec := range map[string]game.Spec{
		`size "five": write columns x rows of boxes, such as 5x5`:    {Size: "five"},
		`size "-1x5": write columns x rows of boxes, such as 5x5`:    {Size: "-1x5"},
		`size 13x1: boards go from 1x1 to 12x12`:                     {Size: "13x1"},
		`start "dutch": choose american, icelandic or swedish`:       {Size: "2x1", Start: "dutch"},
		`colour "green": choose blue or red`:                         {Size: "2x1", Turn: "green"},
		`move 3, b1: already drawn at move 1`:                        {Size: "2x1", Moves: []string{"b1", "d1", "B1"}},
		`move 1, b1: already drawn before the first move`:            {Size: "2x1", Start: "icelandic", Moves: []string{"b1"}},
		`move 1, b2: that is a box, not a line`:                      {Size: "2x1", Moves: []string{"b2"}},
		`move 1, a1: that is a dot, not a line`:                      {Size: "2x1", Moves: []string{"a1"}},
		`move 1, f1: off the 2x1 board, which goes from a1 to e3`:    {Size: "2x1", Moves: []string{"f1"}},
		`move 1, "": a name is a letter and a number, such as b1`:    {Size: "2x1", Moves: []string{""}},
		`drawn line a0: off the 2x1 board, which goes from a1 to e3`: {Size: "2x1", Drawn: []string{"a0"}},
		`blue box b1: that is a line, not a box`:                     {Size: "2x1", Blue: []string{"b1"}},
		`red box a1: that is a dot, not a box`:                       {Size: "2x1", Red: []string{"a1"}},
		`red box b2: already given to red`:                           {Size: "2x1", Drawn: box, Red: []string{"b2", "b2"}},
		`blue box b2: its four sides are not all drawn`:              {Size: "2x1", Blue: []string{"b2"}},
		`red box b2: already given to blue`:                          {Size: "2x1", Drawn: box, Blue: []string{"b2"}, Red: []string{"b2"}},
	} {
		if _, err := spec.Game(); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAStartIsRefusedJustWhereItLeavesNoLine(t *testing.T) {
	everySize(func(s game.Size) {
		for _, start := range []game.Start{game.American, game.Icelandic, game.Swedish} {
			g, _ := game.New(game.Setup{Size: s, Start: start})
			if err := start.Check(s); (err != nil) != g.Position().Over() {
				t.Errorf("%s on %s: got %v", start, s, err)
			}
		}
	})
}

func TestAGameAndItsClonePlayOnApart(t *testing.T) {
	g, _ := game.New(game.Setup{Size: game.Classic()})
	for l := range game.Line(20) {
		clone := g.Clone()
		if g.Play(l) != nil || clone.Play(l+1) != nil || g.Moves()[l].Line != l || clone.Moves()[l].Line != l+1 {
			t.Fatalf("the game has %v, and its clone %v", g.Lines(), clone.Lines())
		}
	}
}
