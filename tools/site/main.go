// Command site writes the game as a folder that any file host can serve:
//
//	go run ./tools/site DIR
package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/dotsboxes/dotsboxes/web"
)

const usage = `Usage: go run ./tools/site DIR

Writes the game to DIR as a static site, in place of any release that is there.

Example:

  go run ./tools/site dist`

func main() {
	args := os.Args[1:]
	switch {
	case len(args) == 1 && (args[0] == "-h" || args[0] == "--help"):
		fmt.Println(usage)
	case len(args) != 1 || args[0] == "" || strings.HasPrefix(args[0], "-"):
		fmt.Fprintln(os.Stderr, usage)
		os.Exit(2)
	default:
		if err := run(args[0]); err != nil {
			fmt.Fprintln(os.Stderr, "site:", err)
			os.Exit(1)
		}
	}
}

func run(dir string) error {
	if err := checkTarget(dir); err != nil {
		return err
	}
	e, err := buildEngine()
	if err != nil {
		return err
	}
	s, err := assemble(web.Files, e)
	if err != nil {
		return err
	}
	if err := s.write(dir); err != nil {
		return err
	}
	plain, compressed := s.size()
	fmt.Printf("%s holds %s: %.2f MB, or %.2f MB from a host that compresses\n",
		dir, s.folder, float64(plain)/1e6, float64(compressed)/1e6)
	return nil
}
