package coach_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// leavesPairs goes by the rules alone: the line takes nothing, and leaves boxes that were
// on offer as one pair or two, each of which a single line takes.
func leavesPairs(p *game.Position, l game.Line) (pairs int) {
	if p.Captures(l) || p.Offered() == 0 {
		return 0
	}
	takesTwo := func(p *game.Position, l game.Line) bool { return p.After(l).Score(p.Turn()) == p.Score(p.Turn())+2 }
	after := p.After(l)
	for _, reply := range after.CapturingLines() {
		if takesTwo(after, reply) && !takesTwo(p, reply) && p.Captures(reply) {
			pairs++
		}
	}
	return pairs
}

func TestDoubleCrossesAgreeWithAReview(t *testing.T) {
	rng, think := gametest.Rand(16), coach.Alone(newSolver())
	var used, missed [3]int // by the pairs that they leave: one of a chain, two of a loop
	for n := range 300 {
		g := gametest.Mixed(rng, game.Size{Cols: 4, Rows: 4}, 20)
		switch {
		case n%2 == 0:
			g = gametest.Random(rng, game.Size{Cols: 3, Rows: 3}, 14, 0.1)
		case n%7 == 0: // chance seldom opens a loop that is worth giving up
			g = gametest.Game(t, "4x3 b1 d1 a2 a4 e2 e4 b5 d5 b7 d7 f5 f7 h7 i6 i4 h3 f1 h1 c2")
		}
		for p := g.Position(); p.LinesLeft() > n%5/4*3; p = g.Position() { // every fifth is unfinished
			lines := p.CapturingLines()
			if len(lines) == 0 || rng.IntN(12) == 0 {
				lines = p.FreeLines()
			}
			line := lines[rng.IntN(len(lines))]
			for _, l := range p.FreeLines() {
				if leavesPairs(p, l) > 0 && rng.IntN(2) == 0 {
					line = l
				}
			}
			if err := g.Play(line); err != nil {
				t.Fatal(err)
			}
		}
		verdicts, err := coach.ProveBack(t.Context(), think, g, ample)
		var want [2]coach.DoubleCrosses
		for i, v := range verdicts {
			move := g.Moves()[i]
			switch pairs := leavesPairs(g.At(i), move.Line); {
			case !v.Exact:
				t.Fatalf("%v: move %d is not proved (%v)", g.Spec(), i+1, err)
			case v.Mistake == nil && pairs > 0:
				want[move.By].Used++
				used[pairs]++
			case v.Mistake != nil && v.Mistake.Kind == wire.MistakeMissedDoubleCross:
				want[move.By].Missed++
				missed[v.Mistake.Leaves/2]++
			}
		}
		if got, err := coach.CountDoubleCrosses(t.Context(), think, g, ample); err != nil || got != want {
			t.Fatalf("%v: got %v (%v), want %v", g.Spec(), got, err, want)
		}
	}
	if min(used[1], used[2], missed[1], missed[2]) < 3 {
		t.Errorf("too few kinds occurred: used %v, missed %v", used[1:], missed[1:])
	}
}

func TestDoubleCrossesCountOnlyWhatIsProved(t *testing.T) {
	g, think := gametest.Game(t, "3x2 b1 d1 f1 b3 d3 f3 b5 d5 f5 a2 c2 g2 e2 a4 c4 e4 g4"), coach.Alone(newSolver())
	for limit, want := range map[time.Duration]int{ample: 1, 0: 0} {
		if got, err := coach.CountDoubleCrosses(t.Context(), think, g, limit); err != nil || got != [2]coach.DoubleCrosses{{Used: want}} {
			t.Errorf("in %v: got %v (%v)", limit, got, err)
		}
	}
	busy := errors.New("busy")
	refuse := func(context.Context, time.Duration, coach.Search) error { return busy }
	if _, err := coach.CountDoubleCrosses(t.Context(), refuse, g, ample); !errors.Is(err, busy) {
		t.Errorf("with no solver to be had: %v", err)
	}
}
