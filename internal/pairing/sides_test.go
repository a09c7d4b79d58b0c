package pairing

import "testing"

func TestSides(t *testing.T) {
	for _, test := range []struct {
		name   string
		a, b   int
		played []Pair
		want   Pair
	}{
		{"first game", 2, 1, nil, Pair{2, 1}},
		{"computer", 1, Computer, []Pair{{1, 8}, {1, 9}}, Pair{1, Computer}},
		{"computer's games do not count", 1, 2, []Pair{{1, Computer}}, Pair{1, 2}},
		{"lower balance", 1, 2, []Pair{{1, 9}}, Pair{2, 1}},
		{"alternation", 1, 2, []Pair{{8, 1}, {1, 9}, {2, 8}, {9, 2}}, Pair{2, 1}},
		{"rematch before lower balance", 1, 2, []Pair{{1, 2}, {2, 8}, {9, 1}, {8, 2}, {2, 9}, {8, 1}, {1, 7}, {7, 1}}, Pair{2, 1}},
		{"run before rematch", 1, 2, []Pair{{2, 1}, {1, 8}, {1, 9}}, Pair{2, 1}},
		{"limit before run", 1, 2, []Pair{{1, 7}, {1, 8}, {1, 9}, {1, 6}, {5, 1}, {4, 1}}, Pair{2, 1}},
	} {
		players := []Player{{ID: test.a}}
		if test.b != Computer {
			players = append(players, Player{ID: test.b})
		}
		if got := Swiss(players, test.played)[0]; got != test.want {
			t.Errorf("%s: got %v, want %v", test.name, got, test.want)
		}
	}
}
