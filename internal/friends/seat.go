package friends

import (
	"crypto/sha256"
	"crypto/subtle"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// A seat is one player's place. It is free while it has no key.
type seat struct {
	Key  key    `json:"key"`
	Name string `json:"name"`
	Wins int    `json:"wins"`
}

// A key is the hash of a seat's secret. The player makes the secret and keeps
// it before asking for the seat, so a lost reply cannot lose the seat.
type key []byte

func keyOf(secret string) (key, error) {
	if len(secret) < wire.MinSecret {
		return nil, illegal("refusal.short-secret", "count", wire.MinSecret)
	}
	sum := sha256.Sum256([]byte(secret))
	return sum[:], nil
}

// colourOf returns the side that a key plays now, or Nobody.
func (m *match) colourOf(k key) game.Colour {
	for c, s := range m.Seats {
		if len(k) > 0 && subtle.ConstantTimeCompare(s.Key, k) == 1 {
			return game.Colour(c)
		}
	}
	return game.Nobody
}

// cleanName makes a name one line that cannot turn the text around it.
func cleanName(name string) (string, error) {
	name = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) || unicode.IsControl(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, name)
	name = strings.Join(strings.Fields(name), " ")
	if utf8.RuneCountInString(name) > wire.MaxName {
		return "", illegal("refusal.long-name", "count", wire.MaxName)
	}
	return name, nil
}
