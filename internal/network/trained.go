package network

import (
	_ "embed"
	"sync"
)

// docs/network.md says how these were made.
//
//go:embed weights.bin
var shipped []byte

// Trained returns the weights that ship, which nobody may change.
var Trained = sync.OnceValue(func() *Weights {
	w, err := Unpack(shipped)
	if err != nil {
		panic(err) // the network's shape has changed, and it has not been trained again
	}
	return w
})
