// Kernels writes the assembly of internal/vector. Run it by `go generate ./internal/vector`.
package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/dotsboxes/dotsboxes/internal/vector"
)

const (
	width    = vector.Width
	rowBytes = 4 * width
)

// An isa is an instruction set.
type isa struct {
	name     string
	bytes    int // in a register
	register func() reg.VecVirtual
	// blocks is how many rows of a product to work on at once: as many as the
	// registers hold, and then fewer for the rows left over.
	blocks []int
}

func main() {
	build.Package("github.com/dotsboxes/dotsboxes/internal/vector")
	for _, set := range []isa{{"AVX512", 64, build.ZMM, []int{8, 4, 2, 1}}, {"AVX2", 32, build.YMM, []int{2, 1}}} {
		set.mulAdd()
		set.outerAdd()
		set.gather()
		set.scatter()
		set.sum()
		set.gate()
	}
	build.Generate()
}

func (s isa) mulAdd() {
	s.function("mulAdd", "func(dst, src []Row, m *Matrix)")
	dst, src, m, left := base("dst"), base("src"), pointer("m"), length("dst")
	for _, rows := range s.blocks {
		repeat(left, rows, func() {
			steps := build.GP64()
			build.MOVQ(operand.U32(width), steps)
			s.product(dst, rows, src, rowBytes, 4, m, steps)
			advance(rows*rowBytes, dst, src)
		})
	}
	finish()
}

func (s isa) outerAdd() {
	s.function("outerAdd", "func(m *Matrix, left, right []Row)")
	m, left, right, rows := pointer("m"), base("left"), base("right"), s.blocks[0]
	todo := build.GP64()
	build.MOVQ(operand.U32(width), todo)
	repeat(todo, rows, func() {
		s.product(m, rows, left, 4, rowBytes, right, length("left"))
		advance(rows*rowBytes, m)
		advance(rows*4, left)
	})
	finish()
}

// product adds to some rows at dst a weighted sum of the rows at terms, steps in
// number. A weight lies across bytes from the next row's, and along bytes from
// the next step's.
func (s isa) product(dst reg.Register, rows int, weights reg.Register, across, along int, terms, steps reg.Register) {
	sums := make([][]reg.VecVirtual, rows)
	for r := range sums {
		sums[r] = s.load(at(dst, r*rowBytes))
	}
	weight, term := copyOf(weights), copyOf(terms)
	repeat(steps, 1, func() {
		broadcast := func(r int) reg.VecVirtual {
			x := s.register()
			build.VBROADCASTSS(at(weight, r*across), x)
			return x
		}
		// Whichever is fewer, the weights or the term's parts, stays in registers.
		if rows < len(sums[0]) {
			var xs []reg.VecVirtual
			for r := range sums {
				xs = append(xs, broadcast(r))
			}
			for c := range sums[0] {
				y := s.register()
				build.VMOVUPS(at(term, c*s.bytes), y)
				for r, x := range xs {
					build.VFMADD231PS(x, y, sums[r][c])
				}
			}
		} else {
			ys := s.load(at(term, 0))
			for r := range sums {
				x := broadcast(r)
				for c, y := range ys {
					build.VFMADD231PS(x, y, sums[r][c])
				}
			}
		}
		advance(along, weight)
		advance(rowBytes, term)
	})
	for r := range sums {
		s.store(sums[r], at(dst, r*rowBytes))
	}
}

func (s isa) gather() {
	s.function("gather", "func(dst []Row, table *Table, pairs []Pair, common *Row)")
	dst, table, pairs, common := base("dst"), pointer("table"), base("pairs"), s.load(at(pointer("common"), 0))
	repeat(length("dst"), 1, func() {
		sum := s.load(at(dst, 0))
		for i := range 2 {
			row := rowOf(table, at(pairs, i))
			for c, x := range sum {
				build.VADDPS(row.Offset(c*s.bytes), x, x)
			}
		}
		for c, x := range sum {
			build.VADDPS(common[c], x, x)
		}
		s.store(sum, at(dst, 0))
		advance(rowBytes, dst)
		advance(2, pairs)
	})
	finish()
}

