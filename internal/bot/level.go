package bot

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// A Level is one of the computer's players, and for Master a strength.
type Level struct {
	index    int // in wire.Levels
	strength int // 0 for the default
}

// The levels, weakest first.
var (
	Beginner = Level{index: 0}
	Easy     = Level{index: 1}
	Hard     = Level{index: 2}
	Expert   = Level{index: 3}
	Master   = Level{index: 4}
)

// ParseLevel reads a level's name, in either case.
func ParseLevel(name string) (Level, error) {
	for i, known := range wire.Levels {
		if strings.EqualFold(name, string(known)) {
			return Level{index: i}, nil
		}
	}
	return Easy, fmt.Errorf("level %.24q: choose beginner, easy, hard, expert or master", name)
}

// At returns the level at a strength, which only Master heeds. The lower
// strengths have lapses, and the highest thinks for longer.
func (l Level) At(strength int) (Level, error) {
	if strength < 1 || strength > wire.MaxStrength {
		return l, fmt.Errorf("strength %d: choose 1 to %d", strength, wire.MaxStrength)
	}
	if l.Searches() {
		l.strength = strength
	}
	return l, nil
}

// String gives the name, and any strength that was chosen: "master:2".
func (l Level) String() string {
	return strings.TrimSuffix(fmt.Sprint(wire.Levels[l.index], ":", l.strength), ":0")
}

// Searches reports whether the level's player uses a solver.
func (l Level) Searches() bool { return l.index == Master.index }

// ForTwo reports whether the level plays only against one opponent, as it counts
// on getting back what the other must give away.
func (l Level) ForTwo() bool { return l.index >= Expert.index }

// Time returns how long Master may think when it is given no deadline.
func (l Level) Time() time.Duration { return l.settings().time }

// A strength is how Master is held back.
type strength struct {
	// lapses is the share of its lines that it leaves to Expert, while joints remain.
	lapses float64
	visits int // of its search, for a line; 0 for as many as time allows
	time   time.Duration
}

// strengths are spaced by the matches in docs/benchmarks.md.
var strengths = [wire.MaxStrength + 1]strength{
	1: {0.85, 50, time.Second},
	2: {0.33, 400, time.Second},
	3: {0.14, 0, time.Second},
	4: {0, 0, time.Second},
	5: {0, 0, 4 * time.Second},
}

func (l Level) settings() strength { return strengths[cmp.Or(l.strength, wire.DefaultStrength)] }
