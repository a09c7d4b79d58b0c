package class

import (
	"crypto/rand"
	"log/slog"
	"math/big"
	"strings"

	"golang.org/x/text/width"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// letters are those that RFC 8628 advises for a code that is read from a screen.
// They spell no word, and none is mistaken for a digit that it might have been.
const letters = "BCDFGHJKLMNPQRSTVWXZ"

func newCode() string { return random(letters, wire.CodeLength) }

func random(alphabet string, length int) string {
	text := make([]byte, length)
	for i := range text {
		n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(alphabet)))) // that reader cannot fail
		text[i] = alphabet[n.Int64()]
	}
	return string(text)
}

// tidy reads a code or a pass as it may be typed.
func tidy(typed string) string {
	return strings.ToUpper(strings.Join(strings.Fields(strings.ReplaceAll(width.Fold.String(typed), "-", " ")), ""))
}

// logCode names a class by too little of its code to find it.
func logCode(code string) slog.Attr { return slog.String("class", code[:min(len(code), 2)]) }
