// Package vector holds the six operations that the network and its trainer
// spend their time in. Each has a plain form, and on amd64 forms in AVX2 and
// AVX-512, of which the processor's widest is used.
package vector

// Width is the length of every vector. It fills three AVX-512 registers.
const Width = 48

// A Row is one vector.
type Row [Width]float32

// A Matrix has one row for each number of the vector that it multiplies.
type Matrix [Width]Row

// A Pair is the indices of two rows.
type Pair [2]uint8

// A Table is rows that no Pair can overrun.
type Table [256]Row

// A kernels is the operations in one instruction set. They count their rows by
// their first slice, and trust the others to be as long.
type kernels struct {
	name     string
	mulAdd   func(dst, src []Row, m *Matrix)
	outerAdd func(m *Matrix, left, right []Row)
	gather   func(dst []Row, table *Table, pairs []Pair, common *Row)
	scatter  func(src []Row, table *Table, pairs []Pair, total *Row)
	sum      func(total *Row, src []Row)
	gate     func(dst, by []Row)
}

var (
	plain = kernels{"plain", mulAddPlain, outerAddPlain, gatherPlain, scatterPlain, sumPlain, gatePlain}
	// usable is what this processor can run, widest first.
	usable = append(vectorKernels(), plain)
	active = usable[0]
)

// Each runs f once with each instruction set that the processor has, for tests
// and benchmarks. Nothing else may use the package meanwhile.
func Each(f func(name string)) {
	defer func() { active = usable[0] }()
	for _, active = range usable {
		f(active.name)
	}
}

// Accelerated reports whether the processor's vector instructions are in use.
func Accelerated() bool { return active.name != plain.name }

// MulAdd adds src[i] times m to each dst[i]. The two must not overlap.
func MulAdd(dst, src []Row, m *Matrix) { active.mulAdd(dst, src[:len(dst)], m) }

// OuterAdd adds to m the outer product of each left[i] and right[i].
func OuterAdd(m *Matrix, left, right []Row) { active.outerAdd(m, left, right[:len(left)]) }

// Gather adds to each dst[i] the two rows that pairs[i] names, and common.
func Gather(dst []Row, table *Table, pairs []Pair, common *Row) {
	active.gather(dst, table, pairs[:len(dst)], common)
}

// Scatter is the transpose of Gather: it adds each src[i] to the two rows that
// pairs[i] names, and to total, which no pair may name.
func Scatter(src []Row, table *Table, pairs []Pair, total *Row) {
	active.scatter(src, table, pairs[:len(src)], total)
}

// Sum adds every row of src to total.
func Sum(total *Row, src []Row) { active.sum(total, src) }

// Gate zeroes each number of dst whose like in by is not positive. Gate(x, x) is
// the ReLU, and Gate(gradient, x) its derivative.
func Gate(dst, by []Row) { active.gate(dst, by[:len(dst)]) }
