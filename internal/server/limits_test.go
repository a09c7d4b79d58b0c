package server

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/api"
)

func TestConnectionLimits(t *testing.T) {
	serve(t, func(r *rig) { r.Limits.Connections, r.Limits.ConnectionsPerAddress = 3, 2 }, func(r *rig) {
		id := r.invite()
		synctest.Wait()
		first := r.open(id, "")
		r.open(id, "")
		if _, status := r.upgrade(); status != http.StatusTooManyRequests {
			r.Errorf("a third socket from one address gets %d", status)
		}
		synctest.Wait()
		r.want(r.post("/api/v1/position", smallGame), http.StatusTooManyRequests, `"kind":"refusal.address-connections","args":{"limit":2}`)
		r.peer = "192.0.2.1:5000"
		synctest.Wait()
		r.open(id, "")
		r.want(r.post("/api/v1/position", smallGame), http.StatusServiceUnavailable, `"kind":"refusal.server-connections"`)
		r.want(r.get("/healthz"), http.StatusOK, "ok")
		r.check(first.conn.CloseNow())
		synctest.Wait()
		r.want(r.post("/api/v1/position", smallGame), http.StatusOK, "")
	})
}

func TestIdleConnectionsCountToo(t *testing.T) {
	serve(t, func(r *rig) { r.Limits.ConnectionsPerAddress = 2 }, func(r *rig) {
		r.dial()
		r.dial()
		began := time.Now()
		if _, err := io.ReadAll(r.dial()); err != nil || time.Since(began) > 0 {
			r.Errorf("a third is closed after %v (%v)", time.Since(began), err)
		}
		time.Sleep(2 * headerTimeout)
		r.want(r.get("/"), http.StatusOK, "")
	})
}

func TestLargeRequestsTakeTurnsAndSmallOnesPass(t *testing.T) {
	slow := script(func(_ context.Context, emit api.Emit) error {
		time.Sleep(time.Second)
		return emit("done")
	})
	serve(t, func(r *rig) { r.Service = slow }, func(r *rig) {
		var uploads sync.WaitGroup
		began := time.Now()
		for range 2*maxUploads + 1 {
			uploads.Go(func() { r.want(r.post("/api/v1/read", strings.Repeat(" ", 2*smallBody)), http.StatusOK, "done") })
		}
		synctest.Wait()
		r.post("/api/v1/move", "{}")
		small := time.Since(began)
		if uploads.Wait(); small != time.Second || time.Since(began) != 3*time.Second {
			r.Errorf("the small request took %v and the large ones %v", small, time.Since(began))
		}
	})
}

func TestStalledUploadsHoldUpNoOtherAddress(t *testing.T) {
	serve(t, behindProxy, func(r *rig) {
		for range 2 * maxUploads {
			_, err := fmt.Fprintf(r.dial(), "POST /api/v1/read HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: 192.0.2.1\r\nContent-Length: %d\r\n\r\n%*s", maxBody, smallBody, "")
			r.check(err)
		}
		synctest.Wait()
		began := time.Now()
		r.want(r.post("/api/v1/position", smallGame+strings.Repeat(" ", 2*smallBody), "X-Forwarded-For", "192.0.2.2"), http.StatusOK, "")
		if waited := time.Since(began); waited > 0 {
			r.Errorf("it waited %v", waited)
		}
		time.Sleep(3 * readTimeout) // until the server has dropped them all
	})
}

func TestSearchesQueueByAddress(t *testing.T) {
	queue := api.NewQueue(2, 0)
	endless := script(func(ctx context.Context, emit api.Emit) error {
		if _, err := queue.Wait(ctx); err != nil {
			return emit("refused")
		}
		return emit("served")
	})
	serve(t, func(r *rig) { r.Service = endless }, func(r *rig) {
		for _, want := range []string{"served", "served", "refused"} {
			r.want(r.post("/api/v1/move", "{}"), http.StatusOK, want)
		}
		r.peer = "192.0.2.1:5000"
		r.want(r.post("/api/v1/move", "{}"), http.StatusOK, "served")
	})
}

func TestNewGameLimit(t *testing.T) {
	serve(t, func(r *rig) { r.Limits.GamesPerHour = 2 }, func(r *rig) {
		refused := func() {
			r.Helper()
			r.want(r.post("/api/v1/friends/invite", invitation, "X-Forwarded-For", "192.0.2.9"), http.StatusTooManyRequests, `"kind":"refusal.too-many-games","args":{"limit":2}`)
		}
		r.invite()
		r.invite()
		refused()
		time.Sleep(31 * time.Minute)
		r.invite()
		refused()
		r.peer = "192.0.2.1:5000"
		r.invite()
	})
}

func TestIdleAddressesAreForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := newGate(testConfig().Limits)
		for _, client := range []string{"192.0.2.1/32", "192.0.2.2/32"} {
			time.Sleep(time.Hour)
			if allowed := g.games.of(netip.MustParsePrefix(client)).Allow(); !allowed || len(g.games.left) != 1 {
				t.Errorf("allowed: %v, with %d addresses kept", allowed, len(g.games.left))
			}
		}
	})
}

func TestWhomARequestCountsAgainst(t *testing.T) {
	var r rig
	behindProxy(&r)
	r.Proxies = []netip.Prefix{netip.MustParsePrefix("198.51.100.0/24")}
	s := &Server{config: r.Config}
	for _, c := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1:9", "192.0.2.2", "192.0.2.1/32"},
		{"127.0.0.1:9", "", "127.0.0.1/32"},
		{"127.0.0.1:9", "nonsense", "127.0.0.1/32"},
		{"127.0.0.1:9", "192.0.2.66, 192.0.2.2", "192.0.2.2/32"},
		{"127.0.0.1:9", "192.0.2.66, 192.0.2.2:80, 198.51.100.4", "192.0.2.2/32"},
		{"[::ffff:192.0.2.1]:9", "", "192.0.2.1/32"},
		{"[2001:db8:1:2:3::4]:9", "", "2001:db8:1:2::/64"},
	} {
		request := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwarded}}}
		if got := s.client(request).String(); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
