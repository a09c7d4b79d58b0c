package server

import (
	"net/http"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/web"
)

func TestOrigins(t *testing.T) {
	for text, want := range map[string]Origin{
		"https://school.example":        "https://school.example",
		"HTTPS://School.Example/":       "https://school.example",
		"http://127.0.0.1:8000":         "http://127.0.0.1:8000",
		"http://localhost:":             "http://localhost",
		"https://*.school.example":      "https://*.school.example",
		"https://xn--bcher-kva.example": "https://xn--bcher-kva.example",
	} {
		var got Origin
		if err := got.UnmarshalText([]byte(text)); got != want || err != nil {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
	for text, advice := range map[string]string{
		"":                                "the scheme and the host",
		"school.example":                  "the scheme and the host",
		"localhost:8000":                  "the scheme and the host",
		"ftp://school.example":            "the scheme and the host",
		"https://ann@school.example":      "the scheme and the host",
		"https://a.example https://b":     "the scheme and the host",
		"https://a.example\r\nX: y":       "the scheme and the host",
		"'self'":                          "the scheme and the host",
		"*":                               "name each site",
		"https://*":                       "subdomains of one site",
		"https://*.org":                   "subdomains of one site",
		"https://a.*.example":             "subdomains of one site",
		"https://school.example/maths":    "so write https://school.example",
		"https://school.example?page=1":   "so write https://school.example",
		"https://school.example:70000":    "1 to 65535",
		"http://[::1]:8000":               "IPv6",
		"https://bücher.example":          "xn--",
		"https://a..example":              "between dots",
		"https://a.example;sandbox":       "between dots",
		"https://a.example,b.example:443": "between dots",
	} {
		var got Origin
		if err := got.UnmarshalText([]byte(text)); err == nil || !strings.Contains(err.Error(), advice) {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestOnlyNamedSitesMayFrameAndTheyStillCannotCall(t *testing.T) {
	for want, origins := range map[string][]Origin{
		"'none'":                               nil,
		"https://a.example http://b.example:8": {"https://a.example", "http://b.example:8"},
	} {
		serve(t, func(r *rig) { r.Embedders = origins }, func(r *rig) {
			if policy := r.get("/?embed").header.Get("Content-Security-Policy"); !strings.HasSuffix(policy, "; frame-ancestors "+want) {
				r.Errorf("the policy is %q", policy)
			}
			r.want(r.post("/api/v1/position", smallGame, "Origin", "https://a.example"), http.StatusForbidden, "other-site")
		})
	}
}

func TestAPreviewHasItsPicturesWholeAddress(t *testing.T) {
	picture := func(page string) string {
		return `<meta property="og:image" content="` + page + previewPicture + `">`
	}
	serve(t, func(r *rig) { r.Page, r.addr = web.Files, "0.0.0.0:1889" }, func(r *rig) {
		r.want(r.get("http://laptop:1889/?size=3x3"), http.StatusOK, picture("http://laptop:1889/"))
		r.want(r.get("http://dots.example/index.html", "X-Forwarded-Proto", "https"), http.StatusOK, picture("https://dots.example/"))
		r.want(r.get("http://a&b'c/"), http.StatusOK, picture("http://a&amp;b&#39;c/"))
		got := r.get("/" + previewPicture)
		if r.want(got, http.StatusOK, "\x89PNG"); got.header.Get("Cross-Origin-Resource-Policy") != "cross-origin" {
			r.Errorf("other sites cannot show the picture: %v", got.header)
		}
	})
	serve(t, func(r *rig) { r.Page = web.Files; behindProxy(r) }, func(r *rig) {
		r.want(r.get("/"), http.StatusOK, picture(r.PublicURL.String()))
	})
}
