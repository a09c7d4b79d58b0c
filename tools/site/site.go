package main

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/dotsboxes/dotsboxes/locales"
)

var (
	//go:embed engine-worker.js
	engineWorker []byte
	//go:embed service-worker.js
	serviceWorker []byte
	//go:embed manifest.webmanifest
	manifest []byte
)

// policy stands in the page itself, because a plain host sends no such header.
const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; " +
	"img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'"

// A site is three files at the top, and a folder named after its contents. An
// address therefore never changes its meaning, and no cache can mix releases.
type site struct {
	folder string
	assets map[string][]byte // by their paths in the folder
	top    map[string][]byte
}

func assemble(page fs.FS, e engine) (*site, error) {
	assets := map[string][]byte{}
	if err := errors.Join(addFiles(assets, ".", page), addFiles(assets, "locales", locales.Files)); err != nil {
		return nil, err
	}
	assets["site/engine.bin"] = compress(e.wasm)
	assets["site/engine-worker.js"] = slices.Concat(e.runtime, engineWorker)

	s := &site{folder: folderName(assets), assets: assets}
	index := s.indexPage(string(assets["index.html"]))
	delete(assets, "index.html")
	hashes := map[string]string{}
	for name, data := range assets {
		sum := sha256.Sum256(data)
		hashes[s.folder+"/"+name] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
	}
	release, err := json.Marshal(map[string]any{"folder": s.folder, "files": hashes})
	s.top = map[string][]byte{
		"index.html":           []byte(index),
		"manifest.webmanifest": bytes.ReplaceAll(manifest, []byte("RELEASE"), []byte(s.folder)),
		"service-worker.js":    fmt.Appendf(nil, "self.release = %s;\n\n%s", release, serviceWorker),
	}
	return s, err
}

// needServer are the folders of the page that the site leaves out.
var needServer = []string{"online", "friends", "class"}

// addFiles copies files into a folder of assets, without the parts that need a server.
func addFiles(assets map[string][]byte, folder string, files fs.FS) error {
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case slices.Contains(needServer, name):
			return fs.SkipDir
		case entry.IsDir(), name == "main.js", path.Ext(name) == ".go", path.Ext(name) == ".ts", strings.HasPrefix(entry.Name(), "."):
			return nil
		}
		data, err := fs.ReadFile(files, name)
		if ext := path.Ext(name); ext == ".js" || ext == ".css" {
			data = forReaders.ReplaceAll(data, nil)
		}
		assets[path.Join(folder, name)] = data
		return err
	})
}

// forReaders matches indentation, and comments that have their lines to
// themselves: a third of the page. A browser test holds that no token changes.
var forReaders = regexp.MustCompile(`(?m)^ *(//.*|/\*([^*]|\*+[^*/])*\*+/)\n|^ +`)

func folderName(assets map[string][]byte) string {
	hash := sha256.New()
	fmt.Fprintf(hash, "%s%s%s", policy, manifest, serviceWorker)
	for _, name := range slices.Sorted(maps.Keys(assets)) {
		fmt.Fprintf(hash, "%q %d %s", name, len(assets[name]), assets[name])
	}
	return fmt.Sprintf("release-%x", hash.Sum(nil)[:6])
}

// indexPage turns the server's index.html into the site's.
func (s *site) indexPage(html string) string {
	links := []string{
		`<script type="module" src="site/main.js"></script>`,
		`<link rel="apple-touch-icon" href="site/icon-192.png">`,
	}
	// Named here, the modules load side by side and not import after import.
	for _, name := range slices.Sorted(maps.Keys(s.assets)) {
		if path.Ext(name) == ".js" && name != "site/engine-worker.js" && name != "too-old.js" {
			links = append(links, fmt.Sprintf(`<link rel="modulepreload" href=%q>`, name))
		}
	}
	const newline = "\n    "
	html = regexp.MustCompile(`\s*<link [^>]*href="(`+strings.Join(needServer, "|")+`)/[^>]*>`).ReplaceAllString(html, "")
	html = strings.Replace(html, `<script type="module" src="main.js"></script>`, strings.Join(links, newline), 1)
	html = regexp.MustCompile(` (href|src)="`).ReplaceAllString(html, "${0}"+s.folder+"/")
	return strings.Replace(html, "<title>", strings.Join([]string{
		fmt.Sprintf(`<meta http-equiv="Content-Security-Policy" content=%q>`, policy),
		`<link rel="manifest" href="manifest.webmanifest">`,
		"<title>",
	}, newline), 1)
}

// size adds up all the files, as they are and as gzip would send them.
func (s *site) size() (plain, compressed int) {
	for _, files := range []map[string][]byte{s.assets, s.top} {
		for _, data := range files {
			plain += len(data)
			compressed += min(len(data), len(compress(data)))
		}
	}
	return plain, compressed
}
