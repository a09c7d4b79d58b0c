package main

import (
	"bytes"
	"testing"
)

// The browser tests run the real module. This one has its segments out of order, as the linker's are.
func TestSegmentsAreJoinedAndOtherSectionsKept(t *testing.T) {
	const before, after = "\x00asm\x01\x00\x00\x00\x05\x03\x01\x00\x01", "\x00\x02\x01x"
	module := before + "\x0b\x0f\x02" + "\x00\x41\xc0\x00\x0b\x02cd" + "\x00\x41\x01\x0b\x01a" + after
	want := before + "\x0b\x48\x01\x00\x41\x00\x0b\x42\x00a" + string(make([]byte, 62)) + "cd" + after
	if got := joinSegments([]byte(module)); !bytes.Equal(got, []byte(want)) {
		t.Errorf("got %q, want %q", got, want)
	}
}
