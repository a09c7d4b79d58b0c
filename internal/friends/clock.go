package friends

import (
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// leastAfterTakeBack keeps a take-back from ending the game on time.
const leastAfterTakeBack = time.Second

func checkClock(t wire.TimeControl) error {
	if t.Minutes < 1 || t.Minutes > wire.MaxMinutes || t.Increment < 0 || t.Increment > wire.MaxIncrement {
		return illegal("refusal.clock-range", "minutes", wire.MaxMinutes, "seconds", wire.MaxIncrement)
	}
	return nil
}

// A clock is both players' time. Its zero value is no clock.
type clock struct {
	Control wire.TimeControl `json:"control"`
	Left    [2]time.Duration `json:"left"`
	Since   time.Duration    `json:"since"` // the uptime at which Left was true
}

func newClock(t wire.TimeControl) clock {
	each := time.Duration(t.Minutes) * time.Minute
	return clock{Control: t, Left: [2]time.Duration{each, each}}
}

func (c *clock) increment() time.Duration { return time.Duration(c.Control.Increment) * time.Second }

// takeBack removes the increments that some moves earned. Time spent stays spent.
func (c *clock) takeBack(moves []game.Move) {
	for _, move := range moves {
		if left := c.Left[move.By]; len(move.Won) == 0 {
			c.Left[move.By] = max(left-c.increment(), min(left, leastAfterTakeBack))
		}
	}
}

func (m *match) timed() bool { return m.Clock.Control.Minutes > 0 }

// running returns whose time is passing, if anybody's. The clocks wait for the
// first line, since whoever sent the invitation may not be back yet.
func (m *match) running() game.Colour {
	if !m.timed() || m.Result != nil || len(m.game.Moves()) == 0 {
		return game.Nobody
	}
	return m.game.Position().Turn()
}

// deadline returns the uptime at which the running clock reaches zero.
func (m *match) deadline() (uptime time.Duration, ok bool) {
	if c := m.running(); c != game.Nobody {
		return m.Clock.Since + m.Clock.Left[c], true
	}
	return 0, false
}

// charge brings the clock up to date.
func (m *match) charge(uptime time.Duration) {
	if c := m.running(); c != game.Nobody {
		m.Clock.Left[c] = max(0, m.Clock.Left[c]-(uptime-m.Clock.Since))
	}
	m.Clock.Since = uptime
}
