package main_test

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
)

// A session plays one transcript as a program would: through the command line,
// HTTP and sockets alone.
type session struct {
	t       *testing.T
	binary  string
	dir     string // a copy of the release's folder
	address string
	names   map[string]string // what each $name stands for
	sockets map[string]*socket

	// These are for the next request alone.
	rules  rules
	stdin  string
	header http.Header
}

type socket struct {
	conn     *websocket.Conn
	messages chan string // the last is "closed"
}

func newSession(t *testing.T, binary, folder string) *session {
	s := &session{t: t, binary: binary, dir: t.TempDir(), sockets: map[string]*socket{}, header: http.Header{}}
	check(t, os.CopyFS(s.dir, os.DirFS(folder)))
	seats, err := os.ReadFile(filepath.Join(folder, "seats.json"))
	check(t, err)
	check(t, json.Unmarshal(seats, &s.names))
	return s
}

// do carries out one line. It returns the answers, but for those that sockets
// get, and the rules by which to compare them.
func (s *session) do(line string) (answers []string, r rules) {
	verb, rest, _ := strings.Cut(line, " ")
	expanded := os.Expand(rest, s.expand)
	switch verb {
	case "", "#":
	case "vary":
		s.rules.vary = strings.Fields(rest)
	case "grow":
		s.rules.grow = strings.Fields(rest)
	case "mask":
		s.rules.mask = regexp.MustCompile(rest)
	case "stream":
		s.rules.stream = rest
	case "stdin":
		s.stdin += rest + "\n"
	case "header":
		name, value, _ := strings.Cut(rest, ": ")
		s.header.Set(name, value)
	default:
		answers, r = s.request(verb, expanded), s.rules
		s.rules, s.stdin, s.header = rules{}, "", http.Header{}
	}
	return answers, r
}

// expand gives a $name's value, or for ${20000} so many letters.
func (s *session) expand(name string) string {
	var length int
	if _, err := fmt.Sscan(name, &length); err == nil {
		return strings.Repeat("x", length)
	}
	value, ok := s.names[name]
	if !ok {
		s.t.Fatalf("there is no $%s", name)
	}
	return value
}

func (s *session) request(verb, rest string) []string {
	name := sender(verb)
	switch {
	case verb == "serve":
		s.serve(strings.Fields(rest))
	case verb == "run":
		return s.run(strings.Fields(rest))
	case verb == http.MethodGet, verb == http.MethodPost:
		path, body, _ := strings.Cut(rest, " ")
		return s.call(verb, path, body)
	case name != "":
		s.send(name, rest)
	default:
		s.t.Fatalf("%q means nothing in a transcript", verb)
	}
	return nil
}

// sender returns the name in a line such as `ann> {...}`, or "" for any other.
func sender(line string) string {
	if name, _, ok := strings.Cut(line, ">"); ok && !strings.Contains(name, " ") {
		return name
	}
	return ""
}

func (s *session) command(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(s.t.Context(), s.binary, args...)
	cmd.Dir = s.dir
	return cmd
}

func (s *session) run(args []string) []string {
	var stdout, stderr, compact bytes.Buffer
	cmd := s.command(args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(s.stdin), &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		s.t.Fatal(err)
	}
	if json.Compact(&compact, stdout.Bytes()) == nil {
		stdout = compact
	}
	answers := []string{fmt.Sprint("exit ", cmd.ProcessState.ExitCode())}
	for line := range strings.Lines(s.rules.masked(stdout.String())) {
		answers = append(answers, strings.TrimSuffix(line, "\n"))
	}
	for line := range strings.Lines(s.rules.masked(stderr.String())) {
		answers = append(answers, "stderr: "+strings.TrimSuffix(line, "\n"))
	}
	return answers
}

func (s *session) serve(flags []string) {
	cmd := s.command(append([]string{"serve", "--no-open", "--addr", "127.0.0.1:0"}, flags...)...)
	out, err := cmd.StdoutPipe()
	check(s.t, err)
	check(s.t, cmd.Start())
	s.t.Cleanup(func() { _ = cmd.Wait() }) // reports the kill at the test's end
	line, _ := bufio.NewReader(out).ReadString('\n')
	address, ok := strings.CutPrefix(strings.TrimSpace(line), "Dots and Boxes is at ")
	if !ok {
		s.t.Fatalf("serve %v said %q", flags, line)
	}
	s.address = strings.TrimSuffix(address, "/")
}

