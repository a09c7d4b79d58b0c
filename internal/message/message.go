// Package message is what the program says, as values. Their words are in the
// catalogue, so that each reader can have them in their own language.
package message

import (
	"fmt"
	"strings"
)

// A Message is a sentence as a value. It is also an error.
type Message struct {
	// Kind is the sentence's ID in the catalogue.
	Kind string `json:"kind"`
	// Args fill its placeholders. Each is a number, a string, a Message or a Text.
	// The one named "count" chooses the plural form.
	Args map[string]any `json:"args,omitempty"`

	cause error
}

// New makes a message from its kind, and from names and values by turns. An
// error among the values is wrapped, as by fmt's %w.
func New(kind string, args ...any) *Message {
	m := &Message{Kind: kind}
	if len(args) > 0 {
		m.Args = map[string]any{}
	}
	for i := 0; i < len(args); i += 2 {
		value := args[i+1]
		switch v := value.(type) {
		case error:
			value, m.cause = Of(v), v
		case Text:
		case fmt.Stringer:
			value = v.String()
		}
		m.Args[args[i].(string)] = value
	}
	return m
}

// Of returns an error as a message. One that is none keeps its English, as do
// the errors that only a programmer meets.
func Of(err error) *Message {
	if m, ok := err.(*Message); ok { //nolint:errorlint // a message inside another error would lose that one's words
		return m
	}
	return &Message{"verbatim", map[string]any{"text": err.Error()}, err}
}

func (m *Message) Error() string { return m.String() }

func (m *Message) Unwrap() error { return m.cause }

// A Text is whole sentences, one after another.
type Text []*Message

// String returns the text in English.
func (t Text) String() string {
	sentences := make([]string, len(t))
	for i, m := range t {
		sentences[i] = m.String()
	}
	return strings.Join(sentences, " ")
}
