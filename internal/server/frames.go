package server

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// An Origin is a site that may show the page in a frame, written as a source of
// a content security policy. Make one with UnmarshalText.
type Origin string

// UnmarshalText reads an origin such as https://school.example or
// http://localhost:8000. A host that begins with "*." stands for its subdomains.
func (o *Origin) UnmarshalText(text []byte) error {
	origin, err := parseOrigin(string(text))
	if err != nil {
		return fmt.Errorf("%.100q: %w", text, err)
	}
	*o = origin
	return nil
}

func parseOrigin(text string) (Origin, error) {
	u, err := url.Parse(text)
	switch {
	case text == "*":
		return "", errors.New("name each site, such as https://school.example; for any site at all, publish the static site")
	case err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil:
		return "", errors.New("write the scheme and the host, such as https://school.example")
	}
	if err := checkHost(strings.ToLower(u.Hostname())); err != nil {
		return "", err
	}
	if port, err := strconv.ParseUint(u.Port(), 10, 16); u.Port() != "" && (err != nil || port == 0) {
		return "", errors.New("a port is from 1 to 65535")
	}
	origin := u.Scheme + "://" + strings.TrimSuffix(strings.ToLower(u.Host), ":")
	if u.Path != "" && u.Path != "/" || u.RawQuery != "" || u.Fragment != "" {
		return "", fmt.Errorf("browsers allow a whole site and not one page, so write %s", origin)
	}
	return Origin(origin), nil
}

// checkHost lets through only what a policy can name, and so nothing that would end its directive.
func checkHost(host string) error {
	name, wild := strings.CutPrefix(host, "*.")
	labels := strings.Split(name, ".")
	switch {
	case strings.Contains(name, ":"):
		return errors.New("browsers take no IPv6 address here; use the site's name")
	case strings.Contains(name, "*") || wild && len(labels) < 2:
		return errors.New("a * stands only for the subdomains of one site, as in https://*.school.example")
	case slices.Contains(labels, "") || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-.") != "":
		return errors.New("a host is letters a to z, digits and hyphens between dots; write another alphabet in its xn-- form")
	}
	return nil
}

// frameAncestors is the directive that lets these sites, and no others, frame the page.
func frameAncestors(origins []Origin) string {
	if len(origins) == 0 {
		return "frame-ancestors 'none'"
	}
	sources := []string{"frame-ancestors"}
	for _, origin := range origins {
		sources = append(sources, string(origin))
	}
	return strings.Join(sources, " ")
}
