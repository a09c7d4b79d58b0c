package server

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/netip"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
	"github.com/google/jsonschema-go/jsonschema"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// A contract holds a server's traffic against the description that it serves.
type contract struct {
	*rig
	Paths map[string]struct {
		Post struct {
			RequestBody content
			Responses   map[string]content
		}
	}
	Components struct{ Schemas map[string]*jsonschema.Schema }
	resolved   map[*jsonschema.Schema]*jsonschema.Resolved
	answered   map[string]bool
}

type content struct {
	Content map[string]struct{ Schema *jsonschema.Schema }
}

func readContract(r *rig) *contract {
	c := &contract{rig: r, resolved: map[*jsonschema.Schema]*jsonschema.Resolved{}, answered: map[string]bool{}}
	got := r.get("/api/v1/openapi.json")
	got.body = strings.ReplaceAll(got.body, "#/components/schemas/", "#/$defs/")
	r.decode(got, c)
	for _, s := range c.Components.Schemas {
		if s.Type == "object" { // the description leaves room for later fields, but must have all of today's
			s.AdditionalProperties = &jsonschema.Schema{Not: &jsonschema.Schema{}}
		}
	}
	return c
}

func (c *contract) fits(s *jsonschema.Schema, text string) {
	c.Helper()
	if s == nil {
		c.Fatalf("there is no schema for %.300s", text)
	}
	if c.resolved[s] == nil {
		resolved, err := (&jsonschema.Schema{AllOf: []*jsonschema.Schema{s}, Defs: c.Components.Schemas}).Resolve(nil)
		c.check(err)
		c.resolved[s] = resolved
	}
	var value any
	c.check(json.Unmarshal([]byte(text), &value))
	if err := c.resolved[s].Validate(value); err != nil {
		c.Errorf("%.300s: %v", text, err)
	}
}

// call checks a request that should work, and whatever the answer is.
func (c *contract) call(name, request string, status int) reply {
	c.Helper()
	got, operation := c.post("/api/v1/"+name, request), c.Paths["/"+name].Post
	c.want(got, status, "")
	response := operation.Responses["default"]
	if status == http.StatusOK {
		response, c.answered[name] = operation.Responses["200"], true
		c.fits(operation.RequestBody.Content["application/json"].Schema, request)
	}
	for line := range strings.Lines(got.body) {
		c.fits(response.Content[got.header.Get("Content-Type")].Schema, line)
	}
	return got
}

func (c *contract) ok(name, format string, args ...any) reply {
	c.Helper()
	return c.call(name, fmt.Sprintf(format, args...), http.StatusOK)
}

func TestCallsFitTheirDescription(t *testing.T) {
	r := newRig(t) // on real time, as opening the server takes a real port: any free one, on loopback
	r.addr, r.Openable = "127.0.0.1:0", true
	r.FindLAN = func() (netip.Addr, error) { return netip.MustParseAddr("127.0.0.1"), nil }
	r.start(&r.pipes)
	c := readContract(r)
	c.playCalls()
	c.unprovedCalls()
	c.learnCalls()
	c.classCalls()

	var invited wire.Invited
	c.decode(c.ok("friends/invite", invitation), &invited)
	c.ok("friends/peek", `{"matches": [{"id": %q, "secret": %q}, {"id": "none"}]}`, invited.ID, annSecret)
	c.ok("friends/peek", `{"matches": []}`)
	c.ok("friends/games", `{"id": %q}`, invited.ID)
	c.call("friends/games", `{"id": "none"}`, http.StatusNotFound)
	c.ok("bots", `{}`)
	c.ok("friends/qr", `{"text": "a link"}`)
	c.ok("friends/reach", `{}`)
	c.ok("friends/open", `{}`)
	for _, call := range wire.Calls {
		c.call(call.Name, `{"misspelt": 1}`, http.StatusBadRequest)
		if !c.answered[call.Name] {
			t.Errorf("%s was not tried", call.Name)
		}
	}
	c.call("position", `{"game": {"size": "1x1", "moves": ["b1", "b1"]}}`, http.StatusBadRequest)
	c.call("friends/qr", `{"text": "`+strings.Repeat("x", wire.MaxQRBytes+1)+`"}`, http.StatusRequestEntityTooLarge)
}

