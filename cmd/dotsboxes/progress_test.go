package main

import (
	"strings"
	"testing"
)

func TestAStatusLineCoversItselfWithoutEscapes(t *testing.T) {
	var out strings.Builder
	line := statusLine{to: &out}
	line.erase()
	line.show("long")
	line.show("ab")
	line.erase()
	if want := "\rlong" + "\rab  " + "\r  \r"; out.String() != want {
		t.Errorf("got %q, want %q", &out, want)
	}
}
