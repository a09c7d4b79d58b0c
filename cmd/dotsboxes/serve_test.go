package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/coder/websocket"
)

// startServer runs the real command, with no browser on its path, and returns
// the address that it prints and the rest of its output.
func startServer(t *testing.T, home string, flags ...string) (*exec.Cmd, string, *bufio.Scanner) {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("only here can the browser be hidden and the data folder moved")
	}
	cmd := exec.CommandContext(t.Context(), "dotsboxes", append([]string{"--addr", "127.0.0.1:0"}, flags...)...)
	cmd.Env = []string{"HOME=" + home, "PATH=" + home}
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	lines := bufio.NewScanner(out)
	lines.Scan()
	address, ok := strings.CutPrefix(lines.Text(), "Dots and Boxes is at ")
	if !ok {
		t.Fatalf("the server said %q", lines.Text())
	}
	return cmd, address, lines
}

func TestServeWithNoBrowserUntilCtrlC(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	cmd, address, lines := startServer(t, home)
	for !strings.Contains(lines.Text(), "open that address yourself") {
		if !lines.Scan() {
			t.Fatal("the server did not say that there is no browser")
		}
	}

	var complaint bytes.Buffer
	second := exec.Command("dotsboxes", "--no-open", "--addr", strings.Trim(strings.TrimPrefix(address, "http:"), "/"))
	second.Stderr = &complaint
	if err := second.Run(); err == nil || !strings.Contains(complaint.String(), "choose another port, such as --addr") {
		t.Errorf("on a taken port: %v, %s", err, &complaint)
	}

	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if err := cmd.Wait(); err != nil {
		t.Errorf("after Ctrl-C: %v", err)
	}
	if files, _ := os.ReadDir(home); len(files) > 0 {
		t.Errorf("with no game between friends it made %v", files)
	}
}

func TestHealthFromTheStart(t *testing.T) {
	t.Parallel()
	home, data, damaged := t.TempDir(), t.TempDir(), t.TempDir()
	file := filepath.Join(damaged, "games.db")
	if err := os.WriteFile(file, []byte("homework"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ flag, health string }{
		{"--no-open", `"ok"`},
		{"--no-open", `"ok"`},
		{"--data=" + data, `"ok"`},
		{"--data=" + data, "another program"},
		{"--data=" + damaged, "damaged"},
		{"--data=" + file, "cannot be written"},
	} {
		cmd, address, _ := startServer(t, home, c.flag)
		t.Cleanup(func() { _ = cmd.Wait() }) // reports the kill at the test's end
		body := func(response *http.Response, err error) string {
			if err != nil {
				t.Fatal(err)
			}
			defer response.Body.Close() //nolint:errcheck // it was only read
			text, _ := io.ReadAll(response.Body)
			return response.Status + " " + string(text)
		}
		health := body(http.Get(address + "healthz"))                                                                   //nolint:bodyclose // body closes it
		solo := body(http.Post(address+"api/v1/move", "", strings.NewReader(`{"game":{"size":"2x2"},"level":"easy"}`))) //nolint:bodyclose // and this
		if !strings.HasPrefix(health, "200") || !strings.Contains(health, c.health) || !strings.HasPrefix(solo, "200") {
			t.Errorf("with %s, health is %s and a solo move gets %s", c.flag, health, solo)
		}
	}
	if files, _ := os.ReadDir(home); len(files) > 0 {
		t.Errorf("with no game between friends they made %v", files)
	}
	if _, err := os.Stat(filepath.Join(data, "games.db")); err == nil {
		t.Error("with no game between friends there is a database")
	}
}

// Forty pupils behind one address, on the default limits, each start two games
// and keep four tabs open.
func TestAClassroomMeetsNoLimit(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	cmd, address, _ := startServer(t, home)
	for i := range 2 * 40 {
		response, err := http.Post(address+"api/v1/friends/invite", "application/json", strings.NewReader(fmt.Sprintf(`{"size":"5x5","secret":"%030d"}`, i)))
		if err != nil || response.StatusCode != http.StatusOK {
			t.Fatalf("game %d: %v, %v", i, response, err)
		}
		_ = response.Body.Close()
	}
	for i := range 4 * 40 {
		conn, _, err := websocket.Dial(t.Context(), address+"api/v1/friends/socket", nil) //nolint:bodyclose // Dial closes it
		if err != nil {
			t.Fatalf("tab %d: %v", i, err)
		}
		defer conn.CloseNow() //nolint:errcheck // the server is gone by then
	}
	if _, err := os.Stat(filepath.Join(home, ".local/share/dotsboxes/games.db")); err != nil {
		t.Error(err)
	}
	_ = cmd.Process.Kill()
	_ = cmd.Wait() // reports the kill
}
