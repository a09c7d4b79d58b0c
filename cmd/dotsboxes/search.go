package main

import (
	"cmp"
	"fmt"
	"os"
	"runtime"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// searchFlags size a command's searches. Zero stands for the default.
type searchFlags struct {
	Threads int `placeholder:"N" help:"Threads for a search (default: every core)."`
	Hash    int `placeholder:"MB" help:"Memory for searched positions (default ${defaultHash})."`
}

func (f searchFlags) threads() int { return cmp.Or(f.Threads, runtime.GOMAXPROCS(0)) }

func (f searchFlags) hashMB() int { return cmp.Or(f.Hash, solve.DefaultHashMB) }

func (f searchFlags) newTable() *solve.Table { return solve.NewTable(f.hashMB()) }

// allowThreads lets Go run so many goroutines at once, unless the environment
// has chosen otherwise. With none to spare, Go makes input wait behind a search
// for up to 20 ms at each step, where the system lets a waking thread in at
// once. It raises the default of threads(), so read that first.
func allowThreads(n int) {
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), n))
	}
}

// unknownMemoryMB limits --hash where the size of the memory is not known.
const unknownMemoryMB = 1 << 16

// checkSearch checks --threads and --hash, where 0 stands for the default.
func checkSearch(threads, hashMB int) error {
	const mostThreads = 1024
	// The table is allocated at the first search, and Go cannot recover if that fails.
	mostHashMB := memoryMB()
	if threads < 0 || threads > mostThreads {
		return fmt.Errorf("--threads %d: choose from 1 to %d", threads, mostThreads)
	}
	if hashMB < 0 || hashMB > mostHashMB {
		return fmt.Errorf("--hash %d: choose from 1 to %d MB", hashMB, mostHashMB)
	}
	return nil
}

// checkTime checks --time, where 0 stands for the default.
func checkTime(limit time.Duration) error {
	if limit < 0 {
		return fmt.Errorf("--time %s: give a length of time, such as 30s", limit)
	}
	return nil
}
