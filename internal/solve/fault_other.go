//go:build !wasm

package solve

import "testing"

// panicOnFault fails any test in which bounds cross, even under a caller such as
// Master, which has no way to return an error. A running server carries on.
var panicOnFault = testing.Testing()
