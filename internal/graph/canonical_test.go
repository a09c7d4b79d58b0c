package graph

import (
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
)

// rings joins joints in rings of the given sizes, and each to the ground.
func rings(sizes ...int) (g Graph) {
	first := 0
	for _, size := range sizes {
		for i := range size {
			at, next := Port(4*(first+i)), Port(4*(first+(i+1)%size))
			g.connect(at, next+1, 0)
			g.connect(at+2, grounded, 0)
		}
		first += size
	}
	g.boxes, g.joints, g.threes = first, 1<<first-1, 1<<first-1
	return g
}

// From close by, every joint of these graphs looks the same.
func TestCanonicalKeysTellLookalikesApart(t *testing.T) {
	var f Canonicaliser
	if one, two := rings(8), rings(4, 4); f.Key(&one) == f.Key(&two) {
		t.Error("one ring of eight joints has the key of two rings of four")
	}
}

func TestCanonicalKeys(t *testing.T) {
	rng, known, values := gametest.Rand(6), plain{}, map[uint64]int{}
	var f Canonicaliser
	const positions = 1500
	alike := 0
	for range positions {
		size := game.Size{Cols: 3, Rows: 3}
		played := gametest.Random(rng, size, 8+rng.IntN(8), 0.2)
		mirror := game.Empty(size)
		for _, l := range played.Lines() {
			x, y := size.LineXY(l)
			image, _ := size.LineAt(y, 2*size.Cols-x)
			mirror.Play(image)
		}
		g, _ := reduced(t, played.Position())
		turned, _ := reduced(t, &mirror)
		key := f.Key(&g)
		if key == f.Key(&turned) {
			alike++
		}
		if other, ok := values[key]; ok && other != known.value(g) {
			t.Fatalf("%v shares its canonical key with a graph of another value", played.Spec())
		}
		values[key] = known.value(g)
	}
	if alike < positions*9/10 {
		t.Errorf("only %d of %d graphs kept their key when turned", alike, positions)
	}
}