func (c *contract) playCalls() {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 3 {
		g, err := game.Spec{Size: "3x2"}.Game()
		c.check(err)
		request := func() string {
			spec, err := json.Marshal(g.Spec())
			c.check(err)
			return `{"game": ` + string(spec) + `}`
		}
		for _, line := range rng.Perm(g.Size().Lines()) {
			for _, name := range []string{"position", "structure", "hint", "analysis", "best-play", "nimstring"} {
				c.call(name, request(), http.StatusOK)
			}
			c.check(g.Play(game.Line(line)))
			c.call("judge", request(), http.StatusOK)
		}
		for _, name := range []string{"position", "structure", "review"} {
			c.call(name, request(), http.StatusOK)
		}
	}
	c.ok("debrief", `{"game": {"size": "2x1", "moves": ["b1", "b3", "a2", "c2", "d1", "d3", "e2"]}, "side": "blue"}`)
	c.ok("attempt", `{"practice": {"size": "2x1", "moves": ["b1", "b3", "a2"]}, "line": "d1"}`)
	c.ok("review", `{"game": {"size": "1x1"}}`)
	c.ok("position", `{"game": {"size": "2x1", "start": "swedish", "drawn": ["c2"], "red": ["b2"], "turn": "red"}}`)
	for _, level := range wire.Levels {
		c.ok("move", `{"game": {"size": "2x2"}, "level": %q, "strength": 2, "seed": 1}`, level)
	}
	c.ok("read", `{"data": "ZjM="}`)
	c.ok("read", `{"text": %q, "size": "2x2"}`, `[Blue "Ann"] [Site "Home"] [Result "red"] b1 {Why?}`)
	c.ok("list", `{"text": %q, "size": "2x2"}`, "[Blue \"Ann\"]\n\n1. b1\n\n[Blue \"Bob\"]\n\n1. d1\n")
	for _, format := range c.Components.Schemas["Format"].Enum {
		size, awarded := "2x2", game.Tie
		if format == string(wire.AsCompetition) { // which holds no other board, and no tie
			size, awarded = "5x5", game.RedWins
		}
		c.ok("write", `{"game": {"size": %q}, "details": {"awarded": %q}, "format": %q}`, size, awarded, format)
	}
}

// unprovedCalls asks about a board that is too large to prove, where the coach estimates.
func (c *contract) unprovedCalls() {
	const request = `{"game": {"size": "8x8", "moves": ["b1"]}}`
	c.want(c.ok("review", request), http.StatusOK, `"guess":{`)

	// The whole analysis would take many seconds, and its first reply is enough.
	response, err := c.client.Do(c.request(http.MethodPost, "/api/v1/analysis", strings.NewReader(request)))
	c.check(err)
	first, err := bufio.NewReader(response.Body).ReadString('\n')
	c.check(errors.Join(err, response.Body.Close()))
	c.want(reply{response.StatusCode, response.Header, first}, http.StatusOK, `"chance":`)
	c.fits(c.Paths["/analysis"].Post.Responses["200"].Content[response.Header.Get("Content-Type")].Schema, first)
}

func (c *contract) learnCalls() {
	var list wire.Puzzles
	var clue wire.Clue
	c.ok("lessons", `{}`)
	c.ok("puzzles", `{}`)
	c.decode(c.ok("puzzles", `{"date": "2027-01-31"}`), &list)
	c.ok("puzzle", `{"id": %q}`, list.Daily)
	c.decode(c.ok("clue", `{"puzzle": %q}`, list.Daily), &clue)
	c.ok("attempt", `{"puzzle": %q, "line": %q}`, list.Daily, clue.Lines[0])
	for _, line := range []string{"g6", "e6"} { // right, and wrong
		c.ok("attempt", `{"lesson": "double-cross", "step": 1, "moves": ["c6"], "line": %q}`, line)
	}
}

func (c *contract) classCalls() {
	var made wire.ClassCode
	c.decode(c.ok("class/create", newClass), &made)
	for _, name := range []string{"class/games", "class/records"} {
		c.call(name, ticket(made.Code, teacherSecret), http.StatusOK)
		c.call(name, ticket(wrongCode, teacherSecret), http.StatusNotFound)
	}
}

func named(name string) *jsonschema.Schema { return &jsonschema.Schema{Ref: "#/$defs/" + name} }

