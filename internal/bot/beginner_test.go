package bot

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
)

// novice takes every box, and otherwise draws at random.
type novice struct{ rng *rand.Rand }

func (n novice) Move(_ context.Context, p *game.Position) game.Line {
	return pick(n.rng, prefer(p.FreeLines(), p.Captures))
}

// playOut plays a game to its end, with the player in the given seat.
func playOut(t *testing.T, setup game.Setup, player Player, seat game.Colour, opponent Player) *game.Game {
	t.Helper()
	g, err := game.New(setup)
	for err == nil && !g.Position().Over() {
		mover := opponent
		if g.Position().Turn() == seat {
			mover = player
		}
		err = g.Play(Reply(t.Context(), mover, g))
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestANoviceBeatsBeginnerMoreOftenThanNot(t *testing.T) {
	const games = 2000
	for _, c := range []struct {
		side        int
		least, most int // percent
	}{{5, 50, 66}, {3, 40, 70}} {
		for _, seat := range []game.Colour{game.Blue, game.Red} {
			setup, wins := game.Setup{Size: game.Size{Cols: c.side, Rows: c.side}}, 0
			for seed := range uint64(games) {
				rng := gametest.Rand(seed)
				if playOut(t, setup, novice{rng}, seat, New(Beginner, rng, nil)).Position().Leader() == seat {
					wins++
				}
			}
			t.Logf("%s as %s: %.1f%%", setup.Size, seat, 100*float64(wins)/games)
			if 100*wins < c.least*games || 100*wins > c.most*games {
				t.Errorf("%s as %s: won %d of %d, want %d to %d%%", setup.Size, seat, wins, games, c.least, c.most)
			}
		}
	}
}

// A share counts how often something happened, of the times that it could have.
type share struct{ did, could int }

func (s *share) count(could, did bool) {
	if could {
		s.could++
		if did {
			s.did++
		}
	}
}

// habits measures a player's lines in 5x5 games against a novice, in percent.
func habits(t *testing.T, newPlayer func(*rand.Rand) Player) map[string]int {
	var touching, near, squares, thirds, offered, chain, far share
	size := game.Classic()
	for seed := range uint64(500) {
		rng, seat := gametest.Rand(seed), game.Colour(seed%2)
		moves := playOut(t, game.Setup{Size: size}, newPlayer(rng), seat, novice{rng}).Moves()
		p, own := game.Empty(size), game.Line(-1)
		for i, m := range moves {
			if l := m.Line; m.By == seat && i >= 2 {
				last, captures := moves[i-1], p.CapturingLines()
				beside := slices.ContainsFunc(captures, func(c game.Line) bool { return shareBox(size, c, last.Line) })
				offered.count(beside && last.By != seat, p.Captures(l))
				chain.count(beside && last.By == seat, p.Captures(l))
				far.count(!beside && len(captures) > 0, p.Captures(l))
				// Later on the board is so full that any line touches others.
				early := len(captures) == 0 && i < 20
				touching.count(early, slices.ContainsFunc(moves[:i], func(m game.Move) bool { return gap(size, m.Line, l) == 0 }))
				near.count(early, gap(size, last.Line, l) == 0 || gap(size, own, l) == 0)
				squares.count(early, p.Touches(l, 3)+p.Touches(l, 2) > 0)
				thirds.count(early, !p.Safe(l))
			}
			if p.Play(m.Line); m.By == seat {
				own = m.Line
			}
		}
	}
	percents := map[string]int{}
	for name, s := range map[string]share{
		"touches a drawn line": touching, "touches the last line or its own": near, "adds to a square": squares, "draws a third side": thirds,
		"takes a box just offered": offered, "follows a chain": chain, "takes a far box": far,
	} {
		percents[name] = 100 * s.did / s.could
	}
	return percents
}

func TestBeginnerPlaysLikeASmallChild(t *testing.T) {
	child := habits(t, func(rng *rand.Rand) Player { return New(Beginner, rng, nil) })
	noise := habits(t, func(rng *rand.Rand) Player { return novice{rng} })
	t.Logf("Beginner: %v\nnovice: %v", child, noise)
	for name, want := range map[string][2]int{
		"touches a drawn line":             {noise["touches a drawn line"] + 20, 100},
		"touches the last line or its own": {3 * noise["touches the last line or its own"], 95},
		"adds to a square":                 {noise["adds to a square"] + 20, 100},
		"draws a third side":               {5, 30},
		"takes a box just offered":         {95, 99},
		"follows a chain":                  {95, 99},
		"takes a far box":                  {60, 85},
	} {
		if got := child[name]; got < want[0] || got > want[1] {
			t.Errorf("%s: %d%%, want %d to %d%%", name, got, want[0], want[1])
		}
	}
}

// playOut fails on a line that is not free.
func TestBeginnerFinishesAnyBoard(t *testing.T) {
	rng := gametest.Rand(1)
	for i := range game.MaxBoxes {
		size := game.Size{Cols: 1 + i%game.MaxSide, Rows: 1 + i/game.MaxSide}
		for _, start := range []game.Start{game.American, game.Icelandic, game.Swedish} {
			child := New(Beginner, rng, nil)
			playOut(t, game.Setup{Size: size, Start: start}, child, game.Blue, child)
		}
	}
}

func TestBeginnerWithNoLastLineSeesBoxesAnywhere(t *testing.T) {
	p, taken := gametest.Game(t, "5x5 b1 a2 c2 j11").Position(), 0
	for seed := range uint64(200) {
		if p.Captures(New(Beginner, gametest.Rand(seed), nil).Move(t.Context(), p)) {
			taken++
		}
	}
	if taken < 190 {
		t.Errorf("took the box %d times of 200", taken)
	}
}

func TestGap(t *testing.T) {
	for pair, want := range map[string]int{"b1 a2": 0, "b1 d1": 0, "b1 c2": 0, "b1 b3": 1, "b1 f1": 1, "a2 e2": 2, "b1 e4": 2} {
		lines := gametest.Game(t, "5x5 "+pair).Lines()
		if got := gap(game.Classic(), lines[0], lines[1]); got != want {
			t.Errorf("%s: %d, want %d", pair, got, want)
		}
	}
}
