package main

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestInterruptibleReader(t *testing.T) {
	if err := iotest.TestReader(interruptible{t.Context(), strings.NewReader("5x5 f3")}, []byte("5x5 f3")); err != nil {
		t.Error(err)
	}
	silent, terminal := io.Pipe()
	t.Cleanup(func() { _ = terminal.Close() })
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	if _, err := new(inputFlags).readGame(&console{in: interruptible{ctx, silent}}, "-"); !errors.Is(err, context.Canceled) {
		t.Errorf("reading a silent terminal ended with %v", err)
	}
}
