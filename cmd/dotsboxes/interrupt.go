package main

import (
	"context"
	"io"
)

// An interruptible reader gives up when its context ends, so that Ctrl-C stops
// a command that is waiting on a terminal.
type interruptible struct {
	ctx context.Context
	in  io.Reader
}

func (r interruptible) Read(p []byte) (int, error) {
	// A read that is given up still ends some time, and must not write to p then.
	buffer, done := make([]byte, len(p)), make(chan error, 1)
	go func() {
		n, err := r.in.Read(buffer)
		buffer = buffer[:n]
		done <- err
	}()
	select {
	case err := <-done:
		return copy(p, buffer), err
	case <-r.ctx.Done():
		return 0, r.ctx.Err()
	}
}
