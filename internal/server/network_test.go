package server

import (
	"errors"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func TestWhereLinksPoint(t *testing.T) {
	for _, c := range []struct {
		adjust     func(*rig)
		from, want string
	}{
		{nil, "", `{"private":true,"canOpen":false}`},
		{func(r *rig) { r.Openable = true }, "", `{"private":true,"canOpen":true}`},
		{behindProxy, "", `"url":"https://Dots.example:443/play/"`},
		{func(r *rig) { r.addr = "[::]:80" }, "", `"url":"http://192.0.2.7:80/"`},
		{func(r *rig) { r.addr = "[::]:80" }, "http://laptop.example", `{"private":false,"canOpen":false}`},
	} {
		serve(t, c.adjust, func(r *rig) { r.want(r.post(c.from+"/api/v1/friends/reach", "{}"), http.StatusOK, c.want) })
	}
}

func TestWhoCannotOpenTheServer(t *testing.T) {
	const open = "/api/v1/friends/open"
	offline := func(r *rig) {
		r.FindLAN = func() (netip.Addr, error) { return netip.Addr{}, errors.New("not on a network") }
	}
	serve(t, offline, func(r *rig) { r.want(r.post(open, "{}"), http.StatusForbidden, `"kind":"refusal.cannot-open"`) })
	serve(t, func(r *rig) { offline(r); r.Openable = true }, func(r *rig) {
		r.want(r.post(open, "{}"), http.StatusServiceUnavailable, `"kind":"refusal.open-failed","args":{"cause":{"kind":"verbatim","args":{"text":"not on a network"`)
		r.want(r.post(open, "{}", "Origin", "https://evil.example"), http.StatusForbidden, `"kind":"refusal.origin"`)
		r.want(r.post(open, "{}", "X-Forwarded-For", "192.0.2.1"), http.StatusForbidden, `"kind":"refusal.cannot-open"`)
		r.peer = "192.0.2.1:5000"
		r.want(r.post(open, "{}"), http.StatusForbidden, `"kind":"refusal.cannot-open"`)
	})
}

// Two loopback addresses stand in for this computer and its network.
func TestOpeningToTheNetwork(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.2:0")
	if err != nil {
		t.Skip("this system has only one loopback address:", err)
	}
	r := &rig{T: t, Config: testConfig(), data: t.TempDir(), client: &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}}
	r.Openable, r.FindLAN = true, func() (netip.Addr, error) { return netip.ParseAddr("127.0.0.3") }
	home := r.start(listener).URL()
	lan := strings.Replace(home, "127.0.0.2", "127.0.0.3", 1)
	closed := func() {
		t.Helper()
		if _, err := r.client.Get(lan); err == nil { //nolint:bodyclose // there should be none
			t.Fatal("the server answers on the network")
		}
	}
	closed()
	for _, call := range []string{"open", "open", "reach"} {
		r.want(r.post(home+"api/v1/friends/"+call, "{}"), http.StatusOK, `"private":false,"canOpen":false,"url":"`+lan)
	}
	r.want(r.get(lan), http.StatusOK, "<!doctype html>")
	r.stop()
	closed()
}

func TestAnOpenedServerAnswersToItsAddress(t *testing.T) {
	s := &Server{addr: netip.MustParseAddrPort("127.0.0.1:1889"), opened: []netip.Addr{netip.MustParseAddr("192.0.2.7")}}
	for host, want := range map[string]bool{"192.0.2.7": true, "192.0.2.8": false, "evil.example": false} {
		if s.answersTo(host) != want {
			t.Errorf("answersTo(%s) is not %v", host, want)
		}
	}
}

func TestTheLikeliestAddressIsChosen(t *testing.T) {
	const up = net.FlagUp | net.FlagRunning
	ip := netip.MustParseAddr
	all := []interfaceAddr{
		{"lo", up, ip("127.0.0.1")}, {"eth1", net.FlagUp, ip("10.0.0.9")}, {"eth2", up, ip("169.254.3.3")},
	}
	if got, err := bestLAN(slices.Clone(all)); err == nil {
		t.Errorf("with no network: %v", got)
	}
	for _, better := range []interfaceAddr{
		{"tun0", up | net.FlagPointToPoint, ip("100.64.0.2")},
		{"docker0", up, ip("172.17.0.1")},
		{"wlan0", up, ip("fd00::5")},
		{"eth0", up, ip("192.0.2.7")},
		{"wlan0", up, ip("192.168.1.5")},
	} {
		all = append(all, better)
		if got, _ := bestLAN(slices.Clone(all)); got != better.ip {
			t.Errorf("chose %v, not %v", got, better.ip)
		}
	}
}

func TestQRCode(t *testing.T) {
	serve(t, nil, func(r *rig) {
		var code wire.QRReply
		r.decode(r.post("/api/v1/friends/qr", `{"text":"http://192.0.2.7:1889/"}`), &code)
		const finder = "1111111"
		top, bottom := code.Rows[0], code.Rows[len(code.Rows)-1]
		if len(top) != len(code.Rows) || !strings.HasPrefix(top, finder+"0") || !strings.HasSuffix(top, "0"+finder) || !strings.HasPrefix(bottom, finder+"0") {
			r.Errorf("the code lacks its three corners:\n%s", strings.Join(code.Rows, "\n"))
		}
		r.want(r.post("/api/v1/friends/qr", `{"text":"`+strings.Repeat("x", wire.MaxQRBytes+1)+`"}`), http.StatusRequestEntityTooLarge, `"kind":"refusal.long-qr"`)
	})
}