func (s *session) call(method, path, body string) []string {
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.address+path, strings.NewReader(body))
	check(s.t, err)
	request.Header = s.header
	response, err := http.DefaultClient.Do(request)
	check(s.t, err)
	defer response.Body.Close() //nolint:errcheck // it was only read
	kind, _, _ := strings.Cut(response.Header.Get("Content-Type"), ";")
	answers := []string{fmt.Sprint(response.StatusCode, " ", kind)}
	if !strings.HasSuffix(kind, "json") {
		return answers
	}
	var replies []string
	for d := json.NewDecoder(response.Body); d.More(); {
		var reply json.RawMessage
		check(s.t, d.Decode(&reply))
		replies = append(replies, string(reply))
		if until, ok := strings.CutPrefix(s.rules.stream, "until "); ok && strings.Contains(string(reply), `"`+until+`":`) {
			return append(answers, string(reply))
		}
	}
	var invitation struct{ ID string }
	if strings.HasSuffix(path, "/invite") && json.Unmarshal([]byte(replies[0]), &invitation) == nil {
		s.names["id"] = cmp.Or(invitation.ID, s.names["id"])
	}
	if s.rules.stream == "exact" {
		replies = []string{exactValues(s.t, replies)}
	}
	return append(answers, replies...)
}

// exactValues joins an analysis into one reply, as the batches depend on timing.
func exactValues(t *testing.T, replies []string) string {
	var all struct {
		Exact map[string]int `json:"exact"`
	}
	for _, reply := range replies {
		var fields map[string]json.RawMessage // a struct would take a name in any case
		check(t, json.Unmarshal([]byte(reply), &fields))
		if exact := fields["exact"]; exact != nil {
			check(t, json.Unmarshal(exact, &all.Exact))
		}
	}
	text, err := json.Marshal(all)
	check(t, err)
	return string(text)
}

// send writes to a named socket, which it opens if need be. "close" closes it.
func (s *session) send(name, message string) {
	ctx := s.t.Context()
	if message == "close" {
		check(s.t, s.sockets[name].conn.Close(websocket.StatusNormalClosure, ""))
		delete(s.sockets, name)
		return
	}
	if s.sockets[name] == nil {
		conn, _, err := websocket.Dial(ctx, s.address+"/api/v1/friends/socket", nil) //nolint:bodyclose // Dial closes it
		check(s.t, err)
		messages := make(chan string, 1000)
		s.sockets[name] = &socket{conn, messages}
		go func() {
			for {
				_, data, err := conn.Read(ctx)
				if err != nil {
					messages <- "closed"
					return
				}
				messages <- string(data)
			}
		}()
	}
	check(s.t, s.sockets[name].conn.Write(ctx, websocket.MessageText, []byte(message)))
}

// lastMessages waits for quiet and returns what each socket got, as "name
// message". A state that another replaced is left out: a server may skip it.
func (s *session) lastMessages() (answers []string) {
	time.Sleep(1500 * time.Millisecond) // news of spectators may wait a second
	for _, name := range slices.Sorted(maps.Keys(s.sockets)) {
		for messages := s.sockets[name].messages; len(messages) > 0; {
			answer := name + " " + <-messages
			state := name + ` {"state"`
			if last := len(answers) - 1; last >= 0 && strings.HasPrefix(answer, state) && strings.HasPrefix(answers[last], state) {
				answers = answers[:last]
			}
			answers = append(answers, answer)
		}
	}
	return answers
}

// await reads a socket up to a recorded "name message", passing over states
// alone. It returns what is wrong, or "".
func (s *session) await(answer string, r rules) string {
	name, want, _ := strings.Cut(answer, " ")
	problem := "nothing came, where the release sent " + want
	for patience := time.After(20 * time.Second); ; {
		select {
		case got := <-s.sockets[name].messages:
			if problem = r.compareLine(want, got); problem == "" {
				return ""
			}
			if !strings.Contains(got, `"state":`) {
				return fmt.Sprintf("to %s: %s, in %s", name, problem, got)
			}
		case <-patience:
			return fmt.Sprintf("to %s: %s", name, problem)
		}
	}
}
