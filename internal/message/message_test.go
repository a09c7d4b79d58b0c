package message

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
)

func TestEnglish(t *testing.T) {
	for want, said := range map[string]fmt.Stringer{
		"1 box":            New("count.boxes", "count", 1),
		"0 boxes":          New("count.boxes", "count", 0),
		"Blue 2 boxes":     Text{New("colour.blue"), New("count.boxes", "count", 2)},
		"Red":              New("verbatim", "text", New("colour.red")),
		"{{.text}} [a](b)": New("verbatim", "text", "{{.text}} [a](b)"),
	} {
		if got := said.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMisuseShows(t *testing.T) {
	for _, m := range []*Message{New("no.such.kind"), New("verbatim"), New("verbatim", "txet", "a")} {
		if !strings.HasPrefix(m.String(), "%!") {
			t.Errorf("%s%v reads %q", m.Kind, m.Args, m)
		}
	}
}

func TestErrorsAreWrapped(t *testing.T) {
	inner := fmt.Errorf("reading: %w", New("verbatim", "text", io.EOF))
	m := New("verbatim", "text", inner)
	if !errors.Is(m, io.EOF) || m.Error() != "reading: EOF" {
		t.Errorf("%q has lost its cause", m)
	}
	data, err := json.Marshal(m)
	if want := `{"kind":"verbatim","args":{"text":{"kind":"verbatim","args":{"text":"reading: EOF"}}}}`; err != nil || string(data) != want {
		t.Errorf("got %s, %v", data, err)
	}
}
