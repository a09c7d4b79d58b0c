package main

import (
	"encoding/binary"
	"slices"
)

const (
	wasmHeader  = 8 // bytes
	dataSection = 11
	i32Const    = 0x41
	end         = 0x0b
)

// joinSegments rewrites the data of a module from Go's linker as one segment.
// The linker leaves out every run of zeros, in tens of thousands of segments,
// whose addresses gzip far worse than the zeros would.
func joinSegments(module []byte) []byte {
	out, r := slices.Clone(module[:wasmHeader]), wasmReader(module[wasmHeader:])
	for len(r) > 0 {
		id := r.bytes(1)[0]
		section := r.bytes(r.number())
		if id == dataSection {
			memory := memoryOf(section)
			section = append(binary.AppendUvarint([]byte{1, 0, i32Const, 0, end}, uint64(len(memory))), memory...)
		}
		out = append(binary.AppendUvarint(append(out, id), uint64(len(section))), section...)
	}
	return out
}

// memoryOf lays out a data section from address 0.
func memoryOf(r wasmReader) (memory []byte) {
	for range r.number() {
		r.bytes(2) // memory 0, and i32Const
		address := r.number()
		r.bytes(1) // end
		data := r.bytes(r.number())
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	return memory
}

type wasmReader []byte

func (r *wasmReader) bytes(n int) []byte {
	taken := (*r)[:n]
	*r = (*r)[n:]
	return taken
}

// number reads LEB128, whose signed form is the same for what is not negative.
func (r *wasmReader) number() int {
	x, n := binary.Uvarint(*r)
	r.bytes(n)
	return int(x)
}
