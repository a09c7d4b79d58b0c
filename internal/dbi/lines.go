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

// A textLine is a line of the protocol that is not blank.
type textLine struct {
	words   []string
	tooLong bool // the words are only its beginning
}

// is reports whether the line is one word alone.
func (l textLine) is(word string) bool { return len(l.words) == 1 && l.words[0] == word }

func (l textLine) text() string { return strings.Join(l.words, " ") }

// readLines delivers in's lines until it or ctx ends, then closes the channel.
func readLines(ctx context.Context, in io.Reader) <-chan textLine {
	lines := make(chan textLine)
	go func() {
		defer close(lines)
		reader := bufio.NewReaderSize(in, maxLine)
		for err := error(nil); err == nil; {
			var text []byte
			text, err = reader.ReadSlice('\n')
			// PowerShell begins what it pipes with a byte order mark.
			l := textLine{words: strings.Fields(strings.TrimPrefix(string(text), "\ufeff"))}
			for errors.Is(err, bufio.ErrBufferFull) && ctx.Err() == nil {
				l.tooLong = true
				_, err = reader.ReadSlice('\n')
			}
			if len(l.words) == 0 && !l.tooLong {
				continue
			}
			if len(l.words) == 0 {
				l.words = []string{""}
			}
			select {
			case lines <- l:
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}
