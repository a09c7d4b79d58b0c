package vector

import (
	"math"
	"math/rand/v2"
	"testing"
)

func fill(rng *rand.Rand, rows []Row) {
	for i := range rows {
		for c := range Width {
			// A third are zeros, which the plain form skips.
			rows[i][c] = float32(rng.NormFloat64()) * float32(min(rng.IntN(3), 1))
		}
	}
}

type operands struct {
	dst, src [30]Row
	matrix   Matrix
	table    Table
	row      [1]Row
	pairs    [30]Pair
}

func (o *operands) rows() [][]Row {
	return [][]Row{o.dst[:], o.src[:], o.matrix[:], o.table[:], o.row[:]}
}

// Each operation on n rows, and its definition for the number at row i and column c.
var operations = map[string]struct {
	run    func(o *operands, n int)
	define func(o *operands, i, c int)
}{
	"MulAdd": {func(o *operands, n int) { MulAdd(o.dst[:n], o.src[:], &o.matrix) }, func(o *operands, i, c int) {
		for k := range Width {
			o.dst[i][c] += o.src[i][k] * o.matrix[k][c]
		}
	}},
	"OuterAdd": {func(o *operands, n int) { OuterAdd(&o.matrix, o.src[:n], o.dst[:]) }, func(o *operands, i, c int) {
		for k := range Width {
			o.matrix[k][c] += o.src[i][k] * o.dst[i][c]
		}
	}},
	"Gather": {func(o *operands, n int) { Gather(o.dst[:n], &o.table, o.pairs[:], &o.row[0]) }, func(o *operands, i, c int) {
		o.dst[i][c] += o.table[o.pairs[i][0]][c] + o.table[o.pairs[i][1]][c] + o.row[0][c]
	}},
	"Scatter": {func(o *operands, n int) { Scatter(o.src[:n], &o.table, o.pairs[:], &o.row[0]) }, func(o *operands, i, c int) {
		for _, row := range []*Row{&o.table[o.pairs[i][0]], &o.table[o.pairs[i][1]], &o.row[0]} {
			row[c] += o.src[i][c]
		}
	}},
	"Sum": {func(o *operands, n int) { Sum(&o.row[0], o.src[:n]) }, func(o *operands, i, c int) { o.row[0][c] += o.src[i][c] }},
	"Gate": {func(o *operands, n int) { Gate(o.dst[:n], o.src[:]) }, func(o *operands, i, c int) {
		if o.src[i][c] <= 0 {
			o.dst[i][c] = 0
		}
	}},
}

// Every count of rows is tried, as the kernels take several at a time, and every
// operand is compared, so that a write past the end shows.
func TestEveryInstructionSetMatchesTheDefinitions(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var start operands
	for _, rows := range start.rows() {
		fill(rng, rows)
	}
	for i := range start.pairs {
		start.pairs[i] = Pair{uint8(rng.IntN(4) * 85), uint8(rng.IntN(4) * 85)}
	}
	Each(func(set string) {
		for name, op := range operations {
			for n := range len(start.dst) {
				got, want := start, start
				op.run(&got, n)
				for at := range n * Width {
					op.define(&want, at/Width, at%Width)
				}
				for k, rows := range got.rows() {
					for at := range len(rows) * Width {
						if x, y := rows[at/Width][at%Width], want.rows()[k][at/Width][at%Width]; !(math.Abs(float64(x-y)) < 1e-4) {
							t.Fatalf("%s in %s on %d rows: number %d of operand %d is %v, want %v", name, set, n, at, k, x, y)
						}
					}
				}
			}
		}
	})
}
