package graph

// A Shape is what a cut looks like from close by: the boxes that it offers and
// the fates of the edge's two ends.
//
//	bits 8-9: boxes, up to 3    bits 4-7: the greater fate    bits 0-3: the lesser
type Shape uint16

// Shapes is how many shapes there are.
const Shapes = 4 << 8

// The fates of an edge's end.
const (
	atGround  = iota
	stays     // a joint of four sides keeps three
	makesOne  // the joint dissolves into an edge of one box
	makesTwo  // or of two
	makesLong // or of more, out of two short edges
	extends   // or it lengthens a long edge
	fuses     // or it joins two long ones
	nonLocal  // it takes more than this joint to tell
	setsFree  // added to the above if the new edge stands free
)

// fates gives the fate of a joint by the lengths, up to 3, of the edges that it merges.
var fates = [4][4]uint8{
	{makesOne, makesTwo, makesLong, extends},
	{makesTwo, makesLong, makesLong, extends},
	{makesLong, makesLong, makesLong, extends},
	{extends, extends, extends, fuses},
}

// upToLong is min(n, 3). As an index, min would compile to a branch.
var upToLong = func() (table [256]uint8) {
	for n := range table {
		table[n] = uint8(min(n, 3))
	}
	return table
}()

func shapeOf(boxes, a, b uint8) Shape {
	x, y := uint(a), uint(b)
	return Shape(min(uint(boxes), 3)<<8 | max(x, y)<<4 | min(x, y))
}

// Priority is the static move ordering: how quickly such a cut tends to end a proof.
// It favours cuts that give little away and leave a simpler graph.
func (s Shape) Priority() int32 { return int32(priorities[s%Shapes]) }

var priorities = func() (table [Shapes]int16) {
	byBoxes := [4]int16{0, -260, -400, -1270}
	byFate := [16]int16{
		0, 730, 940, 980, 1130, 1050, 900, 830,
		-260, 0, 560, 1250, 1380, 930, 370, 600, // with setsFree
	}
	for s := range table {
		table[s] = byBoxes[s>>8] + byFate[s>>4&15] + byFate[s&15]
	}
	return table
}()
