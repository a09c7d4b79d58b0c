package main

import (
	"fmt"
	"math"
	"strings"
	"time"
)

// A lifetime is how long something is kept. Hosts think of that in days, which
// time.ParseDuration lacks.
type lifetime time.Duration

func (l *lifetime) UnmarshalText(text []byte) error {
	written, scale := string(text), time.Duration(1)
	if days, ok := strings.CutSuffix(written, "d"); ok && strings.Trim(days, "-.0123456789") == "" {
		written, scale = days+"h", 24
	}
	d, err := time.ParseDuration(written)
	if err != nil || d.Abs() > math.MaxInt64/scale {
		return fmt.Errorf("%q: write a length of time, such as 30d or 12h, of up to 290 years", text)
	}
	*l = lifetime(d * scale)
	return nil
}
