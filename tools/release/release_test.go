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
	files := bundle{"dotsboxes": {Data: []byte("program"), Mode: executable}, "docs/a.md": {Data: []byte("text"), Mode: plain}}
	at := time.Date(2026, 1, 2, 3, 4, 6, 0, time.UTC)

	tarball := must(files.pack("top", false, at))
	r := tar.NewReader(must(gzip.NewReader(bytes.NewReader(tarball.data))))
	zipped := must(files.pack("top", true, at))
	z := must(zip.NewReader(bytes.NewReader(zipped.data), int64(len(zipped.data))))
	if tarball.name != "top.tar.gz" || zipped.name != "top.zip" {
		t.Errorf("the archives are %s and %s", tarball.name, zipped.name)
	}
	for i, want := range []struct {
		name, data string
		mode       fs.FileMode
	}{{"top/", "", fs.ModeDir | 0o755}, {"top/docs/", "", fs.ModeDir | 0o755}, {"top/docs/a.md", "text", 0o644}, {"top/dotsboxes", "program", 0o755}} {
		if h := must(r.Next()); h.Name != want.name || h.FileInfo().Mode() != want.mode || !h.ModTime.Equal(at) || string(must(io.ReadAll(r))) != want.data {
			t.Errorf("tar: %+v", h)
		}
		if f := z.File[i]; f.Name != want.name || f.Mode() != want.mode || !f.Modified.Equal(at) || string(must(io.ReadAll(must(f.Open())))) != want.data {
			t.Errorf("zip: %+v", f.FileHeader)
		}
	}
}

func TestChecksums(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	if err := write(dir, []archive{{name: "a.zip", data: []byte("abc")}}); err != nil {
		t.Fatal(err)
	}
	const want = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  a.zip\n"
	if got := string(must(os.ReadFile(filepath.Join(dir, "SHA256SUMS")))); got != want {
		t.Errorf("got %s", got)
	}
}

func TestEveryDependencyBringsItsLicence(t *testing.T) {
	t.Chdir("../..")
	files := bundle{}
	if err := files.addLicences(target{}, "./cmd/dotsboxes"); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"LICENSE", "licences/go/LICENSE", "licences/modernc.org/sqlite/LICENSE", "licences/github.com/alecthomas/kong/COPYING"} {
		if f := files[want]; f == nil || len(f.Data) == 0 {
			t.Errorf("%s is missing", want)
		}
	}
	if err := files.addLicencesIn("bare", t.TempDir()); err == nil || !strings.Contains(err.Error(), "has no licence file") {
		t.Errorf("a module without a licence gave %v", err)
	}
}
