package chains_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/chains"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// eachPosition visits every position of some seeded games on several boards.
func eachPosition(t *testing.T, games int, check func(p *game.Position) string) {
	t.Helper()
	rng := gametest.Rand(1)
	sizes := []game.Size{{Cols: 1, Rows: 1}, {Cols: 5, Rows: 1}, {Cols: 2, Rows: 2}, {Cols: 3, Rows: 3}, {Cols: 4, Rows: 3}, {Cols: 4, Rows: 4}}
	for i := range games {
		g := gametest.Random(rng, sizes[i%len(sizes)], 0, float64(i%5)/10)
		for n := range len(g.Moves()) + 1 {
			if fault := check(g.At(n)); fault != "" {
				t.Fatalf("%v: %s", g.Rewound(n).Spec(), fault)
			}
		}
	}
}

func TestComponentsByExample(t *testing.T) {
	for _, c := range []struct {
		game, boxes, lines string
		loop               bool
		leaves             int
	}{
		{"3x1 b1 d1 f1 b3 d3 f3", "b2 d2 f2", "a2 c2 e2 g2", false, 0},
		{"3x1 b1 d1 f1 b3 d3 f3 a2", "b2 d2 f2", "c2 e2 g2", false, 2},
		{"2x2 b1 d1 b5 d5 a2 a4 e2 e4", "b2 d2 d4 b4", "c2 d3 c4 b3", true, 0},
		{"2x2 b1 d1 b5 d5 a2 a4 e2 e4 c2", "d2 d4 b4 b2", "d3 c4 b3", false, 4},
	} {
		p := gametest.Game(t, c.game).Position()
		components := chains.Of(p)
		if len(components) != 1 {
			t.Fatalf("%s: %d components, want 1", c.game, len(components))
		}
		k := components[0]
		boxes, lines := words(p.Size().BoxNames(k.Boxes)), words(p.Size().LineNames(k.Lines))
		if boxes != c.boxes || lines != c.lines || k.Loop != c.loop || k.DoubleCrossSize() != c.leaves {
			t.Errorf("%s: got boxes %s, lines %s, loop %v, leaves %d", c.game, boxes, lines, k.Loop, k.DoubleCrossSize())
		}
	}
}

func words(names []string) string { return strings.Join(names, " ") }

func TestEveryBoxAndLineHasOnePlace(t *testing.T) {
	eachPosition(t, 180, func(p *game.Position) string {
		var boxes []game.Box
		for b := range game.Box(p.Size().Boxes()) {
			if p.FreeSides(b) > 2 { // a joint
				boxes = append(boxes, b)
			}
		}
		lines := p.SafeLines()
		for _, k := range chains.Of(p) {
			boxes, lines = append(boxes, k.Boxes...), append(lines, k.Lines...)
		}
		slices.Sort(boxes)
		slices.Sort(lines)
		if len(boxes) != p.BoxesLeft() || len(slices.Compact(boxes)) != p.BoxesLeft() || !slices.Equal(lines, p.FreeLines()) {
			return "the components, joints and safe lines do not make up the position"
		}
		return ""
	})
}

func TestAComponentFallsWhole(t *testing.T) {
	eachPosition(t, 120, func(p *game.Position) string {
		for _, k := range chains.Of(p) {
			if k.Open() != (p.FreeSides(k.Boxes[0]) == 1) {
				return "an open component must start with a box to take"
			}
			for _, l := range k.Lines {
				after := p.After(l)
				after.TakeAll()
				if slices.ContainsFunc(k.Boxes, func(b game.Box) bool { return after.FreeSides(b) > 0 }) {
					return "a box still stands after " + p.Size().LineName(l)
				}
			}
			if l, ok := k.DoubleCross(); ok && (p.Captures(l) || slices.ContainsFunc(k.Boxes, func(b game.Box) bool { return p.After(l).FreeSides(b) != 1 })) {
				return "a double-cross must leave pairs that one line wins"
			}
		}
		return ""
	})
}

