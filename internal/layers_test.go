package internal

import (
	"go/build"
	"os"
	"slices"
	"strings"
	"testing"
)

// A package may import only those before it. The portable ones also run in the
// browser, where there are no files, sockets or processes.
var (
	portable = []string{"message", "game", "wire", "graph", "solve", "vector", "network", "mcts", "bot", "chains", "nimstring", "coach", "learn", "record", "api"}
	layers   = append(slices.Clip(portable), "dbi", "botpool", "arena", "store", "keeper", "referee", "friends", "pairing", "class", "server")
)

func TestFriendsNeedNoEngine(t *testing.T) {
	allowed := []string{"message", "game", "wire", "store", "keeper", "referee", "friends"}
	for _, name := range allowed { // none may import a package outside the list, so none does through another
		p, err := build.ImportDir(name, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range p.Imports {
			if _, ours, ok := strings.Cut(path, "dotsboxes/internal/"); ok && !slices.Contains(allowed, ours) {
				t.Errorf("friends reaches %s through %s", ours, name)
			}
		}
	}
}

func TestImportsRunOneWay(t *testing.T) {
	folders, err := os.ReadDir(".")
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range folders {
		if !folder.IsDir() {
			continue
		}
		name := folder.Name()
		p, err := build.ImportDir(name, 0)
		layer := slices.Index(layers, name)
		if err != nil || layer < 0 {
			t.Fatalf("%s has no place among the layers (%v)", name, err)
		}
		for _, path := range p.Imports {
			if _, ours, ok := strings.Cut(path, "dotsboxes/internal/"); ok && !slices.Contains(layers[:layer], ours) {
				t.Errorf("%s imports %s, which is not below it", name, ours)
			}
			if layer < len(portable) && slices.Contains([]string{"os", "os/exec", "net", "net/http"}, path) {
				t.Errorf("%s imports %s, but must run in the browser", name, path)
			}
		}
	}
}
