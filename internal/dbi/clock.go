package dbi

import (
	"fmt"
	"time"
)

// A Clock is the time for the rest of a game, as the player to move sees it.
type Clock struct {
	Time      time.Duration
	Opponent  time.Duration
	Increment time.Duration // added to Time when the turn passes
}

// An answer comes a little after its time, and now and then much after, when the
// computer is busy. So much of the clock is never shared out.
const (
	reserve        = 200 * time.Millisecond
	reservePerLine = 3 * time.Millisecond
)

func (c Clock) command() string {
	return fmt.Sprintf("go time %d otime %d inc %d", c.Time.Milliseconds(), c.Opponent.Milliseconds(), c.Increment.Milliseconds())
}

// share returns the time to spend on the next line. A player draws about half of
// the free lines, but the last of them need little thought, so it counts a third.
// It never spends over half of what it can spare, as a run of captures brings no
// increment.
func (c Clock) share(linesLeft int) time.Duration {
	lines := time.Duration(linesLeft)
	spare := c.Time - reserve - lines*reservePerLine
	return max(time.Millisecond, min(spare/(lines/3+2)+c.Increment, spare/2))
}
