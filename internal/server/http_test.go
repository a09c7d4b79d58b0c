package server

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/api"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

const smallGame = `{"game":{"size":"1x1","moves":["b1"]}}`

func behindProxy(r *rig) { r.PublicURL, _ = url.Parse("https://Dots.example:443/play/") }

func TestThePage(t *testing.T) {
	serve(t, nil, func(r *rig) {
		for path, mediaType := range map[string]string{"/": "text/html", "/lib/board.js": "text/javascript", "/style.css": "text/css"} {
			got := r.get(path)
			if got.header.Get("Content-Type") != mediaType+"; charset=utf-8" || got.header.Get("Cache-Control") != "no-cache" {
				r.Errorf("%s: %v", path, got.header)
			}
			r.want(r.get(path, "If-None-Match", got.header.Get("ETag")), http.StatusNotModified, "")
			r.want(r.get(path, "If-None-Match", `"old"`), http.StatusOK, got.body)
		}
		r.want(r.get("/"), http.StatusOK, "<!doctype html><p>") // by way of gzip
		r.want(r.get("/locales/en.json"), http.StatusOK, `"colour.blue"`)
		r.want(r.get("/api/v1/openapi.json"), http.StatusOK, `"openapi": "3.1.0"`)
		for accept, want := range map[string]string{"br, gzip;q=0.5": "gzip", "gzip; q=0": "", "identity": ""} {
			if got := r.get("/", "Accept-Encoding", accept).header.Get("Content-Encoding"); got != want {
				r.Errorf("Accept-Encoding %q gets %q", accept, got)
			}
		}
		for _, path := range []string{"/embed.go", "/locales/embed.go", "/lib/", "/lib/../../go.mod", "/nothing"} {
			r.want(r.get(path), http.StatusNotFound, "")
		}
		r.want(r.post("/", ""), http.StatusMethodNotAllowed, "GET")
		if policy := r.get("/").header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			r.Errorf("the policy is %q", policy)
		}
	})
}

func TestBadRequestsAreToldTheCause(t *testing.T) {
	serve(t, nil, func(r *rig) {
		r.want(r.post("/api/v1/position", smallGame), http.StatusOK, `"turn":"red"`)
		for body, cause := range map[string]string{
			``:                                   "empty",
			`{"game":`:                           "bad JSON",
			`[]`:                                 "must be an object",
			`{"gmae":{}}`:                        "gmae",
			strings.Repeat("[", 100_000):         "bad JSON",
			`{"game":{"size":"9999999x999999"}}`: "1x1 to 12x12",
			`{"game":{"size":"1x1","moves":["b1","b1"]}}`: "already drawn",
			`{"game":{"size":"1x1"},"level":"god"}`:       "god",
		} {
			r.want(r.post("/api/v1/move", body), http.StatusBadRequest, cause)
		}
		r.want(r.post("/api/v1/no/such", "{}"), http.StatusNotFound, "unknown_call")
		r.want(r.get("/api/v1/position"), http.StatusMethodNotAllowed, "POST")
		r.want(r.get("/api/v1/friends/invite"), http.StatusMethodNotAllowed, "POST")
	})
}

func TestBodyLimit(t *testing.T) {
	serve(t, nil, func(r *rig) {
		padded := smallGame + strings.Repeat(" ", maxBody-len(smallGame))
		r.want(r.post("/api/v1/position", padded), http.StatusOK, "")
		for _, body := range []io.Reader{strings.NewReader(padded + " "), io.MultiReader(strings.NewReader(padded + " "))} { // of known length, and not
			// A client would trip over its own unfinished write before it read the refusal.
			conn, request := r.dial(), r.request(http.MethodPost, "/api/v1/position", body)
			go request.Write(conn) //nolint:errcheck // it may be cut off
			answer, _ := io.ReadAll(conn)
			if !bytes.HasPrefix(answer, []byte("HTTP/1.1 413")) || !bytes.Contains(answer, []byte("too_large")) {
				r.Errorf("the answer is %s", answer)
			}
		}
	})
}

func TestStalledRequestsAreDropped(t *testing.T) {
	serve(t, nil, func(r *rig) {
		for sent, limit := range map[string]time.Duration{
			"GET / HTTP/1.1\r\n": headerTimeout,
			"POST /api/v1/position HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{": readTimeout,
		} {
			conn, began := r.dial(), time.Now()
			_, err := io.WriteString(conn, sent)
			r.check(err)
			_, err = io.ReadAll(conn)
			if waited := time.Since(began); err != nil || waited > limit+time.Second {
				r.Errorf("%q: dropped after %v (%v)", sent, waited, err)
			}
		}
	})
}

// A script is a service with one streaming call.
type script func(context.Context, api.Emit) error

func (s script) Streams(string) bool { return true }

func (s script) Call(ctx context.Context, _ string, _ []byte, emit api.Emit) error {
	return s(ctx, emit)
}

