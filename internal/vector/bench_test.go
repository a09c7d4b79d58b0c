package vector

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

// BenchmarkOperations times each on 30 rows.
func BenchmarkOperations(b *testing.B) {
	Each(func(set string) {
		for _, name := range slices.Sorted(maps.Keys(operations)) {
			rng, o := rand.New(rand.NewPCG(1, 2)), new(operands)
			for _, rows := range o.rows() {
				fill(rng, rows)
			}
			b.Run(set+"/"+name, func(b *testing.B) {
				for b.Loop() {
					operations[name].run(o, len(o.dst))
				}
			})
		}
	})
}
