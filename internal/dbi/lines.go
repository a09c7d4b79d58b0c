package dbi

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"
)

// maxLine is the longest line of text that either end takes. The longest game
// needs about 2 kB.
const maxLine = 64 << 10

// A message is one line of text that is not blank.
type message struct {
	words   []string
	tooLong bool // the words are only its beginning
}

// is reports whether the message is one word alone.
func (m message) is(word string) bool {
	return len(m.words) == 1 && strings.EqualFold(m.words[0], word)
}

// readMessages delivers in's lines until it or ctx ends, then closes the channel.
func readMessages(ctx context.Context, in io.Reader) <-chan message {
	messages := make(chan message)
	go func() {
		defer close(messages)
		reader := bufio.NewReaderSize(in, maxLine)
		for err := error(nil); err == nil; {
			var text []byte
			text, err = reader.ReadSlice('\n')
			// PowerShell begins what it pipes with a byte order mark.
			m := message{words: strings.Fields(strings.TrimPrefix(string(text), "\ufeff"))}
			for errors.Is(err, bufio.ErrBufferFull) && ctx.Err() == nil {
				m.tooLong = true
				_, err = reader.ReadSlice('\n')
			}
			if len(m.words) == 0 && !m.tooLong {
				continue
			}
			if len(m.words) == 0 {
				m.words = []string{""}
			}
			select {
			case messages <- m:
			case <-ctx.Done():
				return
			}
		}
	}()
	return messages
}