// safeRuns returns every length that the run of safe moves can have.
func safeRuns(p *game.Position, seen map[game.Position]map[int]bool) map[int]bool {
	if runs, ok := seen[*p]; ok {
		return runs
	}
	runs := map[int]bool{}
	for _, l := range p.SafeLines() {
		for n := range safeRuns(p.After(l), seen) {
			runs[n+1] = true
		}
	}
	if len(runs) == 0 {
		runs[0] = true
	}
	seen[*p] = runs
	return runs
}

func TestSafeMovesAgreeWithTryingEveryOrder(t *testing.T) {
	eachPosition(t, 90, func(p *game.Position) string {
		if len(p.SafeLines()) > 11 {
			return ""
		}
		runs := slices.Sorted(maps.Keys(safeRuns(p, map[game.Position]map[int]bool{})))
		if fewest, known := chains.FewestSafeMoves(p); !known || fewest != runs[0] || chains.MostSafeMoves(p) != runs[len(runs)-1] {
			return fmt.Sprint("got ", fewest, " to ", chains.MostSafeMoves(p), ", want ", runs)
		}
		return ""
	})
}

func TestMostSafeMovesOnEmptyBoards(t *testing.T) {
	// Each box has room for two sides. The border fills some alone, and the
	// rest are filled in pairs, a light box with a dark one: on 5x5, 20 and 14.
	for side, want := range map[int]int{1: 2, 2: 8, 5: 34, 12: 168} {
		p := game.Empty(game.Size{Cols: side, Rows: side})
		if got := chains.MostSafeMoves(&p); got != want {
			t.Errorf("%s: got %d, want %d", p.Size(), got, want)
		}
	}
}

func TestWishAtTheStart(t *testing.T) {
	for _, c := range []struct {
		spec game.Spec
		blue wire.Parity
	}{
		{game.Spec{Size: "5x5"}, wire.Even},
		{game.Spec{Size: "5x5", Moves: []string{"b1"}}, wire.Even},
		{game.Spec{Size: "5x5", Turn: "red"}, wire.Odd},
		{game.Spec{Size: "4x4"}, wire.Odd},
		{game.Spec{Size: "4x3"}, wire.Even},
		{game.Spec{Size: "4x3", Start: "icelandic"}, wire.Odd},
	} {
		g, err := c.spec.Game()
		if err != nil {
			t.Fatal(err)
		}
		if p := g.Position(); chains.Wish(p, game.Blue) != c.blue || chains.Wish(p, game.Red) == c.blue {
			t.Errorf("%v: blue should want %s, and red the other", c.spec, c.blue)
		}
	}
}

// Where every line opens a long chain or a loop, the player to move has lost
// control, so the count must be the one that the opponent wished for. It must
// also be how many chains are taken when the game is played out.
func TestTheLongChainRule(t *testing.T) {
	merged := 0
	eachPosition(t, 600, func(p *game.Position) string {
		s := chains.Of(p)
		if p.Over() || len(p.SafeLines()) > 0 || slices.ContainsFunc(s, func(k chains.Component) bool { return !k.Loop && !k.LongChain() }) {
			return ""
		}
		count, merges := s.LongChains()
		merged += merges
		if []wire.Parity{wire.Even, wire.Odd}[count&1] != chains.Wish(p, p.Turn().Other()) {
			return "the player who must open has the parity that it wished for"
		}
		for rest := *p; !rest.Over(); rest.TakeAll() {
			rest.Play(rest.FreeLines()[0])
			if lines := rest.LinesLeft(); rest.Offered() == lines-linesAfterTaking(rest) {
				count-- // a loop has one box more than it has lines left
			}
		}
		if count != 0 {
			return "the count is not the number of chains played"
		}
		return ""
	})
	if merged == 0 {
		t.Error("no position had chains that meet")
	}
}

func linesAfterTaking(p game.Position) int {
	p.TakeAll()
	return p.LinesLeft()
}

func TestASafeLineIsNoDoubleCross(t *testing.T) {
	p := game.Empty(game.Classic())
	k, opens := chains.Of(&p).ComponentOf(0)
	if _, isDoubleCross := k.DoubleCross(); opens || isDoubleCross {
		t.Errorf("on an empty board, a line is in a component: %v, and is a double-cross: %v", opens, isDoubleCross)
	}
}
