package pairing

import (
	"fmt"
	"slices"
	"testing"
)

var systems = []struct {
	name string
	pair system
}{{"Swiss", Swiss}, {"RoundRobin", RoundRobin}}

func TestNobodyToPlay(t *testing.T) {
	for _, s := range systems {
		for _, played := range [][]Pair{nil, {{7, Computer}}, {{3, 7}}} {
			if got := s.pair(nil, played); len(got) > 0 {
				t.Errorf("%s of nobody: %v", s.name, got)
			}
			if got := s.pair([]Player{{ID: 7}}, played); !slices.Equal(got, []Pair{{7, Computer}}) {
				t.Errorf("%s of one: %v", s.name, got)
			}
		}
	}
}

func TestPairingIsPure(t *testing.T) {
	for _, s := range systems {
		c := newClass(t, 11, 0)
		for range 15 {
			players, played := slices.Clone(c.players), slices.Clone(c.played)
			round := c.pair(s.pair)
			if !slices.Equal(players, c.players) || !slices.Equal(played, c.played) {
				t.Fatalf("%s changes its arguments", s.name)
			}
			if again := c.pair(s.pair); !slices.Equal(round, again) {
				t.Fatalf("%s gives %v and then %v", s.name, round, again)
			}
			c.play(round)
			c.churn()
		}
	}
}

// BenchmarkRound pairs 100 players. A latecomer takes a round robin off its table.
func BenchmarkRound(b *testing.B) {
	for _, s := range systems {
		for _, late := range []int{0, 1} {
			for _, rounds := range []int{5, 40, 97} {
				b.Run(fmt.Sprintf("%s/late=%d/after=%d", s.name, late, rounds), func(b *testing.B) {
					c := newClass(b, 100-late, 0)
					for r := range rounds {
						c.play(c.pair(s.pair))
						if r == 2 && late > 0 {
							c.join()
							c.rank()
						}
					}
					for b.Loop() {
						s.pair(c.players, c.played)
					}
				})
			}
		}
	}
}
