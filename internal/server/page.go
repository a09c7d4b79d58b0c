package server

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"time"

	"github.com/klauspost/compress/gzhttp"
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

// addFiles serves files as they are, under a folder. Only these are compressed:
// a call's reply is small, and a stream must not wait.
func (s *Server) addFiles(mux *http.ServeMux, folder string, files fs.FS) error {
	compress, _ := gzhttp.NewWrapper(gzhttp.EnableZstd(false)) // a valid option; zstd's encoders would take megabytes each
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		mediaType := mediaTypes[path.Ext(name)]
		if err != nil || entry.IsDir() || mediaType == "" {
			return err
		}
		data, err := fs.ReadFile(files, name)
		file := compress(serveFile(mediaType, data))
		if name == "index.html" {
			file = compress(s.serveIndex(mediaType, data))
			mux.Handle(folder+"{$}", file)
		}
		mux.Handle(folder+name, file)
		return err
	})
}

func serveFile(mediaType string, data []byte) http.HandlerFunc {
	sum := sha256.Sum256(data)
	tag := fmt.Sprintf(`W/"%x"`, sum[:12]) // weak, as it stands for every encoding
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			refuseMethod(w, "GET, HEAD")
			return
		}
		h := w.Header()
		h.Set("Content-Type", mediaType)
		h.Set("ETag", tag)
		h.Set("Cache-Control", "no-cache") // keep it, but ask: an upgrade must not mix old modules with new
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
	}
}

// serveJoin leads to where the page asks for a class's code, by an address that a child
// can type. The location is relative, as a proxy may serve the page under a folder.
func serveJoin(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Location", "./#class/")
	w.WriteHeader(http.StatusFound)
}
