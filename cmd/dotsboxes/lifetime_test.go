package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/dotsboxes/dotsboxes/internal/store"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

const day = 24 * time.Hour

func TestLifetimes(t *testing.T) {
	for text, want := range map[string]time.Duration{"0": 0, "30d": 30 * day, "1.5d": 36 * time.Hour, "720h": 30 * day, "1h30m": 90 * time.Minute, "-1d": -day} {
		var got lifetime
		if err := got.UnmarshalText([]byte(text)); err != nil || time.Duration(got) != want {
			t.Errorf("%q is %v (%v)", text, time.Duration(got), err)
		}
	}
	for _, text := range []string{"", "d", "90", "30 days", "1h2d", "1d12h", "never", "200000d", "-200000d"} {
		var got lifetime
		if err := got.UnmarshalText([]byte(text)); err == nil {
			t.Errorf("%q is %v", text, time.Duration(got))
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAClassIsKeptAsLongAsTheFlagSays(t *testing.T) {
	t.Parallel()
	secret := strings.Repeat("t", wire.MinSecret)
	for flag, want := range map[string]time.Duration{"--no-open": 30 * day, "--keep-classes=400d": 400 * day} {
		cmd, address, _ := startServer(t, t.TempDir(), flag)
		t.Cleanup(func() { _ = cmd.Wait() }) // reports the kill at the test's end
		response, err := http.Post(address+"api/v1/class/create", "", strings.NewReader(fmt.Sprintf(`{"terms":{"size":"2x2"},"secret":%q}`, secret)))
		must(t, err)
		hello := wire.ClassHello{Type: "hello", ClassTicket: wire.ClassTicket{Secret: secret}}
		must(t, json.NewDecoder(response.Body).Decode(&hello))
		must(t, response.Body.Close())

		conn, _, err := websocket.Dial(t.Context(), address+"api/v1/class/socket", nil) //nolint:bodyclose // Dial closes it
		must(t, err)
		var news wire.ClassNews
		must(t, wsjson.Write(t.Context(), conn, hello))
		must(t, wsjson.Read(t.Context(), conn, &news))
		must(t, conn.CloseNow())
		if news.Class == nil || time.Until(news.Class.Expires).Round(day) != want {
			t.Errorf("with %s the class is %+v (%v)", flag, news.Class, news.Error)
		}
	}
}

func TestAMatchIsKeptAsLongAsTheFlagSays(t *testing.T) {
	t.Parallel()
	for flag, kept := range map[string]bool{"--no-open": true, "--keep-matches=0": true, "--keep-matches=101d": true, "--keep-matches=99d": false} {
		dir := t.TempDir()
		s, err := store.Open(dir, true)
		must(t, err)
		must(t, s.Save(store.Uptime{}, store.Change{Kind: store.Match, ID: "old", Row: store.Row{Version: 1, State: []byte("{}")}, Finished: time.Now().Add(-100 * day)}))
		must(t, s.Close())

		cmd, _, _ := startServer(t, t.TempDir(), "--no-open", "--data", dir, flag)
		must(t, cmd.Process.Signal(os.Interrupt)) // it finishes its first sweep before it stops
		must(t, cmd.Wait())

		s, err = store.Open(dir, false)
		must(t, err)
		if _, err := s.Load(store.Match, "old"); (err == nil) != kept {
			t.Errorf("with %s, loading a match that ended 100 days ago gives %v", flag, err)
		}
		must(t, s.Close())
	}
}
