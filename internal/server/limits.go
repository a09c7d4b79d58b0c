package server

import (
	"maps"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/dotsboxes/dotsboxes/internal/api"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// Limits bound what clients can ask of the server. All must be positive. The
// flags' defaults leave room for a classroom behind one address: 40 pupils with
// a dozen connections each, all starting a new game every four minutes.
type Limits struct {
	Connections           int `default:"10000" help:"Live sockets and calls in progress."`
	ConnectionsPerAddress int `default:"500" help:"The same, from one address."`
	GamesPerHour          int `default:"600" help:"New games from one address."`   // all may come at once
	MessagesPerSecond     int `default:"20" help:"Messages read from one socket."` // five seconds' worth may come at once
	MessageBytes          int `default:"1024" help:"The size of one such message."`
}

// A gate counts what each client address is using.
type gate struct {
	limits Limits

	mu    sync.Mutex
	total int
	open  map[netip.Prefix]int
	games allowances
}

func newGate(limits Limits) *gate {
	games := allowances{rate: rate.Limit(float64(limits.GamesPerHour) / time.Hour.Seconds()), most: limits.GamesPerHour}
	return &gate{limits: limits, open: map[netip.Prefix]int{}, games: games}
}

// allowances gives each address the same.
type allowances struct {
	rate   rate.Limit
	most   int
	left   map[netip.Prefix]*rate.Limiter
	pruned time.Time
}

func (a *allowances) of(client netip.Prefix) *rate.Limiter {
	if a.left == nil {
		a.left = map[netip.Prefix]*rate.Limiter{}
	}
	if time.Since(a.pruned) > time.Minute {
		// A full allowance is the same as none, so the map need not grow for ever.
		maps.DeleteFunc(a.left, func(_ netip.Prefix, l *rate.Limiter) bool { return l.Tokens() >= float64(a.most) })
		a.pruned = time.Now()
	}
	if a.left[client] == nil {
		a.left[client] = rate.NewLimiter(a.rate, a.most)
	}
	return a.left[client]
}

// enter counts a connection until leave, or refuses it.
func (g *gate) enter(client netip.Prefix) *wire.Refusal {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.open[client] >= g.limits.ConnectionsPerAddress {
		return wire.TooMany.Because("refusal.address-connections", "limit", g.limits.ConnectionsPerAddress)
	}
	if g.total >= g.limits.Connections {
		return wire.Busy.Because("refusal.server-connections")
	}
	g.total++
	g.open[client]++
	return nil
}

func (g *gate) leave(client netip.Prefix) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.total--
	if g.open[client]--; g.open[client] == 0 {
		delete(g.open, client)
	}
}

// allowGames counts some new games, or refuses them.
func (s *Server) allowGames(r *http.Request, count int) error {
	client, g := s.client(r), s.gate
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.games.of(client).AllowN(time.Now(), min(count, g.games.most)) {
		return nil
	}
	err := wire.TooMany.Because("refusal.too-many-games", "limit", g.games.most)
	s.logLimit(client, err)
	return err
}

// counted holds a handler's requests against the limits on connections, and
// names their client to the queues.
func (s *Server) counted(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		client := s.client(r)
		if e := s.gate.enter(client); e != nil {
			s.logLimit(client, e)
			refuse(w, e)
			return
		}
		defer s.gate.leave(client)
		next(w, r.WithContext(api.WithClient(r.Context(), client.String())))
	}
}

// countPlain returns an http.Server.ConnState that holds plain HTTP connections,
// idle ones too, to the same numbers. A proxy's are its own business.
func (s *Server) countPlain() func(net.Conn, http.ConnState) {
	plain := newGate(s.config.Limits)
	var admitted sync.Map
	return func(conn net.Conn, state http.ConnState) {
		peer := parseAddr(conn.RemoteAddr().String())
		client := customer(peer)
		switch {
		case state == http.StateClosed || state == http.StateHijacked:
			if _, ok := admitted.LoadAndDelete(conn); ok {
				plain.leave(client)
			}
		case state == http.StateNew && !s.trusts(peer):
			if e := plain.enter(client); e != nil {
				s.logLimit(client, e)
				_ = conn.Close() // it has asked nothing yet, so there is nothing to answer
				return
			}
			admitted.Store(conn, true)
		}
	}
}

// logLimit notes a refusal, but not so often that a flood fills the log.
func (s *Server) logLimit(client netip.Prefix, err error) {
	s.limitLog.Do(func() { s.log.Warn("limit reached", "client", client.String(), "error", err) })
}

// client returns whom a request counts against. X-Forwarded-For is believed
// only as far back as trusted proxies wrote it.
func (s *Server) client(r *http.Request) netip.Prefix {
	addr := parseAddr(r.RemoteAddr)
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		from := parseAddr(strings.TrimSpace(hop))
		if !from.IsValid() || !s.trusts(addr) {
			break
		}
		addr = from
	}
	return customer(addr)
}

// customer is an IPv4 address, or the /64 that one IPv6 subscriber has.
func customer(addr netip.Addr) netip.Prefix {
	prefix, _ := addr.Prefix(min(addr.BitLen(), 64)) // the length fits the address
	return prefix
}

func (s *Server) trusts(proxy netip.Addr) bool {
	return s.config.PublicURL != nil && proxy.IsLoopback() ||
		slices.ContainsFunc(s.config.Proxies, func(p netip.Prefix) bool { return p.Contains(proxy) })
}

// parseAddr reads an IP address with or without a port; anything else gives the zero Addr.
func parseAddr(text string) netip.Addr {
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		return withPort.Addr().Unmap()
	}
	addr, _ := netip.ParseAddr(text)
	return addr.Unmap()
}
