package server

import (
	"context"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/dotsboxes/dotsboxes/internal/store"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

const (
	annSecret  = "ann-ann-ann-ann-ann-ann-ann-ann"
	bobSecret  = "bob-bob-bob-bob-bob-bob-bob-bob"
	invitation = `{"size":"2x2","name":"Ann","secret":"` + annSecret + `"}`
)

func (r *rig) invite() string {
	r.Helper()
	var c wire.Invited
	r.decode(r.post("/api/v1/friends/invite", invitation), &c)
	return c.ID
}

func (r *rig) upgrade(headers ...string) (*websocket.Conn, int) {
	return r.upgradeAt("friends/socket", headers...)
}

func (r *rig) upgradeAt(name string, headers ...string) (*websocket.Conn, int) {
	request := r.request(http.MethodGet, "/api/v1/"+name, nil, headers...)
	//nolint:bodyclose // Dial closes it
	conn, response, err := websocket.Dial(r.Context(), request.URL.String(), &websocket.DialOptions{HTTPClient: r.client, HTTPHeader: request.Header})
	if err == nil {
		r.Cleanup(func() { _ = conn.CloseNow() })
	}
	return conn, response.StatusCode
}

// A tab is a socket with the last of what has come over it.
type tab struct {
	rig  *rig
	conn *websocket.Conn
	mu   sync.Mutex
	news news
}

type news struct {
	state     wire.State
	states    int
	presence  wire.Presence
	presences int
	code      wire.Code
	closed    error
}

// seen waits for all that is on its way.
func (t *tab) seen() news {
	synctest.Wait()
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.news
}

func (t *tab) listen() {
	for n := (news{}); n.closed == nil; {
		var m wire.ServerMessage
		n.closed = wsjson.Read(context.Background(), t.conn, &m)
		switch {
		case m.State != nil:
			n.state, n.states = *m.State, n.states+1
		case m.Presence != nil:
			n.presence, n.presences = *m.Presence, n.presences+1
		case m.Error != nil:
			n.code = m.Error.Code
		}
		t.mu.Lock()
		t.news = n
		t.mu.Unlock()
	}
}

// deaf says hello and then reads nothing.
func (r *rig) deaf(id, secret string) *tab {
	r.Helper()
	return r.greet(wire.Hello{Type: "hello", Ticket: wire.Ticket{ID: id, Secret: secret}})
}

func (r *rig) greet(h wire.Hello) *tab {
	r.Helper()
	conn, status := r.upgrade()
	if conn == nil {
		r.Fatalf("the socket was refused with %d", status)
	}
	r.check(wsjson.Write(r.Context(), conn, h))
	return &tab{rig: r, conn: conn}
}

func (r *rig) open(id, secret string) *tab {
	r.Helper()
	t := r.deaf(id, secret)
	go t.listen()
	synctest.Wait()
	return t
}

func (t *tab) send(kind wire.RequestType, line string) {
	t.rig.Helper()
	t.rig.check(wsjson.Write(t.rig.Context(), t.conn, wire.ClientMessage{Type: kind, Version: t.seen().state.Version, Line: line}))
	synctest.Wait()
}

func (t *tab) moves() string { return strings.Join(t.seen().state.View.Game.Moves, " ") }

func (r *rig) begin() (id string, ann, bob *tab) {
	id = r.invite()
	ann, bob = r.open(id, annSecret), r.open(id, bobSecret)
	bob.send(wire.Join, "")
	return id, ann, bob
}

func TestAGameThroughADroppedConnection(t *testing.T) {
	serve(t, nil, func(r *rig) {
		id, ann, bob := r.begin()
		watcher := r.open(id, "")
		ann.send(wire.Play, "b1")
		watcher.send(wire.Play, "d1")
		if watcher.seen().code != wire.Forbidden || bob.moves() != "b1" {
			r.Errorf("a spectator's move gets %q and leaves %q", watcher.seen().code, bob.moves())
		}
		bob.send(wire.Play, "a2")
		r.check(bob.conn.CloseNow())
		synctest.Wait()
		ann.send(wire.Play, "b3")
		if ann.seen().state.Red.Present {
			r.Error("Bob is still present")
		}
		bob = r.open(id, bobSecret)
		time.Sleep(10 * time.Minute) // a long think outlasts every timeout of HTTP
		bob.send(wire.Play, "c2")
		for _, t := range []*tab{ann, bob, watcher} {
			if t.moves() != "b1 a2 b3 c2" || t.seen().state.View.Score.Red != 1 || !t.seen().state.Red.Present {
				r.Errorf("%s sees %+v", t.seen().state.You, t.seen().state)
			}
		}
	})
}

func TestACrowdsArrivalResendsTheGameToNoSpectator(t *testing.T) {
	const crowd = 60
	serve(t, nil, func(r *rig) {
		id, ann, bob := r.begin()
		page := r.greet(wire.Hello{Type: "hello", Ticket: wire.Ticket{ID: id}, Presence: true})
		go page.listen()
		before := ann.seen().states
		watchers := make([]*tab, crowd)
		for i := range watchers {
			watchers[i] = r.open(id, "")
			time.Sleep(2 * time.Second / crowd)
		}
		time.Sleep(time.Second)
		for _, w := range watchers {
			if n := w.seen(); n.states != 1 || n.presences != 0 {
				r.Fatalf("a spectator got %d states and %d presences", n.states, n.presences)
			}
		}
		if n := ann.seen(); n.states-before > 3 || n.state.Spectators != crowd+1 {
			r.Errorf("Ann got %d states, and counts %d", n.states-before, n.state.Spectators)
		}
		if n := page.seen(); n.states != 1 || n.presences > 3 || n.presence.Spectators != crowd+1 {
			r.Errorf("the page got %d states and %d presences, the last %+v", n.states, n.presences, n.presence)
		}

		r.check(bob.conn.CloseNow())
		if n := page.seen(); n.states != 1 || n.presence.Red || !n.presence.Blue || watchers[0].seen().state.Red.Present {
			r.Errorf("when Bob has left, the page has %+v and a spectator %+v", n, watchers[0].seen())
		}
	})
}

func TestASlowReaderStallsNobodyAndIsDropped(t *testing.T) {
	serve(t, nil, func(r *rig) {
		id, ann, bob := r.begin()
		r.deaf(id, "")
		synctest.Wait()
		ann.send(wire.Play, "b1")
		bob.send(wire.Play, "d1")
		if ann.moves() != "b1 d1" || ann.seen().state.Spectators != 1 { // and no time has passed
			r.Errorf("Ann sees %+v", ann.seen().state)
		}
		if time.Sleep(socketTimeout); ann.seen().state.Spectators != 0 {
			r.Error("the slow reader is still there")
		}
	})
}

func TestASleepingPhoneIsShownAway(t *testing.T) {
	serve(t, nil, func(r *rig) {
		id := r.invite()
		bob := r.open(id, bobSecret)
		ann := r.deaf(id, annSecret)
		_, _, err := ann.conn.Read(r.Context()) // so that only a ping can find it out
		r.check(err)
		if time.Sleep(pingEvery); !bob.seen().state.Blue.Present {
			r.Error("away too soon")
		}
		if time.Sleep(socketTimeout); bob.seen().state.Blue.Present {
			r.Error("still present")
		}
	})
}

func TestBadMessages(t *testing.T) {
	serve(t, nil, func(r *rig) {
		id := r.invite()
		for code, t := range map[wire.Code]*tab{wire.NotFound: r.open("nothing", ""), wire.BadRequest: r.open(id, "short")} {
			if t.seen().code != code || t.seen().closed == nil {
				r.Errorf("got %q, closed by %v; want %q", t.seen().code, t.seen().closed, code)
			}
		}
		ann := r.open(id, annSecret)
		r.check(ann.conn.Write(r.Context(), websocket.MessageText, []byte(`{"type":`)))
		if ann.seen().code != wire.BadRequest || ann.seen().closed != nil {
			r.Errorf("bad JSON gets %q, closed by %v", ann.seen().code, ann.seen().closed)
		}
		_ = ann.conn.Write(r.Context(), websocket.MessageText, make([]byte, r.Limits.MessageBytes+1))
		if time.Sleep(socketTimeout); websocket.CloseStatus(ann.seen().closed) != websocket.StatusMessageTooBig {
			r.Errorf("a long message: closed by %v", ann.seen().closed)
		}

		silent, _ := r.upgrade()
		began := time.Now()
		if _, _, err := silent.Read(r.Context()); err == nil || time.Since(began) != socketTimeout {
			r.Errorf("no hello: %v after %v", err, time.Since(began))
		}
	})
}

func TestAFloodIsSlowedToTheLimit(t *testing.T) {
	serve(t, nil, func(r *rig) {
		ann, began := r.open(r.invite(), annSecret), time.Now()
		for range 15 * r.Limits.MessagesPerSecond {
			ann.send("sync", "")
		}
		if took := time.Since(began).Round(time.Second); took != 10*time.Second || ann.seen().states != 301 {
			r.Errorf("%d states in %v; want five seconds' worth at once and the rest at the limit", ann.seen().states, took)
		}
	})
}

func TestStoppingSaysGoodbye(t *testing.T) {
	serve(t, nil, func(r *rig) {
		id, ann, _ := r.begin()
		r.deaf(id, "")
		synctest.Wait()
		began := time.Now()
		r.stop()
		if websocket.CloseStatus(ann.seen().closed) != websocket.StatusGoingAway || time.Since(began) > stopTimeout {
			r.Errorf("closed by %v after %v", ann.seen().closed, time.Since(began))
		}
	})
}

func TestPeek(t *testing.T) {
	serve(t, nil, func(r *rig) {
		r.want(r.post("/api/v1/friends/peek", `{"matches":[{"id":"nothing"}]}`), http.StatusOK, `{"states":[null]}`)
		if files, _ := os.ReadDir(r.data); len(files) > 0 {
			r.Errorf("files before the first invitation: %v", files)
		}
		got := r.post("/api/v1/friends/peek", `{"matches":[{"id":"`+r.invite()+`","secret":"`+annSecret+`"}]}`)
		r.want(got, http.StatusOK, `"status":"waiting","you":"blue"`)
		r.want(r.post("/api/v1/friends/peek", `{"matches":[{}`+strings.Repeat(",{}", wire.MaxPeeks)+`]}`), http.StatusRequestEntityTooLarge, `"kind":"refusal.too-many-peeks"`)
	})
}

func TestSoloPlayOutlivesADamagedDatabase(t *testing.T) {
	serve(t, nil, func(r *rig) {
		path := filepath.Join(r.data, store.FileName)
		r.check(os.WriteFile(path, []byte("not a database"), 0o600))
		got := r.post("/api/v1/friends/invite", invitation)
		if r.want(got, http.StatusServiceUnavailable, `"kind":"refusal.store.damaged"`); strings.Contains(got.body, r.data) {
			r.Errorf("the reply gives a path away: %s", got.body)
		}
		if t := r.open("any", ""); t.seen().code != wire.Storage {
			r.Errorf("a socket gets %q", t.seen().code)
		}
		r.want(r.get("/healthz"), http.StatusOK, "degraded")
		r.want(r.post("/api/v1/move", `{"game":{"size":"5x5"},"level":"easy"}`), http.StatusOK, `"line"`)

		r.check(os.Remove(path)) // mended, with no restart
		r.invite()
		r.want(r.get("/healthz"), http.StatusOK, `"ok"`)
	})
}
