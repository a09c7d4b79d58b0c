package solve

// A word is half of an entry. WebAssembly has one thread, and there an atomic
// load is two calls that are never inlined, so a plain one takes its place.
type word struct{ bits uint64 }

func (w *word) Load() uint64      { return w.bits }
func (w *word) Store(bits uint64) { w.bits = bits }
