package main

import (
	"strings"
	"testing"
	"time"
)

func TestNoAcknowledgedMoveIsLostToAKill(t *testing.T) {
	var out strings.Builder
	if err := run(plan{games: 20, moves: 30, thinkers: 1, interval: time.Millisecond}, &out); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"moves: 600 in", "lost after a kill: 0"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("the report lacks %q:\n%s", want, &out)
		}
	}
}
