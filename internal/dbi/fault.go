package dbi

// A Fault is an engine's failure to answer as the protocol asks.
type Fault struct {
	Kind FaultKind
	// Said is the engine's own text, to be quoted before it is shown: the answer at
	// fault, or else the last line that was not understood, if any.
	Said string
	text string
}

// A FaultKind is the way in which an engine failed.
type FaultKind int

// The kinds.
const (
	Ended    FaultKind = iota // it exited, or closed its output
	Late                      // it gave no answer in time
	Refused                   // it answered error
	Nonsense                  // its bestmove named no line of the board
	NotFree                   // its bestmove named a line that is drawn
)

// Error says what the engine did, as words to follow its name.
func (f *Fault) Error() string { return f.text }
