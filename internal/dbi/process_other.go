//go:build !unix

package dbi

import "os/exec"

// isolate returns a way to end the program. Here there are no process groups.
func isolate(cmd *exec.Cmd) (kill func()) {
	return func() { _ = cmd.Process.Kill() }
}
