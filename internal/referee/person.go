package referee

import (
	"crypto/sha256"
	"crypto/subtle"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// A Key is the hash of a secret. A person makes the secret and keeps it before
// asking for a place, so a lost reply cannot lose the place.
type Key []byte

// KeyOf refuses a secret that could be guessed.
func KeyOf(secret string) (Key, error) {
	if len(secret) < wire.MinSecret {
		return nil, wire.BadRequest.Because("refusal.short-secret", "count", wire.MinSecret)
	}
	sum := sha256.Sum256([]byte(secret))
	return sum[:], nil
}

// Is reports whether two keys are the same. A missing key is the same as none.
func (k Key) Is(other Key) bool { return len(k) > 0 && subtle.ConstantTimeCompare(k, other) == 1 }

// CleanName makes a name one line that cannot turn the text around it.
func CleanName(name string) (string, error) {
	name = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) || unicode.IsControl(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, name)
	name = strings.Join(strings.Fields(name), " ")
	if utf8.RuneCountInString(name) > wire.MaxName {
		return "", wire.BadRequest.Because("refusal.long-name", "count", wire.MaxName)
	}
	return name, nil
}