func (s isa) scatter() {
	s.function("scatter", "func(src []Row, table *Table, pairs []Pair, total *Row)")
	src, table, pairs, total := base("src"), pointer("table"), base("pairs"), at(pointer("total"), 0)
	sum := s.load(total)
	repeat(length("src"), 1, func() {
		xs := s.load(at(src, 0))
		for i := range 2 {
			row := rowOf(table, at(pairs, i))
			for c, x := range xs {
				y := s.register()
				build.VADDPS(row.Offset(c*s.bytes), x, y)
				build.VMOVUPS(y, row.Offset(c*s.bytes))
			}
		}
		for c, x := range xs {
			build.VADDPS(x, sum[c], sum[c])
		}
		advance(rowBytes, src)
		advance(2, pairs)
	})
	s.store(sum, total)
	finish()
}

func (s isa) sum() {
	s.function("sum", "func(total *Row, src []Row)")
	total, src := at(pointer("total"), 0), base("src")
	sum := s.load(total)
	repeat(length("src"), 1, func() {
		for c, x := range sum {
			build.VADDPS(at(src, c*s.bytes), x, x)
		}
		advance(rowBytes, src)
	})
	s.store(sum, total)
	finish()
}

func (s isa) gate() {
	const lessThan = operand.U8(1)
	s.function("gate", "func(dst, by []Row)")
	dst, by, zero := base("dst"), base("by"), s.register()
	if s.bytes == 64 {
		build.VPXORD(zero, zero, zero)
	} else {
		build.VXORPS(zero, zero, zero)
	}
	repeat(length("dst"), 1, func() {
		for offset := 0; offset < rowBytes; offset += s.bytes {
			x := s.register()
			if s.bytes == 64 {
				mask := build.K()
				build.VCMPPS(lessThan, at(by, offset), zero, mask)
				build.VMOVUPS_Z(at(dst, offset), mask, x)
			} else {
				build.VCMPPS(lessThan, at(by, offset), zero, x)
				build.VANDPS(at(dst, offset), x, x)
			}
			build.VMOVUPS(x, at(dst, offset))
		}
		advance(rowBytes, dst, by)
	})
	finish()
}

func (s isa) function(name, signature string) {
	build.TEXT(name+s.name, build.NOSPLIT, signature)
	build.Pragma("noescape")
}

// finish clears the registers' upper halves, without which Go's own SSE code runs slowly.
func finish() {
	build.VZEROUPPER()
	build.RET()
}

func (s isa) load(row operand.Mem) (parts []reg.VecVirtual) {
	for offset := 0; offset < rowBytes; offset += s.bytes {
		x := s.register()
		build.VMOVUPS(row.Offset(offset), x)
		parts = append(parts, x)
	}
	return parts
}

func (s isa) store(parts []reg.VecVirtual, row operand.Mem) {
	for c, x := range parts {
		build.VMOVUPS(x, row.Offset(c*s.bytes))
	}
}

var loops int

// repeat runs body, and takes step from count, for as long as count is step or more.
func repeat(count reg.Register, step int, body func()) {
	loops++
	again, test := fmt.Sprint("loop", loops), fmt.Sprint("test", loops)
	build.JMP(operand.LabelRef(test))
	build.Label(again)
	body()
	build.SUBQ(operand.U32(step), count)
	build.Label(test)
	build.CMPQ(count, operand.U32(step))
	build.JGE(operand.LabelRef(again))
}

// rowOf returns the row of a table whose index is the byte at index.
func rowOf(table reg.Register, index operand.Mem) operand.Mem {
	row := build.GP64()
	build.MOVBQZX(index, row)
	build.IMUL3Q(operand.U32(rowBytes), row, row)
	build.ADDQ(table, row)
	return at(row, 0)
}

func advance(bytes int, pointers ...reg.Register) {
	for _, p := range pointers {
		build.ADDQ(operand.U32(bytes), p)
	}
}

func copyOf(r reg.Register) reg.Register {
	c := build.GP64()
	build.MOVQ(r, c)
	return c
}

func at(base reg.Register, offset int) operand.Mem { return operand.Mem{Base: base, Disp: offset} }

func pointer(name string) reg.Register { return build.Load(build.Param(name), build.GP64()) }

func base(name string) reg.Register { return build.Load(build.Param(name).Base(), build.GP64()) }

func length(name string) reg.Register { return build.Load(build.Param(name).Len(), build.GP64()) }
