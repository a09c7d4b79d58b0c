package server

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"golang.org/x/time/rate"

	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// contentPolicy lets the page load and reach nothing but this server, with no
// inline script or style. The sites that may frame it follow.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; " +
	"connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "

// guard sets the headers of every reply, and turns away requests that another
// site may have caused.
func (s *Server) guard(next http.Handler) http.Handler {
	origins := http.NewCrossOriginProtection()
	if public := s.publicOrigin(); public != "" {
		_ = origins.AddTrustedOrigin(public) // well formed, as it comes from a parsed URL
	}
	policy := contentPolicy + frameAncestors(s.config.Embedders)
	hostLog, originLog := &rate.Sometimes{Interval: logEvery}, &rate.Sometimes{Interval: logEvery}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		if r.URL.Path == "/"+previewPicture {
			h.Set("Cross-Origin-Resource-Policy", "cross-origin") // it is for other sites to show
		}
		h.Set("Cache-Control", "no-store")
		switch {
		case !s.answersTo(hostname(r.Host)):
			hostLog.Do(func() { s.logRefusal("host name refused", r) })
			refuse(w, wire.Forbidden.Because("refusal.host", "host", fmt.Sprintf("%.100q", r.Host), "advice", s.whereToGo()))
		case (strings.HasPrefix(r.URL.Path, "/api/v1/friends/") || strings.HasPrefix(r.URL.Path, "/api/v1/class/")) && !s.ownOrigin(r):
			// Only its Origin vouches for a socket. The calls that lead to one are held to
			// the same, or a page under a second name would make games that it cannot play.
			originLog.Do(func() { s.logRefusal("origin refused", r) })
			refuse(w, wire.Forbidden.Because("refusal.origin", "origin", fmt.Sprintf("%q", originOf(r)), "advice", s.whereToGo()))
		case origins.Check(r) != nil:
			originLog.Do(func() { s.logRefusal("origin refused", r) })
			refuse(w, wire.Forbidden.Because("refusal.other-site"))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func (s *Server) whereToGo() *message.Message {
	if public := s.config.PublicURL; public != nil {
		return message.New("refusal.use-public-url", "url", public)
	}
	return message.New("refusal.set-public-url")
}

func (s *Server) logRefusal(what string, r *http.Request) {
	s.log.Warn(what, "host", fmt.Sprintf("%.100s", r.Host), "origin", originOf(r), "advice", s.whereToGo().String())
}

// originOf is fit for the log: a program may have put a whole link in the header.
func originOf(r *http.Request) string {
	u, err := url.Parse(r.Header.Get("Origin"))
	if err != nil || u.Host == "" {
		return "unknown"
	}
	return fmt.Sprintf("%.100s", u.Scheme+"://"+u.Host)
}

// answersTo keeps a site whose name is made to resolve to 127.0.0.1 (DNS
// rebinding) away from a server that listens on loopback.
func (s *Server) answersTo(host string) bool {
	public := s.config.PublicURL
	return !s.addr.Addr().IsLoopback() || isLocal(host) || public != nil && host == hostname(public.Host) || s.openedOn(parseAddr(host))
}

// ownOrigin is true for the page itself, and for programs, which send no Origin.
func (s *Server) ownOrigin(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	if origin == "" || origin == s.publicOrigin() {
		return true
	}
	u, err := url.Parse(origin)
	return err == nil && strings.EqualFold(u.Host, r.Host)
}

// publicOrigin is what a browser at the public URL sends as its Origin, or "".
func (s *Server) publicOrigin() string {
	public := s.config.PublicURL
	if public == nil {
		return ""
	}
	defaultPort := map[string]string{"http": ":80", "https": ":443"}[public.Scheme]
	return public.Scheme + "://" + strings.TrimSuffix(strings.ToLower(public.Host), defaultPort)
}

func hostname(hostPort string) string {
	return strings.TrimSuffix(strings.ToLower((&url.URL{Host: hostPort}).Hostname()), ".")
}

func isLocal(host string) bool {
	return parseAddr(host).IsLoopback() || host == "localhost" || strings.HasSuffix(host, ".localhost")
}