func TestAStreamOutlastsTheTimeoutsAndEndsWithItsError(t *testing.T) {
	slow := script(func(_ context.Context, emit api.Emit) error {
		_ = emit(1)
		time.Sleep(2 * writeTimeout)
		_ = emit(2)
		return errors.New("a private detail")
	})
	serve(t, func(r *rig) { r.Service = slow }, func(r *rig) {
		got := r.post("/api/v1/count", "{}")
		r.want(got, http.StatusOK, "1\n2\n"+`{"error":{"code":"internal"`)
		if got.header.Get("Content-Type") != "application/x-ndjson" || strings.Contains(got.body, "private") {
			r.Errorf("%+v", got)
		}
	})
}

func TestABusyService(t *testing.T) {
	busy := script(func(context.Context, api.Emit) error { return wire.Refuse(wire.Busy, errors.New("wait")) })
	serve(t, func(r *rig) { r.Service = busy }, func(r *rig) {
		r.want(r.post("/api/v1/move", "{}"), http.StatusServiceUnavailable, `{"error":{"code":"busy","message":"wait","says":{"kind":"verbatim","args":{"text":"wait"}}}}`)
	})
}

func TestASearchEndsWithItsClientOrItsServer(t *testing.T) {
	for _, server := range []bool{false, true} {
		ended := false
		endless := script(func(ctx context.Context, emit api.Emit) error {
			_ = emit("begun")
			<-ctx.Done()
			ended = true
			return ctx.Err()
		})
		serve(t, func(r *rig) { r.Service = endless }, func(r *rig) {
			response, err := r.client.Do(r.request(http.MethodPost, "/api/v1/think", nil))
			r.check(err)
			lines := bufio.NewScanner(response.Body)
			if !lines.Scan() || lines.Text() != `"begun"` {
				r.Fatalf("the first line is %q", lines.Text())
			}
			if server {
				go r.stop()
				if !lines.Scan() || !strings.Contains(lines.Text(), "stopping") {
					r.Errorf("the last line is %q", lines.Text())
				}
			}
			r.check(response.Body.Close())
			if synctest.Wait(); !ended {
				r.Error("the search goes on")
			}
		})
	}
}

func TestHostNames(t *testing.T) {
	serve(t, behindProxy, func(r *rig) {
		for _, host := range []string{"localhost", "LOCALHOST.:1889", "127.0.0.1:1889", "[::1]:1889", "a.localhost", "dots.example"} {
			r.want(r.get("http://"+host+"/healthz"), http.StatusOK, `"ok"`)
		}
		for _, host := range []string{"evil.example", "localhost.evil.example", "127.0.0.1.evil.example", "notlocalhost", "192.0.2.7:1889"} {
			r.want(r.get("http://"+host+"/"), http.StatusForbidden, `"kind":"refusal.host"`)
		}
	})
	serve(t, func(r *rig) { r.addr = "0.0.0.0:1889" }, func(r *rig) {
		r.want(r.get("http://teachers-laptop:1889/"), http.StatusOK, "")
	})
}

func TestOtherSitesCannotCall(t *testing.T) {
	serve(t, behindProxy, func(r *rig) {
		for origin, status := range map[string]int{
			"http://localhost:1889": http.StatusOK, "https://dots.example": http.StatusOK,
			"https://evil.example": http.StatusForbidden, "http://localhost:8000": http.StatusForbidden, "null": http.StatusForbidden,
		} {
			r.want(r.post("/api/v1/position", smallGame, "Origin", origin), status, "")
			if _, got := r.upgrade("Origin", origin); (got == http.StatusSwitchingProtocols) != (status == http.StatusOK) {
				r.Errorf("a socket from %s gets %d", origin, got)
			}
		}
		r.want(r.post("/api/v1/position", smallGame, "Sec-Fetch-Site", "cross-site"), http.StatusForbidden, `"kind":"refusal.other-site"`)
		r.want(r.get("/", "Sec-Fetch-Site", "cross-site"), http.StatusOK, "") // following a link
	})
}

// A proxy may pass on the name that the browser used, or put the server's address in its place.
func TestFriendsUnderASecondNameAreRefusedAndLogged(t *testing.T) {
	for host, logged := range map[string]string{"www.dots.example": "host name refused", "127.0.0.1:1889": "origin refused"} {
		var log bytes.Buffer
		serve(t, func(r *rig) { behindProxy(r); r.Log = slog.New(slog.NewTextHandler(&log, nil)) }, func(r *rig) {
			for range 2 {
				for path, method := range map[string]string{"friends/invite": http.MethodPost, "friends/socket": http.MethodGet} {
					request := r.request(method, "http://"+host+"/api/v1/"+path+"?secret", nil, "Origin", "https://secret@www.dots.example/secret", "Sec-Fetch-Site", "same-origin")
					r.want(r.do(request), http.StatusForbidden, "use "+r.PublicURL.String())
				}
				time.Sleep(logEvery)
			}
		})
		if got := log.String(); strings.Count(got, logged) != 2 || !strings.Contains(got, "origin=https://www.dots.example ") || strings.Contains(got, "secret") {
			t.Errorf("the log is:\n%s", got)
		}
	}
}

func TestSoloPlayWorksBehindAProxyThatHidesTheName(t *testing.T) {
	serve(t, nil, func(r *rig) {
		r.want(r.post("/api/v1/position", smallGame, "Origin", "https://dots.example", "Sec-Fetch-Site", "same-origin"), http.StatusOK, `"turn"`)
	})
}
