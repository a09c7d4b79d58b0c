package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
)

// topFiles are written in this order, so that the service worker, which makes
// browsers fetch a release, comes when all of it is there.
var topFiles = []string{"manifest.webmanifest", "index.html", "service-worker.js"}

const releasePattern = `release-[0-9a-f]{12}`

// checkTarget refuses a folder where the site would overwrite a file that an
// earlier release did not write.
func checkTarget(dir string) error {
	for _, name := range topFiles {
		file := filepath.Join(dir, name)
		switch data, err := os.ReadFile(file); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return err
		case !regexp.MustCompile(releasePattern + "/site/").Match(data):
			return fmt.Errorf("%s belongs to something else; choose another folder", file)
		}
	}
	return nil
}

// write puts the site in dir, and then removes the older releases.
func (s *site) write(dir string) error {
	for name, data := range s.assets {
		if err := writeFile(filepath.Join(dir, s.folder, name), data); err != nil {
			return err
		}
	}
	for _, name := range append([]string{previewPicture}, topFiles...) {
		if err := writeFile(filepath.Join(dir, name), s.top[name]); err != nil {
			return err
		}
	}
	entries, err := os.ReadDir(dir)
	isRelease := regexp.MustCompile("^" + releasePattern + "$").MatchString
	for _, entry := range entries {
		if isRelease(entry.Name()) && entry.Name() != s.folder {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
		}
	}
	return err
}

func writeFile(file string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return os.WriteFile(file, data, 0o644)
}
