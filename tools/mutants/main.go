// Mutants shows that the tests can fail. It makes each rule that skips a move or
// a search slightly too bold, one at a time, and runs the test that guards it.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"
)

type options struct {
	Only string `placeholder:"WORDS" help:"Try only the mutants whose names have these words."`
}

func main() {
	var o options
	cli := kong.Parse(&o, kong.Name("mutants"), kong.Description(
		"Make each of the engine's rules too bold, and check that a test fails. Run it in the project's root; "+
			"it changes no file.\n\nExample: go run ./tools/mutants --only loop"))
	cli.FatalIfErrorf(o.run(context.Background()))
}

func (o options) run(ctx context.Context) error {
	tried, survived := 0, 0
	for _, m := range mutants {
		if !strings.Contains(m.name, o.Only) {
			continue
		}
		caught, err := m.try(ctx, ".")
		if err != nil {
			return fmt.Errorf("%s: %w", m.name, err)
		}
		verdict := "caught"
		if tried++; !caught {
			verdict = "SURVIVED"
			survived++
		}
		fmt.Printf("%-8s  %s (%s)\n", verdict, m.name, m.test)
	}
	if tried == 0 {
		return fmt.Errorf("--only %q: no mutant's name has that", o.Only)
	}
	if survived > 0 {
		return fmt.Errorf("%d of %d mutants survived", survived, tried)
	}
	fmt.Printf("All %d mutants were caught.\n", tried)
	return nil
}

// A mutant is one edit to a file under internal, and the test that must notice.
type mutant struct {
	name           string
	test           string // as package/name, without "Test"
	file, from, to string
}

// try reports whether the mutant's test fails. It is an error if the test does
// not pass without the edit, or does not run with it.
func (m mutant) try(ctx context.Context, root string) (caught bool, err error) {
	folder, name := path.Split(m.test)
	flags := []string{"-v", "-run", "^Test" + name + "$", "./internal/" + folder}
	clean, err := goCommand(ctx, root, "test", flags...)
	if err != nil || !bytes.Contains(clean, []byte("--- PASS")) {
		return false, fmt.Errorf("%s does not pass as things are:\n%s", m.test, clean)
	}
	output, err := m.goCommand(ctx, root, "test", flags...)
	if err != nil && !bytes.Contains(output, []byte("=== RUN")) {
		return false, fmt.Errorf("%w\n%s", err, output)
	}
	return err != nil, nil
}

// goCommand runs the go command as though the edit had been made.
func (m mutant) goCommand(ctx context.Context, root, verb string, args ...string) ([]byte, error) {
	source, err := m.edited(root)
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "mutant")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	edited, overlay := filepath.Join(scratch, "edited.go"), filepath.Join(scratch, "overlay.json")
	text, _ := json.Marshal(map[string]map[string]string{"Replace": {"internal/" + m.file: edited}}) // strings always marshal
	if err := errors.Join(os.WriteFile(edited, source, 0o600), os.WriteFile(overlay, text, 0o600)); err != nil {
		return nil, err
	}
	return goCommand(ctx, root, verb, append([]string{"-overlay", overlay}, args...)...)
}

func (m mutant) edited(root string) ([]byte, error) {
	source, err := os.ReadFile(filepath.Join(root, "internal", m.file))
	if err != nil {
		return nil, err
	}
	if n := bytes.Count(source, []byte(m.from)); n != 1 {
		return nil, fmt.Errorf("%s has %q %d times, not once", m.file, m.from, n)
	}
	return bytes.Replace(source, []byte(m.from), []byte(m.to), 1), nil
}

func goCommand(ctx context.Context, root, verb string, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, "go", append([]string{verb}, args...)...)
	cmd.Dir = root
	return cmd.CombinedOutput()
}
