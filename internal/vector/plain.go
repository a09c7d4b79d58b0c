package vector

import "math"

// These forms are shaped for WebAssembly, where Go's loops and branches cost
// several times as much as arithmetic.

// Each loop over the columns is unrolled four times, through a function that is inlined.
const quarter = Width / 4

// mulAddPlain skips zeros, which are most of what a ReLU leaves, and adds eight
// rows of the matrix at a time.
func mulAddPlain(dst, src []Row, m *Matrix) {
	var rows [64]uint8
	var factors [64]float32
	for i := range dst {
		n, x := 0, &src[i]
		column := func(c int) {
			rows[n&63], factors[n&63] = uint8(c), x[c]
			n += int((uint64(math.Float32bits(x[c])) + math.MaxUint32) >> 32) // 0 for a zero, and else 1
		}
		for c := range quarter {
			column(c)
			column(c + quarter)
			column(c + 2*quarter)
			column(c + 3*quarter)
		}
		clear(factors[n : n+8])
		for k := 0; k < n; k += 8 {
			addEight(&dst[i], m, (*[8]uint8)(rows[k:]), (*[8]float32)(factors[k:]))
		}
	}
}

func addEight(dst *Row, m *Matrix, rows *[8]uint8, factors *[8]float32) {
	w0, w1, w2, w3, w4, w5, w6, w7 := &m[rows[0]], &m[rows[1]], &m[rows[2]], &m[rows[3]], &m[rows[4]], &m[rows[5]], &m[rows[6]], &m[rows[7]]
	x0, x1, x2, x3, x4, x5, x6, x7 := factors[0], factors[1], factors[2], factors[3], factors[4], factors[5], factors[6], factors[7]
	column := func(c int) {
		dst[c] += (x0*w0[c] + x1*w1[c] + x2*w2[c] + x3*w3[c]) + (x4*w4[c] + x5*w5[c] + x6*w6[c] + x7*w7[c])
	}
	for c := range quarter {
		column(c)
		column(c + quarter)
		column(c + 2*quarter)
		column(c + 3*quarter)
	}
}

func outerAddPlain(m *Matrix, left, right []Row) {
	for i := range left {
		for k, x := range &left[i] {
			for c, y := range &right[i] {
				m[k][c] += x * y
			}
		}
	}
}

func gatherPlain(dst []Row, table *Table, pairs []Pair, common *Row) {
	for i, p := range pairs {
		d, a, b := &dst[i], &table[p[0]], &table[p[1]]
		column := func(c int) { d[c] += a[c] + b[c] + common[c] }
		for c := range quarter {
			column(c)
			column(c + quarter)
			column(c + 2*quarter)
			column(c + 3*quarter)
		}
	}
}

func scatterPlain(src []Row, table *Table, pairs []Pair, total *Row) {
	for i, p := range pairs {
		x, a, b := &src[i], &table[p[0]], &table[p[1]]
		column := func(c int) {
			a[c] += x[c]
			b[c] += x[c]
			total[c] += x[c]
		}
		for c := range quarter {
			column(c)
			column(c + quarter)
			column(c + 2*quarter)
			column(c + 3*quarter)
		}
	}
}

func sumPlain(total *Row, src []Row) {
	for i := range src {
		for c, x := range &src[i] {
			total[c] += x
		}
	}
}

func gatePlain(dst, by []Row) {
	for i := range dst {
		d := &dst[i]
		for c, x := range &by[i] {
			if x <= 0 {
				d[c] = 0
			}
		}
	}
}
