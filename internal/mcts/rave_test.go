package mcts

import (
	"slices"
	"testing"
)

func TestAPlayoutCountsForEveryNodeWhoseLinesItIncludes(t *testing.T) {
	const a, b, c, d = 1, 2, 4, 8
	log := raveLog{[]playout{{a | b | c, true}, {a | c, false}, {b | d, false}}}
	// After a, the other player moves: they lost the first game and won the second.
	n := node{drawn: a, children: []child{{line: b}, {line: c}, {line: d}, {boxes: 1}}}
	log.update(&n)
	log.update(&n) // counts nothing twice
	want := []child{{line: b, raveVisits: 1}, {line: c, raveVisits: 2, raveWins: 1}, {line: d}, {boxes: 1}}
	if !slices.Equal(n.children, want) {
		t.Errorf("got %+v, want %+v", n.children, want)
	}
}
