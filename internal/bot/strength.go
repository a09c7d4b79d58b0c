package bot

import (
	"fmt"
	"math"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// A Strength is a step of Master's, from 1 to MaxStrength. The lower steps see
// less far, and the highest thinks for longer.
type Strength int

// Master's usual and highest strengths.
const (
	DefaultStrength Strength = wire.DefaultStrength
	MaxStrength     Strength = wire.MaxStrength
)

// Check refuses a strength that Master does not have.
func (s Strength) Check() error {
	if s < 1 || s > MaxStrength {
		return fmt.Errorf("strength %d: choose 1 to %d", s, MaxStrength)
	}
	return nil
}

// Time returns how long Master may think at this strength when it is given no deadline.
func (s Strength) Time() time.Duration {
	if s == MaxStrength {
		return 4 * time.Second
	}
	return time.Second
}

// horizon is the highest complexity that Master looks into. Beyond it, it plays as
// Expert does.
func (s Strength) horizon() int {
	switch s {
	case 1:
		return 3
	case 2:
		return 14
	case 3:
		return 24
	}
	return math.MaxInt
}
