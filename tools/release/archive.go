package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"path"
	"time"
)

// A file is an archive, or something in one.
type file struct {
	name string // with forward slashes
	data []byte
	mode fs.FileMode
}

const plain, executable = 0o644, 0o755

// pack puts files in one folder of an archive of the same name. They all get
// one time, so that a commit always gives the same bytes.
func pack(folder string, asZip bool, files []file, at time.Time) (file, error) {
	write, ending := writeTar, ".tar.gz"
	if asZip {
		write, ending = writeZip, ".zip"
	}
	var out bytes.Buffer
	err := write(&out, folder, files, at)
	return file{folder + ending, out.Bytes(), plain}, err
}

func writeTar(out io.Writer, folder string, files []file, at time.Time) error {
	packed := gzip.NewWriter(out)
	w := tar.NewWriter(packed)
	for _, f := range files {
		header := &tar.Header{Name: path.Join(folder, f.name), Size: int64(len(f.data)), Mode: int64(f.mode), ModTime: at}
		if err := w.WriteHeader(header); err != nil {
			return err
		}
		if _, err := w.Write(f.data); err != nil {
			return err
		}
	}
	return errors.Join(w.Close(), packed.Close())
}

func writeZip(out io.Writer, folder string, files []file, at time.Time) error {
	w := zip.NewWriter(out)
	for _, f := range files {
		header := &zip.FileHeader{Name: path.Join(folder, f.name), Method: zip.Deflate, Modified: at}
		header.SetMode(f.mode)
		entry, err := w.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.data); err != nil {
			return err
		}
	}
	return w.Close()
}
