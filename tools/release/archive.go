package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"os"
	"path"
	"testing/fstest"
	"time"
)

const plain, executable = 0o644, 0o755

// A bundle is the files of one archive, by their paths with forward slashes.
type bundle map[string]*fstest.MapFile

type archive struct {
	name string
	data []byte
}

// add copies a file, or a whole folder, from dir into a folder of the bundle.
func (b bundle) add(folder, dir, name string) error {
	root := os.DirFS(dir)
	return fs.WalkDir(root, name, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(root, name)
		b[path.Join(folder, name)] = &fstest.MapFile{Data: data, Mode: plain}
		return err
	})
}

// pack puts the files in one folder of an archive of the same name. They all get
// one time, so that a commit always gives the same bytes.
func (b bundle) pack(folder string, asZip bool, at time.Time) (archive, error) {
	tree := fstest.MapFS{}
	for name, f := range b {
		name = path.Join(folder, name)
		tree[name] = &fstest.MapFile{Data: f.Data, Mode: f.Mode, ModTime: at}
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) { // or they would be read-only
			tree[dir] = &fstest.MapFile{Mode: fs.ModeDir | executable, ModTime: at}
		}
	}
	var out bytes.Buffer
	if asZip {
		w := zip.NewWriter(&out)
		err := errors.Join(w.AddFS(tree), w.Close())
		return archive{folder + ".zip", out.Bytes()}, err
	}
	packed := gzip.NewWriter(&out)
	w := tar.NewWriter(packed)
	err := errors.Join(w.AddFS(tree), w.Close(), packed.Close())
	return archive{folder + ".tar.gz", out.Bytes()}, err
}
