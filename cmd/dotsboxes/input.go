package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/record"
)

var (
	gameWords  = regexp.MustCompile(`(?i)^\s*(\d+\s*[x×.]|[a-z]\d|\[|\S*#record/v=)`)
	fileEnding = regexp.MustCompile(`(?i)^[^#]*\.[a-z]+$`)
)

// readGame reads a file in any known format, or standard input for "-". size is
// the board for a game that names none, and may be empty.
func readGame(c *console, path, size string) (*record.Record, error) {
	in, name := c.in, "standard input"
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }()
		in, name = file, path
	}
	data, err := io.ReadAll(io.LimitReader(in, record.MaxBytes+1))
	if err != nil {
		return nil, err
	}
	r, err := parseGame(c, data, size)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return r, nil
}

// readGameArgs reads the game that a command's arguments give: one file or "-",
// or the game itself, as in `5x5 f3 h9` or `3x3 swedish d3`.
func readGameArgs(c *console, args []string, size string) (*record.Record, error) {
	if len(args) == 1 && namesFile(args[0]) {
		return readGame(c, args[0], size)
	}
	return parseGame(c, []byte(strings.Join(args, " ")), size)
}

// namesFile reports whether a lone argument is a file, or was meant to be one:
// a missing game.txt should be reported as missing, not as a bad move.
func namesFile(arg string) bool {
	if info, err := os.Stat(arg); err == nil && !info.IsDir() {
		return true
	}
	return !gameWords.MatchString(arg) || fileEnding.MatchString(arg)
}

func parseGame(c *console, data []byte, size string) (*record.Record, error) {
	r, err := record.Read(data, record.Options{Size: size})
	if errors.Is(err, record.ErrNeedsSize) {
		return nil, fmt.Errorf("%w with --size", err)
	}
	if err != nil {
		return nil, err
	}
	for _, note := range r.Notes {
		fmt.Fprintln(c.err, "note:", note)
	}
	return r, nil
}
