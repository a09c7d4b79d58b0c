package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestArchivesKeepNamesBytesAndModes(t *testing.T) {
	files := []file{{name: "dotsboxes", data: []byte("program"), mode: executable}, {name: "docs/a.md", data: []byte("text"), mode: plain}}
	at := time.Date(2026, 1, 2, 3, 4, 6, 0, time.UTC)

	tarball := must(pack("top", false, files, at))
	r := tar.NewReader(must(gzip.NewReader(bytes.NewReader(tarball.data))))
	zipped := must(pack("top", true, files, at))
	z := must(zip.NewReader(bytes.NewReader(zipped.data), int64(len(zipped.data))))
	if tarball.name != "top.tar.gz" || zipped.name != "top.zip" {
		t.Errorf("the archives are %s and %s", tarball.name, zipped.name)
	}
	for i, mode := range []fs.FileMode{0o755, 0o644} {
		name, data := "top/"+files[i].name, files[i].data
		if h := must(r.Next()); h.Name != name || h.Mode != int64(mode) || !h.ModTime.Equal(at) || !bytes.Equal(must(io.ReadAll(r)), data) {
			t.Errorf("tar: %+v", h)
		}
		if z.File[i].Mode() != mode || !bytes.Equal(must(fs.ReadFile(z, name)), data) {
			t.Errorf("zip: %+v", z.File[i].FileHeader)
		}
	}
}

func TestChecksums(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	if err := write(dir, []file{{name: "a.zip", data: []byte("abc")}}); err != nil {
		t.Fatal(err)
	}
	const want = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  a.zip\n"
	if got := string(must(os.ReadFile(filepath.Join(dir, "SHA256SUMS")))); got != want {
		t.Errorf("got %s", got)
	}
}

func TestEveryDependencyBringsItsLicence(t *testing.T) {
	t.Chdir("../..")
	files := must(licences(target{}, "./cmd/dotsboxes"))
	for _, want := range []string{"LICENSE", "licences/go/LICENSE", "licences/modernc.org/sqlite/LICENSE", "licences/github.com/alecthomas/kong/COPYING"} {
		if !slices.ContainsFunc(files, func(f file) bool { return f.name == want && len(f.data) > 0 }) {
			t.Errorf("%s is missing", want)
		}
	}
	if _, err := licencesIn(t.TempDir(), "bare"); err == nil || !strings.Contains(err.Error(), "has no licence file") {
		t.Errorf("a module without a licence gave %v", err)
	}
}
