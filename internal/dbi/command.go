package dbi

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"
)

// findProgram lets a bare name mean a program in the current folder. Package
// exec runs one from there only by a path, even on Windows, whose shell needs none.
func findProgram(name string) string {
	if _, err := exec.LookPath(name); err == nil || filepath.Base(name) != name {
		return name
	}
	if here, err := exec.LookPath("." + string(filepath.Separator) + name); err == nil {
		return here
	}
	return name
}

// splitCommand takes backslashes as they are, for the sake of Windows paths.
func splitCommand(command string) (words []string, err error) {
	if info, err := os.Stat(command); err == nil && !info.IsDir() {
		return []string{command}, nil // a path with spaces in it
	}
	var word strings.Builder
	quote, inWord := rune(0), false
	for i, r := range command + " " {
		switch {
		case r == '\'' && isApostrophe(word.String(), command[i+1:], quote != 0):
			word.WriteRune(r)
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote, inWord = r, true
		case quote != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			inWord = true
		case inWord:
			words, inWord = append(words, word.String()), false
			word.Reset()
		}
	}
	if quote != 0 {
		return nil, fmt.Errorf("the quote %c is not closed", quote)
	}
	if len(words) == 0 {
		return nil, errors.New("the command is empty")
	}
	return words, nil
}

// isApostrophe tells the ' of C:\O'Brien\bot from a quote, by the word so far and
// the rest of the command. It follows a letter or a digit, and either stands
// inside a path's name or has nothing to close it.
func isApostrophe(word, rest string, quoted bool) bool {
	before, _ := utf8.DecodeLastRuneInString(word)
	after, _ := utf8.DecodeRuneInString(rest)
	if !unicode.IsLetter(before) && !unicode.IsDigit(before) && before != '\\' {
		return false
	}
	inName := before != '\\' && unicode.IsLetter(after) && strings.ContainsAny(word, `\/`)
	return inName || !quoted && !strings.Contains(rest, "'")
}
