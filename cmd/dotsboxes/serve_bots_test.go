package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// In tests, "dotsboxes oldbot" runs oldBot.
func init() {
	if len(os.Args) > 2 && os.Args[1] == "oldbot" {
		oldBot(os.Args[2])
		os.Exit(0)
	}
}

// oldBot is a bot for the first protocol, and exits at any word that it does not
// know. Its argument says how it reads a position: "moves" knows nothing of starts,
// and "start" will play from nothing else.
func oldBot(reads string) {
	var spec game.Spec
	for in := bufio.NewScanner(os.Stdin); in.Scan(); {
		switch words := strings.Fields(in.Text()); {
		case words[0] == "dbi":
			fmt.Println("dbiok")
		case words[0] == "isready":
			fmt.Println("readyok")
		case words[0] == "position" && reads == "moves" && words[2] == "moves":
			spec = game.Spec{Size: words[1], Moves: words[3:]}
		case words[0] == "position" && reads == "start" && words[2] == "start" && words[4] == "moves":
			spec = game.Spec{Size: words[1], Start: words[3], Moves: words[5:]}
		case len(words) == 3 && words[0] == "go" && words[1] == "movetime":
			g, _ := spec.Game()
			fmt.Println("bestmove", g.Size().LineName(g.Position().FreeLines()[0]))
		case words[0] != "newgame":
			return
		}
	}
}

// sampleBot returns the command of the bot in the protocol's page.
func sampleBot(t *testing.T) string {
	t.Helper()
	// The one on the path may be a shim, which needs more of the path than a test server has.
	python, err := exec.Command("python3", "-c", "import sys; print(sys.executable)").Output()
	if err != nil {
		t.Skip("there is no python3")
	}
	page, err := os.ReadFile("../../docs/protocol.md")
	_, code, _ := strings.Cut(string(page), "```python")
	code, _, _ = strings.Cut(code, "```")
	file := filepath.Join(t.TempDir(), "mybot.py")
	if err != nil || os.WriteFile(file, []byte(code), 0o600) != nil {
		t.Fatal("the sample could not be copied", err)
	}
	return fmt.Sprintf(`"%s" "%s"`, strings.TrimSpace(string(python)), file)
}

func TestTheSampleBotPlaysEveryStart(t *testing.T) {
	t.Parallel()
	command := sampleBot(t)
	for _, flags := range []string{"--start swedish --movetime 60000", "--start icelandic --clock 10m"} {
		out, err := exec.Command("dotsboxes", append([]string{"match", command, "easy", "--size", "4x3", "--games", "4"}, strings.Fields(flags)...)...).CombinedOutput()
		if err != nil || strings.Count(string(out), "forfeits 0\n") != 2 {
			t.Errorf("%s: %v\n%s", flags, err, out)
		}
	}
	playThroughServer(t, command,
		game.Spec{Size: "3x2", Start: "swedish"},
		game.Spec{Size: "2x2", Start: "icelandic", Drawn: []string{"c2", "b3"}, Red: []string{"b2"}, Turn: "red"})
}

func TestServeABotThatReadsOnlyMoves(t *testing.T) {
	t.Parallel()
	program, err := exec.LookPath("dotsboxes")
	if err != nil {
		t.Fatal(err)
	}
	playThroughServer(t, `"`+program+`" oldbot moves a,b=c`,
		game.Spec{Size: "2x2"},
		game.Spec{Size: "3x2", Start: "icelandic", Drawn: []string{"c2"}, Turn: "red"})
}

// playThroughServer has a bot play both sides of each game to its end.
func playThroughServer(t *testing.T, command string, games ...game.Spec) {
	t.Helper()
	cmd, address, _ := startServer(t, t.TempDir(), "--no-open", "--bot-movetime", "10000", "--bot", "Zoë 2="+command, "--bot", "other="+command)
	t.Cleanup(func() { _ = cmd.Wait() }) // reports the kill at the test's end
	call := func(name string, request, reply any) {
		body, _ := json.Marshal(request)
		response, err := http.Post(address+"api/v1/"+name, "application/json", strings.NewReader(string(body)))
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close() //nolint:errcheck // it was only read
		if text, _ := io.ReadAll(response.Body); response.StatusCode != http.StatusOK || json.Unmarshal(text, reply) != nil {
			t.Fatalf("%s: %s", body, text)
		}
	}
	var bots wire.Bots
	if call("bots", wire.Empty{}, &bots); !slices.Equal(bots.Names, []string{"Zoë 2", "other"}) {
		t.Errorf("got the bots %q", bots.Names)
	}
	for _, spec := range games {
		for g, err := spec.Game(); err != nil || !g.Position().Over(); {
			var reply wire.MoveReply
			if err != nil {
				t.Fatal(err)
			}
			call("move", wire.MoveRequest{Game: g.Spec(), Level: "bot:Zoë 2"}, &reply)
			err = g.PlayNamed(reply.Line)
		}
	}
}
