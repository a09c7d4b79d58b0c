package store

import (
	"strings"
	"testing"
)

func TestEveryProblemIsInTheCatalogue(t *testing.T) {
	for _, p := range []Problem{ErrFull, ErrUnwritable, ErrDamaged, ErrMoved, ErrNewer, ErrInUse, ErrClosed} {
		if strings.Contains(p.Error(), "%!") {
			t.Error(p)
		}
	}
}
