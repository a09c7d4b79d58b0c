package bot

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
)

// rows sets up a board whose rows are chains, closed above and below, and plays some lines.
func rows(t *testing.T, size game.Size, drawn, moves string) *game.Position {
	t.Helper()
	spec := game.Spec{Size: size.String(), Drawn: strings.Fields(drawn), Moves: strings.Fields(moves)}
	for l := range game.Line(size.Lines()) {
		if _, y := size.LineXY(l); y%2 == 0 {
			spec.Drawn = append(spec.Drawn, size.LineName(l))
		}
	}
	g, err := spec.Game()
	if err != nil {
		t.Fatal(err)
	}
	return g.Position()
}

// choices lists the lines that a level plays in a position, over many seeds.
func choices(ctx context.Context, level Level, p *game.Position) (lines []game.Line) {
	for seed := range uint64(150) {
		lines = append(lines, New(level, gametest.Rand(seed), nil).Move(ctx, p))
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

func TestClassicLevelsKeepTheirRules(t *testing.T) {
	rng, wasteful := gametest.Rand(1), 0
	for range 1500 {
		g := gametest.Assorted(rng, 1+rng.IntN(40))
		p := g.Position()
		cost := func(l game.Line) int { return p.After(l).Offered() }
		for _, level := range []Level{Easy, Hard, Expert} {
			if level == Expert && p.LinesLeft() <= expertLines {
				continue
			}
			l, safe := New(level, rng, nil).Move(t.Context(), p), p.SafeLines()
			var ok bool
			switch {
			case p.Offered() > 0:
				ok = p.Captures(l) || level == Expert && p.Offered() == 2 && cost(l) == 2
			case len(safe) > 0:
				quieter := func(other game.Line) bool { return p.Touches(other, 3) < p.Touches(l, 3) }
				ok = p.Safe(l) && (level != Expert || !slices.ContainsFunc(safe, quieter))
			default:
				ok = !slices.ContainsFunc(p.FreeLines(), func(other game.Line) bool { return cost(other) < cost(l) })
				if !ok && level == Easy {
					ok, wasteful = true, wasteful+1
				}
			}
			if !ok {
				t.Fatalf("%v: %s played %s", g.Spec(), level, p.Size().LineName(l))
			}
		}
	}
	if wasteful == 0 {
		t.Error("Easy always opened the cheapest chain")
	}
}

func TestExpertWeighsTheDoubleCross(t *testing.T) {
	fives, twos := game.Size{Cols: 5, Rows: 5}, game.Size{Cols: 2, Rows: 7}
	for name, c := range map[string]struct {
		p    *game.Position
		want string
	}{
		"eats a long chain":                   {rows(t, fives, "", "a2"), "c2"},
		"hands over its tail to keep control": {rows(t, fives, "", "a2 c2 e2 g2"), "k2"},
		"takes all else first":                {rows(t, fives, "c4 e4 g4 i4", "a2 c2 e2 g2"), "a4 k4"},
		"takes when control is worth nothing": {rows(t, twos, "", "a2"), "c2"},
	} {
		got := strings.Join(c.p.Size().LineNames(choices(t.Context(), Expert, c.p)), " ")
		if got != c.want {
			t.Errorf("%s: played %s, want %s", name, got, c.want)
		}
	}
	tail := rows(t, fives, "", "a2 c2 e2 g2")
	for _, level := range []Level{Easy, Hard} {
		if got := fives.LineNames(choices(t.Context(), level, tail)); !slices.Equal(got, []string{"i2"}) {
			t.Errorf("%s played %v at the tail of a chain", level, got)
		}
	}
}

func TestExpertEndgame(t *testing.T) {
	rng, rulesDiffer := gametest.Rand(2), 0
	expired, cancel := context.WithDeadline(t.Context(), time.Unix(0, 0))
	defer cancel()
	for range 200 {
		g := gametest.Assorted(rng, 1+rng.IntN(expertLines))
		p := g.Position()
		scores := gametest.Scores(p)
		want := cheapest(p.FreeLines(), func(l game.Line) int { return -scores[l] })
		if got, ok := solveEndgame(t.Context(), p); !ok || !slices.Equal(got, want) {
			t.Fatalf("%v: best lines %v, want %v", g.Spec(), got, want)
		}
		hurried := New(Expert, rng, nil).Move(expired, p)
		if !slices.Contains(byRules(p), hurried) {
			t.Fatalf("%v: out of time, it played %d, which its rules do not allow", g.Spec(), hurried)
		}
		if !slices.Contains(want, hurried) {
			rulesDiffer++
		}
	}
	if rulesDiffer == 0 {
		t.Error("out of time, Expert still played perfectly")
	}
}

func TestSeedsRepeatAndVary(t *testing.T) {
	p := game.Empty(game.Classic())
	for _, level := range []Level{Easy, Hard, Expert} {
		first := choices(t.Context(), level, &p)
		if len(first) < 40 || !slices.Equal(first, choices(t.Context(), level, &p)) {
			t.Errorf("%s opens with %v", level, first)
		}
	}
}