func TestClassMessagesFitTheirDescription(t *testing.T) {
	serve(t, nil, func(r *rig) {
		c := readContract(r)
		code, teacher, ann, bob := r.beginClass()
		cai := r.join(code, caiSecret, "Cai")
		bob.move("b1") // out of turn
		ann.move("b1")
		time.Sleep(10 * time.Second) // Cai is given the computer
		bob.send(wire.ClassRequest{Type: wire.ClassResign, Table: 1})
		teacher.send(wire.ClassRequest{Type: wire.IssuePass, Pupil: 1})
		teacher.send(wire.ClassRequest{Type: wire.SetTerms, Terms: &wire.Terms{Size: "3x3", Pairing: wire.Arena}})
		teacher.send(wire.ClassRequest{Type: wire.SendTask, Task: "lesson/double-cross"})
		ann.send(wire.ClassRequest{Type: wire.ClassDone, Task: "lesson/double-cross"})
		teacher.send(wire.ClassRequest{Type: wire.Award, Table: 2, Winner: game.Tie})
		all := c.call("class/games", ticket(code, teacherSecret), http.StatusOK).body

		hello, request, news := named("ClassHello"), named("ClassRequest"), named("ClassNews")
		for _, d := range []*desk{teacher, ann, bob, cai, r.enter(code, deeSecret), r.enter(wrongCode, deeSecret)} {
			c.fits(hello, d.sent[0])
			for _, text := range d.sent[1:] {
				c.fits(request, text)
			}
			for _, text := range d.seen().texts {
				c.fits(news, text)
				all += text
			}
		}
		for _, field := range []string{"class", "game", "tables", "error", "clock", "result", "pass", "task", "level", "ended"} {
			if !strings.Contains(all, `"`+field+`":`) {
				t.Errorf("no message had the field %s", field)
			}
		}
	})
}

func TestSocketMessagesFitTheirDescription(t *testing.T) {
	serve(t, nil, func(r *rig) {
		c := readContract(r)
		var invited wire.Invited
		c.decode(c.ok("friends/invite", `{"size": "1x1", "clock": {"minutes": 1, "increment": 1}, "secret": %q}`, annSecret), &invited)
		heard := make(chan string, 100)
		enter := func(secret string) (send func(string)) {
			conn, _ := r.upgrade()
			go func() {
				for {
					_, data, err := conn.Read(context.Background())
					if err != nil {
						return
					}
					heard <- string(data)
				}
			}()
			write := func(name, text string) {
				c.fits(named(name), text)
				r.check(conn.Write(r.Context(), websocket.MessageText, []byte(text)))
				synctest.Wait()
			}
			write("Hello", fmt.Sprintf(`{"type": "hello", "id": %q, "secret": %q, "presence": true}`, invited.ID, secret))
			return func(text string) { write("ClientMessage", text) }
		}
		ann, bob := enter(annSecret), enter(bobSecret)
		bob(`{"type": "join", "name": "Bob"}`)
		bob(`{"type": "move", "version": 2, "line": "b1"}`) // out of turn
		ann(`{"type": "move", "version": 2, "line": "b1"}`)
		ann(`{"type": "takeback", "version": 3}`)
		bob(`{"type": "decline", "version": 4}`)
		time.Sleep(2 * time.Minute)
		bob(`{"type": "sync"}`)

		var all string
		for schema := named("ServerMessage"); len(heard) > 0; {
			text := <-heard
			c.fits(schema, text)
			all += text
		}
		for _, field := range []string{"state", "presence", "error", "clock", "offer", "declined", "result"} {
			if !strings.Contains(all, `"`+field+`":`) {
				t.Errorf("no message had the field %s", field)
			}
		}
	})
}

func TestTheManualListsEveryCallAndCode(t *testing.T) {
	manual, err := os.ReadFile("../../docs/http-api.md")
	serve(t, nil, func(r *rig) {
		r.check(err)
		c := readContract(r)
		names := slices.Collect(maps.Keys(c.Paths))
		for _, code := range c.Components.Schemas["Code"].Enum {
			names = append(names, code.(string))
		}
		for _, name := range names {
			if !strings.Contains(string(manual), "`"+strings.TrimPrefix(name, "/")+"`") {
				t.Errorf("%s is missing", name)
			}
		}
	})
}
