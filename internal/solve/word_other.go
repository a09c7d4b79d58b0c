//go:build !wasm

package solve

import "sync/atomic"

// A word is half of an entry, which any thread may read or write.
type word = atomic.Uint64
