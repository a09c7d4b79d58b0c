package graph

import (
	"maps"
	"slices"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
)

// census describes each edge without the joints' numbers, and leaves out the
// pairs of short chains that a Graph drops.
func census(l *List) map[[4]int]int {
	var sides [256]int
	for _, e := range l.Edges {
		sides[e.Ends[0]] += 100 + int(e.Boxes)
		sides[e.Ends[1]] += 100 + int(e.Boxes)
	}
	sides[0] = 0
	counts := map[[4]int]int{}
	for _, e := range l.Edges {
		a, b := sides[e.Ends[0]], sides[e.Ends[1]]
		key := [4]int{min(a, b), max(a, b), int(e.Boxes)}
		if e.Loop {
			key[3] = 1
		}
		if counts[key]++; a+b == 0 && e.Boxes <= 2 && counts[key] == 2 {
			delete(counts, key)
		}
	}
	return counts
}

func TestListsOfAGraphAndOfItsBoardAgree(t *testing.T) {
	rng := gametest.Rand(8)
	for range 500 {
		played := gametest.Assorted(rng, 1+rng.IntN(50))
		p := played.Position()
		p.TakeAll()
		g, _ := reduced(t, p)
		var board BoardList
		var list List
		var index [256]uint8
		board.Read(p)
		g.List(&list, &index)
		if !maps.Equal(census(&list), census(&board.List)) || board.Boxes() != p.BoxesLeft() || list.Boxes() != g.Boxes() || list.Complexity() != g.Complexity() {
			t.Fatalf("%v: the graph lists %v, and the board %v", played.Spec(), list, board.List)
		}
		lines := make([]int, len(board.Edges))
		for _, l := range p.FreeLines() {
			lines[board.EdgeOf(l)]++
		}
		var byLine []Move
		for i, e := range board.Edges {
			after, o := reduced(t, p.After(board.Cuts[i]))
			byLine = append(byLine, Move{Key: after.Key(), Offer: o.Offer})
			if board.EdgeOf(board.Cuts[i]) != i || e.Loop != (lines[i] == int(e.Boxes)) || !e.Loop && lines[i] != int(e.Boxes)+1 {
				t.Fatalf("%v: %+v has %d lines", played.Spec(), e, lines[i])
			}
		}
		for _, port := range allPorts(&g) {
			child, e := g, list.Edges[index[port]]
			offer := child.Cut(port)
			onStalk := e.Ends[0] == e.Ends[1] && e.Ends[0] != 0
			if !slices.Contains(byLine, Move{Key: child.Key(), Offer: offer}) || e.Boxes != offer.Boxes && !onStalk {
				t.Fatalf("%v: port %d offers %v, and is listed as %+v", played.Spec(), port, offer, e)
			}
		}
	}
}
