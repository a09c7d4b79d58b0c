package main

import (
	"bytes"
	"debug/buildinfo"
	"errors"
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

// packProgram builds the binary for a target, and packs it with the manual.
func packProgram(t target, scratch string) (a archive, v version, err error) {
	const program = "./cmd/dotsboxes"
	binary := "dotsboxes"
	if t.os == "windows" {
		binary += ".exe"
	}
	path := filepath.Join(scratch, binary)
	if _, err := goCommand(t, "build", "-trimpath", "-buildvcs=true", "-ldflags=-s -w", "-o", path, program); err != nil {
		return a, v, err
	}
	if v, err = versionOf(path); err != nil {
		return a, v, err
	}
	b := bundle{}
	if err := errors.Join(b.add(".", scratch, binary), b.add(".", ".", "README.md"), b.add(".", ".", "docs"), b.addLicences(t, program)); err != nil {
		return a, v, err
	}
	b[binary].Mode = executable
	a, err = b.pack("dotsboxes_"+v.name+"_"+t.os+"_"+t.arch, t.os == "windows", v.time)
	return a, v, err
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

func packSite(v version, scratch string) (archive, error) {
	b, dir := bundle{}, filepath.Join(scratch, "site")
	if _, err := goCommand(target{}, "run", "./tools/site", dir); err != nil {
		return archive{}, err
	}
	if err := errors.Join(b.add(".", dir, "."), b.addLicences(target{"js", "wasm"}, "./cmd/worker")); err != nil {
		return archive{}, err
	}
	return b.pack("dotsboxes_"+v.name+"_site", true, v.time)
}
