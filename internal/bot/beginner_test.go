package bot

import (
	"context"
	"math/rand/v2"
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
