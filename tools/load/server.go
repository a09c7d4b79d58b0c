package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A server is the real program, in a folder of its own.
type server struct {
	dir, url string
	process  *exec.Cmd
}

// newServer builds one, which must be removed even after an error.
func newServer(ctx context.Context) (s *server, err error) {
	s = &server{}
	if s.dir, err = os.MkdirTemp("", "dotsboxes-load"); err != nil {
		return s, err
	}
	return s, s.build(ctx)
}

func (s *server) remove() error {
	s.kill()
	return os.RemoveAll(s.dir)
}

func (s *server) build(ctx context.Context) error {
	out, err := exec.CommandContext(ctx, "go", "build", "-o", s.dir, "github.com/dotsboxes/dotsboxes/cmd/dotsboxes").CombinedOutput()
	if err != nil {
		return fmt.Errorf("building the server: %w\n%s", err, out)
	}
	return nil
}

func (s *server) start(ctx context.Context) error {
	const plenty = "100000" // every player has the same address
	process := exec.CommandContext(ctx, filepath.Join(s.dir, "dotsboxes"), "serve", "--no-open", "--addr", "127.0.0.1:0", "--data", s.dir,
		"--max-connections", plenty, "--max-connections-per-address", plenty, "--max-games-per-hour", plenty)
	out, err := process.StdoutPipe()
	if err != nil {
		return err
	}
	if err := process.Start(); err != nil {
		return err
	}
	s.process = process
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		return fmt.Errorf("the server did not start: %w", err)
	}
	s.url = strings.TrimSpace(line[strings.LastIndex(line, " "):]) + "api/v1/"
	return nil
}

// kill gives the server no chance to save anything.
func (s *server) kill() {
	if s.process != nil {
		_ = s.process.Process.Kill() // it may have died already
		_ = s.process.Wait()         // reports the kill
		s.process = nil
	}
}
