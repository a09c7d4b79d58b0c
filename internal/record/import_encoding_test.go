package record_test

import (
	"encoding/binary"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/dotsboxes/dotsboxes/internal/record"
)

const remedy = "remedy=record.encoding.choose"

func readAs(chosen encoding.Encoding, text string) (*record.Record, error) {
	return record.Read([]byte(text), record.Options{Encoding: chosen})
}

func TestEncodings(t *testing.T) {
	for _, c := range []struct {
		chosen     encoding.Encoding
		text, blue string
		noted      bool
	}{
		{simplifiedchinese.GBK, "{\"R\": \"\xd5\\\", \"game\": []}", "誠", false}, // its last byte is a backslash
		{charmap.Windows1251, "[Blue \"\xc0\xed\xff\"] 3\xf53", "Аня", false},
		{charmap.Windows1251, "\ufeff[Blue 李] 5x5", "李", false},
		{charmap.Windows1251, inUTF16(binary.BigEndian, "\ufeff[Blue 李] 5x5"), "李", false},
		{unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), inUTF16(binary.LittleEndian, "棋谱\n[Blue 李] 5x5"), "李", false},
		{unicode.UTF8, "[Blue Ren\xe9] 5x5", "Ren\ufffd", true},
		{nil, "[Blue Ren\xe9] 5x5", "René", true},
		{nil, "\ufeff[Blue Ren\xe9] 5x5", "René", true},
		{nil, "[Blue Ren\ufffd] 5x5", "Ren\ufffd", false},
		{nil, inUTF16(binary.BigEndian, "[Blue 李😀] 5x5"), "李😀", false},
	} {
		r, err := readAs(c.chosen, c.text)
		if err != nil || r.Blue != c.blue || strings.Contains(notes(t, r), remedy) != c.noted {
			t.Errorf("%q as %v: got %+v, %v; want %s", c.text, c.chosen, r, err, c.blue)
		}
	}
}

func TestAFailureNamesTheRemedyIfTheEncodingMayBeItsCause(t *testing.T) {
	for text, want := range map[string]bool{
		"{\"R\": \"\xd5\\\", \"game\": []}":          true,
		"5x5 f3\xa3\xach9":                           true, // GBK's comma
		"3\xf53 b1":                                  true, // Windows-1251
		"\xc6\xe5\xc6\xd7":                           true,
		inUTF16(binary.LittleEndian, "棋谱\n5x5 f3"):   true,
		"5x5 f3 李":                                   false,
		inUTF16(binary.LittleEndian, "\ufeff f3 f3"): false,
	} {
		if _, err := readAs(nil, text); err == nil || strings.Contains(facts(t, err), remedy) != want {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
