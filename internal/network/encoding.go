package network

import (
	"encoding/binary"
	"fmt"
	"math"

	"github.com/dotsboxes/dotsboxes/internal/vector"
)

// A packed row is a scale, and then a signed byte for each weight.
const packedSize = 4 + vector.Width

// Rows lists every row of every block.
func (w *Weights) Rows() (rows []*vector.Row) {
	for _, b := range w.Blocks() {
		for i := range b.Rows {
			rows = append(rows, &b.Rows[i])
		}
	}
	return rows
}

// Pack returns the weights as they ship, rounded to a byte each.
func (w *Weights) Pack() (data []byte) {
	for _, row := range w.Rows() {
		var scale float32 = math.SmallestNonzeroFloat32
		for _, x := range row {
			scale = max(scale, x/math.MaxInt8, -x/math.MaxInt8)
		}
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(scale))
		for _, x := range row {
			data = append(data, byte(int8(math.Round(float64(x/scale)))))
		}
	}
	return data
}

// Unpack is the reverse of Pack.
func Unpack(data []byte) (*Weights, error) {
	w := new(Weights)
	rows := w.Rows()
	if len(data) != len(rows)*packedSize {
		return nil, fmt.Errorf("the weights take %d bytes, but this network's take %d", len(data), len(rows)*packedSize)
	}
	for i, row := range rows {
		packed := data[i*packedSize:]
		scale := math.Float32frombits(binary.LittleEndian.Uint32(packed))
		for c := range row {
			row[c] = scale * float32(int8(packed[4+c]))
		}
	}
	return w, nil
}
