package main

import (
	"bytes"
	"debug/buildinfo"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// A version is what the go command stamped into a binary, and so what
// `dotsboxes --version` prints.
type version struct {
	name string
	time time.Time // of the commit
}

// goCommand runs the go command for a target, or for this system if t is zero.
func goCommand(t target, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.os, "GOARCH="+t.arch)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	return string(bytes.TrimSpace(out)), err
}

// programFiles builds the binary for a target, and gathers what goes with it.
func programFiles(t target, scratch string) (files []file, v version, err error) {
	const program = "./cmd/dotsboxes"
	binary := file{name: "dotsboxes", mode: executable}
	if t.os == "windows" {
		binary.name += ".exe"
	}
	path := filepath.Join(scratch, binary.name)
	if _, err := goCommand(t, "build", "-trimpath", "-buildvcs=true", "-ldflags=-s -w", "-o", path, program); err != nil {
		return nil, v, err
	}
	if v, err = versionOf(path); err != nil {
		return nil, v, err
	}
	if binary.data, err = os.ReadFile(path); err != nil {
		return nil, v, err
	}
	manual, err := readAll(".", "README.md", "docs")
	if err != nil {
		return nil, v, err
	}
	legal, err := licences(t, program)
	return append(append(manual, legal...), binary), v, err
}

func versionOf(binary string) (v version, err error) {
	info, err := buildinfo.ReadFile(binary)
	if err != nil {
		return v, err
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.time" {
			v.name = info.Main.Version
			v.time, err = time.Parse(time.RFC3339, setting.Value)
			return v, err
		}
	}
	return v, errors.New("the version is unknown, because this is not a git clone")
}

func siteFiles(scratch string) ([]file, error) {
	dir := filepath.Join(scratch, "site")
	if _, err := goCommand(target{}, "run", "./tools/site", dir); err != nil {
		return nil, err
	}
	site, err := readAll(dir, ".")
	if err != nil {
		return nil, err
	}
	legal, err := licences(target{"js", "wasm"}, "./cmd/worker")
	return append(site, legal...), err
}

// readAll reads files, and whole folders, below dir.
func readAll(dir string, names ...string) (files []file, err error) {
	root := os.DirFS(dir)
	for _, name := range names {
		err := fs.WalkDir(root, name, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(root, path)
			files = append(files, file{path, data, plain})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}
