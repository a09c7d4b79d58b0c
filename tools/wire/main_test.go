package main

import (
	"os"
	"strings"
	"testing"
)

func TestGeneratedFilesAreFresh(t *testing.T) {
	t.Chdir("../..")
	for name, want := range files() {
		got, err := os.ReadFile(name)
		if err != nil || strings.ReplaceAll(string(got), "\r\n", "\n") != want {
			t.Errorf("%s is stale: run `go run ./tools/wire` (%v)", name, err)
		}
	}
}

func TestEveryNamedStringHasValues(t *testing.T) {
	t.Chdir("../..")
	for name, s := range schemas() {
		if s.Type == "string" && len(s.Enum) == 0 {
			t.Errorf("%s has no constants, and is not among the spelt types", name)
		}
	}
}
