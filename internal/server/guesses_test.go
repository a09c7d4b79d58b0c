package server

import (
	"encoding/json"
	"fmt"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket/wsjson"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// try gives a code and a secret to a route, and returns the code of its refusal, if any.
func (r *rig) try(route, code, secret string) wire.Code {
	r.Helper()
	var answer struct{ Error wire.Refusal }
	if route != "class/socket" {
		r.check(json.Unmarshal([]byte(r.post("/api/v1/"+route, ticket(code, secret)).body), &answer))
		return answer.Error.Code
	}
	conn, _ := r.upgradeAt(route)
	r.check(wsjson.Write(r.Context(), conn, wire.ClassHello{Type: "hello", ClassTicket: wire.ClassTicket{Code: code, Secret: secret}}))
	r.check(wsjson.Read(r.Context(), conn, &answer))
	r.check(conn.CloseNow())
	return answer.Error.Code
}

// routesWithACode is every route of a class but the one that makes it, so that a new one is tested too.
func routesWithACode() []string {
	routes := []string{"class/socket"}
	for _, call := range wire.Calls {
		if strings.HasPrefix(call.Name, "class/") && call.Name != wire.CallCreateClass.Name {
			routes = append(routes, call.Name)
		}
	}
	return routes
}

func TestWrongCodesAreRationedOnEveryRoute(t *testing.T) {
	for _, spender := range routesWithACode() {
		serve(t, nil, func(r *rig) {
			want := func(route, code, secret string, want wire.Code) {
				r.Helper()
				if got := r.try(route, code, secret); got != want {
					r.Fatalf("after guesses at %s: %s with %s and %.3s gets %q, want %q", spender, route, code, secret, got, want)
				}
			}
			code, _, _, _ := r.beginClass()
			for range guessesAtOnce + 1 {
				want("class/socket", code, deeSecret, "") // a right code costs nothing
			}
			for range guessesAtOnce {
				want(spender, wrongCode, deeSecret, wire.NotFound)
			}
			for _, route := range routesWithACode() {
				for _, guess := range []string{wrongCode, code} {
					began := time.Now()
					if want(route, guess, deeSecret, wire.TooMany); time.Since(began) != refusedAfter {
						r.Errorf("%s refuses %s after %v", route, guess, time.Since(began))
					}
				}
				want(route, code, teacherSecret, "")
				want("class/socket", code, annSecret, "")

				time.Sleep(guessEvery - 2*refusedAfter + time.Millisecond)
				want(route, wrongCode, deeSecret, wire.NotFound) // the one that the wait has earned
			}
			r.peer = "192.0.2.1:5000"
			want("class/socket", code, deeSecret, "")
		})
	}
}

// They are not rationed, so they must say the same of any code.
func TestTheRoutesForFriendsKnowNoClass(t *testing.T) {
	serve(t, nil, func(r *rig) {
		answers := func(id string) string {
			return fmt.Sprint(
				r.post("/api/v1/friends/games", fmt.Sprintf(`{"id":%q}`, id)).body,
				r.post("/api/v1/friends/peek", fmt.Sprintf(`{"matches":[{"id":%q}]}`, id)).body,
				r.open(id, "").seen().code,
			)
		}
		code, _, _, _ := r.beginClass()
		if right, wrong := answers(code), answers(wrongCode); right != wrong {
			r.Errorf("a class's code gets %s, and another %s", right, wrong)
		}
	})
}

// docs/hosting.md rests on these sums.
func TestWhatManyAddressesCanGuessInAnHour(t *testing.T) {
	const seconds = 3600
	v4 := func(i int) netip.Prefix { return customer(netip.AddrFrom4([4]byte{198, 18, byte(i >> 8), byte(i)})) }
	oneSite := func(i int) netip.Prefix { return customer(netip.MustParseAddr(fmt.Sprintf("2001:db8:1:%x::1", i))) }
	for _, c := range []struct {
		address     func(int) netip.Prefix
		count, most int
	}{
		{v4, 1, 120 + seconds/5},
		{oneSite, 100, 120 + seconds/5},
		{v4, 1000, 600 + 10*seconds + 1000*(1+seconds/600)},
	} {
		synctest.Test(t, func(t *testing.T) {
			g, answered := newGuesses(), 0
			for range seconds / 10 {
				for i := range c.count {
					for g.mayKnow(c.address(i), true) {
						answered++
					}
				}
				time.Sleep(10 * time.Second)
			}
			if answered > c.most || answered < c.most*9/10 {
				t.Errorf("%d addresses from %v had %d guesses, want nearly %d", c.count, c.address(0), answered, c.most)
			}
		})
	}
}
