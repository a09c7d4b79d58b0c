//go:build unix

package dbi

import (
	"os/exec"
	"syscall"
)

// isolate gives a program a process group of its own. Ctrl-C then reaches us
// alone, and kill also ends what a wrapper script has started.
func isolate(cmd *exec.Cmd) (kill func()) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
