package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

const root = "../.."

// Trying them all takes minutes, but a rule must not be rewritten without its mutants.
func TestEveryMutantStillApplies(t *testing.T) {
	for _, m := range mutants {
		if _, err := m.edited(root); err != nil {
			t.Errorf("%s: %v", m.name, err)
		}
	}
}

func TestOnlyAFailingTestCatchesAMutant(t *testing.T) {
	t.Parallel()
	const test, file, from = "graph/TooManyJoints", "graph/reduce.go", "n == MaxJoints {"
	for to, want := range map[string]string{"n == MaxJoints+1 {": "caught", "n >= MaxJoints {": "survived", "n == {": "error"} {
		got := "survived"
		if caught, err := (mutant{to, test, file, from, to}).try(t.Context(), root); err != nil {
			got = "error"
		} else if caught {
			got = "caught"
		}
		if got != want {
			t.Errorf("%s: %s, want %s", to, got, want)
		}
	}
}

// The real program, built with a false rule, meets bounds that cross.
func TestCrossedBoundsAreNeverShownAsAResult(t *testing.T) {
	t.Parallel()
	program := filepath.Join(t.TempDir(), "dotsboxes.exe")
	if output, err := shortFirst.goCommand(t.Context(), root, "build", "-o", program, "./cmd/dotsboxes"); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	words, fault := strings.Fields(gametest.LongFirst), solve.ErrFault.Error()

	for _, args := range [][]string{{"solve"}, {"solve", "--json"}, {"review", "--json"}} {
		if args = slices.Concat(args, []string{"--threads=1"}, words); args[0] == "review" {
			args = append(args, "k8")
		}
		var complaint strings.Builder
		cmd := exec.CommandContext(t.Context(), program, args...)
		cmd.Stderr = &complaint
		if out, _ := cmd.Output(); cmd.ProcessState.ExitCode() != 1 || len(out) > 0 || !strings.Contains(complaint.String(), fault) {
			t.Errorf("%v: %v\n%s%s", args[:2], cmd.ProcessState, out, &complaint)
		}
	}

	engine := exec.CommandContext(t.Context(), program, "engine", "--threads=1")
	engine.Stdin = strings.NewReader("position 5x5 moves " + strings.Join(words[1:], " ") + "\ngo solve\ngo solve all\n")
	if out, err := engine.Output(); err != nil || bytes.Contains(out, []byte("info line")) || !bytes.HasSuffix(out, []byte("error go: "+fault+"\n")) {
		t.Errorf("engine: %v\n%s", err, out)
	}

	address := serve(t, program)
	for call, moves := range map[string][]string{"hint": strings.Fields(gametest.LongFirstLost)[1:], "judge": append(words[1:], "k8")} {
		request, _ := json.Marshal(map[string]any{"game": map[string]any{"size": words[0], "moves": moves}})
		reply, err := http.Post(address+"api/v1/"+call, "application/json", bytes.NewReader(request))
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(reply.Body)
		if err := reply.Body.Close(); err != nil || reply.StatusCode != http.StatusInternalServerError || !bytes.Contains(body, []byte(fault)) {
			t.Errorf("%s: %s %s", call, reply.Status, body)
		}
	}
}

func serve(t *testing.T, program string) (address string) {
	t.Helper()
	server := exec.CommandContext(t.Context(), program, "serve", "--threads=1", "--addr", "127.0.0.1:0", "--no-open", "--data", t.TempDir())
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() }) // the test's context has ended it
	first, _ := bufio.NewReader(out).ReadString('\n')
	return strings.TrimSpace(strings.TrimPrefix(first, "Dots and Boxes is at "))
}
