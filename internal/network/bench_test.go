package network

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/vector"
)

func BenchmarkEvaluate(b *testing.B) {
	rng := rand.New(rand.NewPCG(5, 6))
	e := NewEvaluator(Trained())
	vector.Each(func(set string) {
		for _, c := range [][2]int{{5, 0}, {5, 18}, {7, 20}, {10, 0}} {
			size := game.Size{Cols: c[0], Rows: c[0]}
			l := listOf(opening(rng, size, c[1]))
			b.Run(fmt.Sprintf("%s/%v/%d-edges", set, size, len(l.Edges)), func(b *testing.B) {
				for b.Loop() {
					e.Evaluate(&l.List)
				}
			})
		}
	})
}
