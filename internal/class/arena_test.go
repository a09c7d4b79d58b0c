package class

import (
	"slices"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

var arena = wire.Terms{Size: "2x1", Pairing: wire.Arena}

func TestAnArenaPairsThoseWhoHaveFinished(t *testing.T) {
	teach(t, arena, 6, func(t *rig) {
		t.startRound()
		ann, cai := t.pupils[0], t.pupils[2]
		ann.resign()
		time.Sleep(arenaPause + time.Second)
		cai.resign()
		time.Sleep(arenaPause - tick)
		if len(t.games()) != 3 {
			t.Fatalf("a result was not left on the screen, or a pair met again at once: %+v", t.games())
		}
		time.Sleep(3 * tick)
		if met := meetings(t.games()); len(met) != 5 || !ann.playing() || !cai.playing() {
			t.Errorf("the games are %v", met)
		}
		if c := t.class(); c.Round != 1 || !slices.Equal(c.Wall, []int{3, 4, 5}) {
			t.Errorf("round %d has the wall %v", c.Round, c.Wall)
		}

		t.endRound()
		time.Sleep(time.Minute)
		if len(t.games()) != 5 || t.class().Playing {
			t.Error("the arena goes on after its end")
		}
	})
}

func TestNobodyInAnArenaWaitsLong(t *testing.T) {
	teach(t, arena, 4, func(t *rig) {
		t.startRound()
		ann, bob := t.pupils[0], t.pupils[1]
		ann.resign()
		time.Sleep(arenaPatience + 2*tick)
		if !ann.playing() || ann.opponent().Name != "Bob" || ann.game.You != "red" {
			t.Fatalf("with nobody else free, the games are %+v", t.games())
		}
		bob.resign()
		bob.leave()
		time.Sleep(arenaPatience + 2*tick)
		if games := t.games(); !ann.playing() || ann.game.Level != "easy" || len(games) != 4 {
			t.Errorf("after a pupil has left, the games are %+v", games)
		}
	})
}

// Pupils come, go, move and resign at random.
func TestABusyArena(t *testing.T) {
	teach(t, arena, 7, func(t *rig) {
		t.startRound()
		idle, tables := map[*screen]time.Duration{}, map[*screen]int{}
		for range 600 {
			time.Sleep(tick)
			switch s, dice := t.pupils[t.rng.IntN(len(t.pupils))], t.rng.IntN(20); {
			case s.visitor == nil:
				s.enter()
			case dice == 0:
				s.leave()
			case dice < 8 && s.playing():
				s.resign()
			case s.toMove():
				s.do(s.anyMove())
			}
			for _, s := range t.pupils {
				// A game may have begun and been resigned since the last look.
				if idle[s] += tick; s.visitor == nil || s.playing() || s.table() != tables[s] {
					idle[s], tables[s] = 0, s.table()
				}
				if idle[s] > arenaPatience+2*tick {
					t.Fatalf("%s has waited %v", s.self().Name, idle[s])
				}
			}
			busy := map[string]int{}
			for _, g := range t.games() {
				if g.Result != nil {
					continue
				}
				busy[g.Blue]++
				busy[g.Red]++
				if busy[g.Blue] > 1 || g.Level == "" && busy[g.Red] > 1 || !slices.Contains(t.class().Wall, g.Number) {
					t.Fatalf("game %d is off the wall %v, or a pupil's second: %v", g.Number, t.class().Wall, busy)
				}
			}
		}
		if games := t.games(); len(games) < 30 {
			t.Errorf("only %d games were played", len(games))
		}
	})
}
