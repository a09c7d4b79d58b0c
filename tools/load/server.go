package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// A server is the real program, in a folder of its own.
type server struct {
	dir, url string
	process  *exec.Cmd
}

func (s *server) build(ctx context.Context) error {
	out, err := exec.CommandContext(ctx, "go", "build", "-o", s.dir, "github.com/dotsboxes/dotsboxes/cmd/dotsboxes").CombinedOutput()
	if err != nil {
		return fmt.Errorf("building the server: %w\n%s", err, out)
	}
	return nil
}

func (s *server) start(ctx context.Context) error {
	plenty := strconv.Itoa(3 * maxGames) // every player has the same address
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

// peakMemory is the most that the server has had resident.
func (s *server) peakMemory() string {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Process.Pid))
	_, rest, _ := bytes.Cut(status, []byte("VmHWM:"))
	var kibibytes int
	if _, err := fmt.Sscan(string(rest), &kibibytes); err != nil {
		return "known only on Linux"
	}
	return fmt.Sprintf("%d MB", kibibytes*1024/1e6)
}

func call[Request, Reply any](ctx context.Context, url string, c wire.Call[Request, Reply], request Request, reply *Reply) error {
	body, err := json.Marshal(request)
	if err != nil {
		return err
	}
	post, err := http.NewRequestWithContext(ctx, http.MethodPost, url+c.Name, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(post)
	if err != nil {
		return err
	}
	body, err = io.ReadAll(response.Body)
	if err := errors.Join(err, response.Body.Close()); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", c.Name, body)
	}
	return json.Unmarshal(body, reply)
}
