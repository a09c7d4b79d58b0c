package library_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	// These make go test run the tests again when the library changes.
	_ "github.com/dotsboxes/dotsboxes/engine"
	_ "github.com/dotsboxes/dotsboxes/record"
)

func goIn(t *testing.T, dir string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOPROXY=off", "GOWORK=off")
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", args, err, out)
	}
	return string(out)
}

// block returns the first block of code in a language.
func block(manual, language string) string {
	_, code, _ := strings.Cut(manual, "```"+language+"\n")
	code, _, _ = strings.Cut(code, "```")
	return code
}

func TestTheManualsProgramRunsAsAnotherModule(t *testing.T) {
	manual, dir := readFile(t, root+"/docs/library.md"), t.TempDir()
	here, err := filepath.Abs(root)
	if err != nil {
		t.Fatal(err)
	}
	// With our requirements and sums as its own, it needs nothing from the network.
	goMod := strings.Replace(readFile(t, root+"/go.mod"), "module "+module, "module example.com/outside", 1) +
		fmt.Sprintf("\nrequire %s v0.0.0\n\nreplace %[1]s => %q\n", module, here)
	for name, text := range map[string]string{"go.mod": goMod, "go.sum": readFile(t, root+"/go.sum"), "main.go": block(manual, "go")} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if got := "$ go run .\n" + goIn(t, dir, "run", "."); !strings.HasSuffix(block(manual, "console"), got) {
		t.Errorf("the manual does not show\n%s", got)
	}
}

func TestTheLibraryLinksNoServer(t *testing.T) {
	args := []string{"list", "-deps"}
	for _, name := range packages {
		args = append(args, "./"+name)
	}
	linked := goIn(t, root, args...)
	if !strings.Contains(linked, module+"/internal/solve\n") {
		t.Fatalf("got %s", linked)
	}
	for _, heavy := range []string{"sqlite", "database/sql", "net/http", "os/exec", module + "/internal/server", module + "/web"} {
		if strings.Contains(linked, heavy) {
			t.Errorf("the library links %s", heavy)
		}
	}
}
