package server

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"github.com/dotsboxes/dotsboxes/locales"
)

// mediaTypes lists the kinds of file that are served. The mime package would
// ask the system, and some Windows machines call JavaScript text/plain, which
// browsers refuse to run as a module.
var mediaTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".ico":         "image/x-icon",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".txt":         "text/plain; charset=utf-8",
	".webmanifest": "application/manifest+json",
}

//go:embed openapi.json
var description embed.FS

// A page is the files that are served as they are, by URL path.
type page map[string]asset

type asset struct {
	mediaType, tag string
	data           []byte
}

// loadPage gathers the page's own files, the catalogue and the API's description.
// Only these are compressed: a call's reply is small, and a stream must not wait.
func loadPage(own fs.FS) (http.Handler, error) {
	p := page{}
	compress, err := gzhttp.NewWrapper(gzhttp.EnableZstd(false)) // its encoders would take megabytes each
	if err != nil {
		return nil, err
	}
	err = errors.Join(p.add("/", own), p.add("/locales/", locales.Files), p.add("/api/v1/", description))
	p["/"] = p["/index.html"]
	return compress(p), err
}

func (p page) add(folder string, files fs.FS) error {
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		mediaType := mediaTypes[path.Ext(name)]
		if err != nil || entry.IsDir() || mediaType == "" {
			return err
		}
		data, err := fs.ReadFile(files, name)
		sum := sha256.Sum256(data)
		p[folder+name] = asset{mediaType, fmt.Sprintf(`W/"%x"`, sum[:12]), data} // weak, as it stands for every encoding
		return err
	})
}

func (p page) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	file, ok := p[r.URL.Path]
	if !ok {
		http.NotFound(w, r)
		return
	}
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		refuseMethod(w, "GET, HEAD")
		return
	}
	h := w.Header()
	h.Set("Content-Type", file.mediaType)
	h.Set("ETag", file.tag)
	h.Set("Cache-Control", "no-cache") // keep it, but ask: an upgrade must not mix old modules with new
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(file.data))
}
