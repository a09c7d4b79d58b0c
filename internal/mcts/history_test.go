package mcts

import (
	"slices"
	"testing"
)

func TestAGameTellsOfEveryNodeWhoseLinesItIncludes(t *testing.T) {
	const a, b, c, d = 1, 2, 4, 8
	h := history{[]sampledGame{{a | b | c, true}, {a | c, false}, {b | d, false}}}
	// After a, the other player moves: they lost the first game and won the second.
	n := node{drawn: a, children: []child{{line: b}, {line: c}, {line: d}, {boxes: 1}}}
	h.tell(&n)
	h.tell(&n) // hears nothing twice
	want := []child{{line: b, heard: 1}, {line: c, heard: 2, heardWins: 1}, {line: d}, {boxes: 1}}
	if !slices.Equal(n.children, want) {
		t.Errorf("got %+v, want %+v", n.children, want)
	}
}
