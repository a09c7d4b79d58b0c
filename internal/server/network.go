package server

import (
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func (s *Server) reach(r *http.Request, _ wire.Empty) (wire.Reach, error) {
	if s.config.PublicURL != nil {
		return wire.Reach{URL: s.config.PublicURL.String()}, nil
	}
	if !isLocal(hostname(r.Host)) {
		return wire.Reach{}, nil
	}
	if url := s.NetworkURL(); url != "" {
		return wire.Reach{URL: url}, nil
	}
	return wire.Reach{Private: true, CanOpen: s.mayOpen(r)}, nil
}

// NetworkURL returns the page's address on the local network, or "" if the
// server is not listening there.
func (s *Server) NetworkURL() string {
	ip := s.addr.Addr()
	if ip.IsLoopback() || ip.IsUnspecified() {
		lan, err := s.config.FindLAN()
		if err != nil || ip.IsLoopback() && !s.openedOn(lan) {
			return ""
		}
		ip = lan
	}
	return s.urlAt(ip)
}

// mayOpen is true for the person at this computer, and not for one who is
// passed on to it by a proxy.
func (s *Server) mayOpen(r *http.Request) bool {
	proxied := r.Header.Get("X-Forwarded-For") != "" || r.Header.Get("Forwarded") != ""
	return s.config.Openable && !proxied && parseAddr(r.RemoteAddr).IsLoopback() && isLocal(hostname(r.Host))
}

// openToNetwork starts to listen on the local network too, until the server stops.
func (s *Server) openToNetwork(r *http.Request, _ wire.Empty) (wire.Reach, error) {
	if !s.mayOpen(r) {
		return wire.Reach{}, wire.Forbidden.Because("refusal.cannot-open")
	}
	ip, err := s.config.FindLAN()
	if err == nil {
		err = s.listenOn(ip)
	}
	if err != nil {
		return wire.Reach{}, wire.Busy.Because("refusal.open-failed", "cause", err)
	}
	return wire.Reach{URL: s.urlAt(ip)}, nil
}

func (s *Server) listenOn(ip netip.Addr) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if slices.Contains(s.opened, ip) {
		return nil
	}
	listener, err := net.Listen("tcp", netip.AddrPortFrom(ip, s.addr.Port()).String())
	if err != nil {
		return err
	}
	s.opened = append(s.opened, ip)
	s.log.Info("open to the local network", "url", s.urlAt(ip))
	go s.http.Serve(listener) //nolint:errcheck // it ends, and closes the listener, when the server stops
	return nil
}

func (s *Server) openedOn(ip netip.Addr) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Contains(s.opened, ip)
}

// FindLAN returns this computer's likeliest address on the local network.
func FindLAN() (netip.Addr, error) {
	interfaces, err := net.Interfaces()
	if err != nil {
		return netip.Addr{}, err
	}
	var all []interfaceAddr
	for _, i := range interfaces {
		addrs, _ := i.Addrs() // an interface that cannot say has none to offer
		for _, a := range addrs {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil {
				all = append(all, interfaceAddr{i.Name, i.Flags, prefix.Addr()})
			}
		}
	}
	return bestLAN(all)
}

type interfaceAddr struct {
	name  string
	flags net.Flags
	ip    netip.Addr
}

func bestLAN(all []interfaceAddr) (netip.Addr, error) {
	all = slices.DeleteFunc(all, func(a interfaceAddr) bool {
		return a.flags&net.FlagRunning == 0 || !a.ip.IsGlobalUnicast()
	})
	if len(all) == 0 {
		return netip.Addr{}, message.New("refusal.no-network")
	}
	return slices.MinFunc(all, func(a, b interfaceAddr) int { return a.doubt() - b.doubt() }).ip, nil
}

// doubt ranks an address: a phone in the same room cannot reach a VPN or a
// bridge for containers, and most often has a private IPv4 address itself.
func (a interfaceAddr) doubt() (doubt int) {
	virtual := slices.ContainsFunc([]string{"docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "lxc", "lxd", "podman", "tailscale", "zt"},
		func(prefix string) bool { return strings.HasPrefix(strings.ToLower(a.name), prefix) })
	if virtual || a.flags&net.FlagPointToPoint != 0 {
		doubt += 4
	}
	if !a.ip.Is4() {
		doubt += 2
	}
	if !a.ip.IsPrivate() {
		doubt++
	}
	return doubt
}
