package class

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/dotsboxes/dotsboxes/internal/referee"
)

// ownName numbers a name that another pupil has, so that the room can tell them apart.
func (d *draft) ownName(id int, typed string) (string, error) {
	name, err := referee.CleanName(typed)
	if err != nil {
		return "", err
	}
	if !strings.ContainsFunc(looks(name), func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }) {
		return "", illegal("refusal.class.no-name")
	}
	var taken []string
	for _, p := range d.Pupils {
		if p.ID != id {
			taken = append(taken, looks(p.Name))
		}
	}
	own := name
	for n := 2; slices.Contains(taken, looks(own)); n++ {
		own = fmt.Sprintf("%s (%d)", name, n)
	}
	return own, nil
}

// looks is the same for names that differ only in case, in how their letters are
// encoded, or in what cannot be seen.
func looks(name string) string {
	const blankBraille = '\u2800'
	visible := strings.Map(func(r rune) rune {
		if r == blankBraille || unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector) {
			return -1
		}
		return r
	}, name)
	return strings.ToUpper(strings.Join(strings.Fields(norm.NFKC.String(visible)), " "))
}
