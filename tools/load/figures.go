package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"time"
)

const onlyOnLinux = "known only on Linux"

// delays has one for each move.
type delays []time.Duration

func (d delays) String() string {
	sorted := slices.Sorted(slices.Values(d))
	at := func(percent int) float64 { return sorted[(len(d)-1)*percent/100].Seconds() * 1000 }
	return fmt.Sprintf("median %.1f ms, 99th percentile %.1f ms, worst %.1f ms", at(50), at(99), at(100))
}

// A meter reads what a process uses.
type meter struct {
	pid    int
	before time.Duration
}

func startMeter(pid int) meter {
	m := meter{pid: pid}
	m.before, _ = m.spent()
	return m
}

// after returns what follows a label in one of the process's files.
func (m meter) after(file, label string) string {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", m.pid, file))
	_, rest, _ := strings.Cut(string(text), label)
	return rest
}

// peakMemory is the most that the process has had resident.
func (m meter) peakMemory() string {
	var kibibytes int
	if _, err := fmt.Sscan(m.after("status", "VmHWM:"), &kibibytes); err != nil {
		return onlyOnLinux
	}
	return fmt.Sprintf("%d MB", kibibytes*1024/1e6)
}

func (m meter) spent() (total time.Duration, known bool) {
	const userField, tick = 11, 10 * time.Millisecond // as proc(5) has them, counting from the name
	fields := strings.Fields(m.after("stat", ") "))
	if len(fields) < userField+2 {
		return 0, false
	}
	var user, system time.Duration
	_, err := fmt.Sscan(fields[userField]+" "+fields[userField+1], &user, &system)
	return (user + system) * tick, err == nil
}

// cpuTime is what the process has used since the meter was started.
func (m meter) cpuTime(took time.Duration, moves int) string {
	total, known := m.spent()
	if !known {
		return onlyOnLinux
	}
	used := (total - m.before).Seconds()
	return fmt.Sprintf("%.1f s, %.0f%% of a core, %.0f µs a move", used, 100*used/took.Seconds(), 1e6*used/float64(moves))
}
