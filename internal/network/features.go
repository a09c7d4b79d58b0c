package network

import (
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/graph"
	"github.com/dotsboxes/dotsboxes/internal/vector"
)

// An edge's first vector is the sum of three embeddings: for its kind and length,
// for its surroundings, and for the graph's two parities. None tells where it
// lies, so mirror images agree and one network serves every board.
const (
	lengths      = 20
	kinds        = 5
	surroundings = 6 * 2 * 2 * 3
	parities     = 4
	embeddings   = kinds*lengths + surroundings + parities
)

// The kinds of edge.
const (
	betweenJoints = iota
	toGround
	onOneJoint
	freeChain
	freeLoop
)

// An Input is a graph as the network reads it.
type Input struct {
	ends, features []vector.Pair // by edge
	joints, boxes  int
	parity         int // the index of its embedding
}

// Clone returns a copy that outlasts the next Set.
func (in *Input) Clone() Input {
	c := *in
	c.ends, c.features = slices.Clone(in.ends), slices.Clone(in.features)
	return c
}

// neighbours is the far ends of a joint's edges. A side that has none holds 0, like the ground.
type neighbours struct {
	count uint8
	far   [4]uint8
}

func (n *neighbours) times(joint uint8) (times int) {
	for _, j := range n.far {
		if j == joint {
			times++
		}
	}
	return times
}

// Set describes a graph.
func (in *Input) Set(l *graph.List) {
	in.ends, in.features = in.ends[:0], in.features[:0]
	in.joints, in.boxes = l.Joints, l.Boxes()
	// The fight for control turns on the first parity, which a sum of vectors could hardly learn.
	in.parity = embeddings - parities + (l.Complexity()-l.Joints)&1*2 + in.boxes&1
	var around [256]neighbours
	for _, e := range l.Edges {
		for i, j := range e.Ends {
			if n := &around[j]; j != 0 {
				n.far[n.count] = e.Ends[1-i]
				n.count++
			}
		}
	}
	for _, e := range l.Edges {
		length := min(int(e.Boxes), 9+int(e.Boxes)/4, lengths-1) // exact up to 12, then by fours
		in.ends = append(in.ends, e.Ends)
		in.features = append(in.features, vector.Pair{uint8(kindOf(e)*lengths + length), uint8(kinds*lengths + surround(&around, e.Ends))})
	}
}

func kindOf(e graph.Listed) int {
	switch a, b := e.Ends[0], e.Ends[1]; {
	case e.Loop:
		return freeLoop
	case a == 0 && b == 0:
		return freeChain
	case a == 0 || b == 0:
		return toGround
	case a == b:
		return onOneJoint
	}
	return betweenJoints
}

// surround numbers an edge by the sides of its joints, and by the cycles of two,
// three and four edges that it lies in. Those may become loops, and passing
// messages between neighbours cannot detect them.
func surround(around *[256]neighbours, ends [2]uint8) int {
	a, b := max(ends[0], ends[1]), min(ends[0], ends[1])
	x, y := max(int(around[a].count)-2, 0), max(int(around[b].count)-2, 0)
	sides := max(x, y)*(max(x, y)+1)/2 + min(x, y)
	var twos, threes, fours int
	if a != b {
		twos = around[a].times(b) - 1
		if b == 0 {
			twos -= 4 - int(around[a].count)
		}
	}
	for _, c := range around[a].far {
		if a == b || b == 0 || c == 0 || c == a || c == b {
			continue
		}
		threes += around[b].times(c)
		for _, d := range around[c].far {
			if d != 0 && d != a && d != b && d != c {
				fours += around[b].times(d)
			}
		}
	}
	return ((sides*2+min(twos, 1))*2+min(threes, 1))*3 + min(fours, 2)
}
