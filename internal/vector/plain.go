package vector

// mulAddPlain keeps twelve sums in registers, as WebAssembly has sixteen, and
// skips zeros, which are most of what a ReLU leaves.
func mulAddPlain(dst, src []Row, m *Matrix) {
	var factors Row
	var rows [Width]*Row
	for i := range dst {
		n := 0
		for k, x := range &src[i] {
			if x != 0 {
				factors[n], rows[n] = x, &m[k]
				n++
			}
		}
		for c := 0; c <= Width-12; c += 12 {
			d := (*[12]float32)(dst[i][c:])
			s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11 := d[0], d[1], d[2], d[3], d[4], d[5], d[6], d[7], d[8], d[9], d[10], d[11]
			for k, x := range factors[:n] {
				w := (*[12]float32)(rows[k][c:])
				s0, s1, s2, s3 = s0+x*w[0], s1+x*w[1], s2+x*w[2], s3+x*w[3]
				s4, s5, s6, s7 = s4+x*w[4], s5+x*w[5], s6+x*w[6], s7+x*w[7]
				s8, s9, s10, s11 = s8+x*w[8], s9+x*w[9], s10+x*w[10], s11+x*w[11]
			}
			d[0], d[1], d[2], d[3], d[4], d[5], d[6], d[7], d[8], d[9], d[10], d[11] = s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11
		}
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
		for c := range Width {
			d[c] += a[c] + b[c] + common[c]
		}
	}
}

func scatterPlain(src []Row, table *Table, pairs []Pair, total *Row) {
	for i, p := range pairs {
		a, b := &table[p[0]], &table[p[1]]
		for c, x := range &src[i] {
			a[c] += x
			b[c] += x
			total[c] += x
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
