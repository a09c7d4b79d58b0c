// Command release builds all that a release is made of.
package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"

	"github.com/alecthomas/kong"
)

// A target is a system to build for.
type target struct{ os, arch string }

var targets = []target{
	{"linux", "amd64"},
	{"linux", "arm64"},
	{"darwin", "amd64"},
	{"darwin", "arm64"},
	{"windows", "amd64"},
	{"windows", "arm64"},
}

func main() {
	var args struct {
		Dir string `arg:"" help:"Where to write the release."`
	}
	cli := kong.Parse(&args, kong.Name("release"), kong.Description(
		"Write an archive for each system, the static site, and SHA256SUMS. Run it at the top of a git checkout: "+
			"the version is that of its tag, or else its commit.\n\nExample: go run ./tools/release dist"))
	cli.FatalIfErrorf(release(args.Dir))
}

// release builds everything before it writes anything. A failure then leaves
// no half release, and new files in DIR cannot make the checkout look changed.
func release(dir string) error {
	if _, err := os.Stat("cmd/dotsboxes"); err != nil {
		return fmt.Errorf("run this at the top of the checkout: %w", err)
	}
	scratch, err := os.MkdirTemp("", "dotsboxes-release")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()

	archives := make([]archive, len(targets))
	var v version
	for i, t := range targets {
		if archives[i], v, err = packProgram(t, scratch); err != nil {
			return fmt.Errorf("%s/%s: %w", t.os, t.arch, err)
		}
		fmt.Println(archives[i].name)
	}
	site, err := packSite(v, scratch)
	if err != nil {
		return fmt.Errorf("the static site: %w", err)
	}
	fmt.Println(site.name)
	return write(dir, append(archives, site))
}

// write saves the archives, and their checksums as sha256sum reads them.
func write(dir string, archives []archive) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, a := range archives {
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(a.data), a.name)
		if err := os.WriteFile(filepath.Join(dir, a.name), a.data, plain); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), sums.Bytes(), plain)
}
