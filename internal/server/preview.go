package server

import (
	"bytes"
	"html"
	"net/http"
)

// previewPicture is what chat programs show for a link to the page.
const previewPicture = "dotsboxes-preview.png"

// serveIndex gives index.html with its picture's whole address, which those who make previews need.
func (s *Server) serveIndex(mediaType string, index []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		whole := html.EscapeString(s.pageURL(r) + previewPicture)
		serveFile(mediaType, bytes.ReplaceAll(index, []byte(`"`+previewPicture+`"`), []byte(`"`+whole+`"`)))(w, r)
	}
}

// pageURL is the page's address for whoever asks. A false header misleads only its sender.
func (s *Server) pageURL(r *http.Request) string {
	switch {
	case s.config.PublicURL != nil:
		return s.config.PublicURL.String()
	case r.Host == "":
		return s.URL()
	case r.Header.Get("X-Forwarded-Proto") == "https":
		return "https://" + r.Host + "/"
	}
	return "http://" + r.Host + "/"
}
