package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
)

func TestArgumentsAreAFileOrAGame(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("f3", []byte("2x2 b1"), 0o600); err != nil {
		t.Fatal(err)
	}
	for args, want := range map[string]string{
		"3x3 swedish d3": "3x3 swedish [] [] []  [d3]",
		"4x4":            "4x4",
		"1.f3":           "[f3]",
		"f3":             "[b1]", // the file
		"-":              "[h9]",
		"f4":             "that is a box",
		"13x13":          "boards go from",
		"game":           "open game",
		"5x5.txt":        "open 5x5.txt",
	} {
		r, err := readGameArgs(&console{strings.NewReader("h9"), io.Discard, io.Discard}, strings.Fields(args), "")
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(r.Game.Spec())
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", args, got, want)
		}
	}
}
