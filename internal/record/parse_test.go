package record_test

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/record"
)

func TestOurFormatBuildsWithoutTheImporters(t *testing.T) {
	files, _ := filepath.Glob("*.go")
	files = slices.DeleteFunc(files, func(name string) bool {
		return strings.HasPrefix(name, "import") || strings.HasSuffix(name, "_test.go")
	})
	if out, err := exec.CommandContext(t.Context(), "go", append([]string{"build"}, files...)...).CombinedOutput(); err != nil {
		t.Errorf("%v: %v\n%s", files, err, out)
	}
}

func TestOurReaderTakesAMoveList(t *testing.T) {
	for _, linesLeft := range []int{60, 30, 0} {
		list, _ := record.MoveList(gametest.Random(gametest.Rand(1), game.Classic(), linesLeft, 0))
		if r, err := record.ParseText(list); err != nil || moves(r)+"\n" != list {
			t.Errorf("%q: got %v, %v", list, r, err)
		}
	}
}

// What it took for ours would skip the importers, and their checks and notes.
func TestOurReaderGuessesNothing(t *testing.T) {
	const size = "[Size \"5x5\"]\n"
	for _, text := range []string{
		"", "f3", "A title\n5x5 f3", "5x5 b5-c5", "5x5 f3h9", "5x5 f3\n\nh9", "5x5 1. f3 3. h9", "5x5 f3 2.", "5x5 f3 resign",
		"[Size 5x5]\n", size + size, size + "[Darwn \"b1\"]\n", size + `{"game": []}`, size + "f3 {open",
	} {
		if r, err := record.ParseText(text); err == nil {
			t.Errorf("%q: got %s", text, moves(r))
		}
	}
	for _, link := range []string{"", "#record/v=1&moves=f3", "#record/v=1&size=5x5", "#record/v=1&size=5x5&moves=b5-c5"} {
		if r, err := record.ParseLink(link); err == nil {
			t.Errorf("%q: got %s", link, moves(r))
		}
	}
}
