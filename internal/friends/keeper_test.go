package friends

import (
	"bytes"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/store"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func wantProblem(t *testing.T, h *Hub, want store.Problem) {
	t.Helper()
	if got := h.Problem(); got != want {
		t.Errorf("the problem is %q, want %q", got, want)
	}
}

func TestNoMoveIsAcknowledgedWhileTheFolderIsAway(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a folder with open files cannot be moved here")
	}
	playing(t, wire.Invitation{Size: "2x2"}, func(t *table) {
		t.play("b1")
		away := filepath.Join(t.TempDir(), "away")
		t.check(os.Rename(t.dir, away))
		wantProblem(t.T, t.hub, store.ErrMoved)
		t.refused(t.bob, request(t.bob, wire.Play, "d1"), wire.Storage, "refusal.storage")

		t.check(os.Rename(away, t.dir))
		wantProblem(t.T, t.hub, "")
		t.play("d1")
		t.restart(true, time.Second)
		t.wantMoves("b1 d1")
	})
}

func TestHealthIsTrueBeforeAnyoneHasPlayed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tb := &table{T: t, dir: filepath.Join(t.TempDir(), "data")}
		tb.start()
		defer tb.stop()
		becomes := func(want store.Problem) {
			t.Helper()
			time.Sleep(pulse)
			wantProblem(t, tb.hub, want)
		}
		becomes("")
		if _, err := os.Stat(tb.dir); err == nil {
			t.Fatal("looking made the folder")
		}

		other, err := store.Open(tb.dir, true)
		tb.check(err)
		becomes(store.ErrInUse)
		tb.check(other.Close())

		path := filepath.Join(tb.dir, store.FileName)
		tb.check(os.WriteFile(path, []byte("homework"), 0o600))
		becomes(store.ErrDamaged)
		tb.check(os.Remove(path))
		becomes("")

		if runtime.GOOS != "windows" {
			tb.check(errors.Join(os.RemoveAll(tb.dir), os.WriteFile(tb.dir, nil, 0o600)))
			becomes(store.ErrUnwritable)
			tb.check(os.Remove(tb.dir))
			becomes("")
		}
	})
}

func TestPollingHealthSeldomOpensTheStore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log bytes.Buffer
		var opening time.Duration
		h := NewHub(func(bool) (Store, error) {
			time.Sleep(time.Second) // reading a large file
			opening += time.Second
			return nil, store.ErrDamaged
		}, time.Hour, slog.New(slog.NewTextHandler(&log, nil)))
		began := time.Now()
		for range 1000 {
			wantProblem(t, h, store.ErrDamaged)
			time.Sleep(time.Second / 10)
		}
		if opening > time.Since(began)/10 || strings.Count(log.String(), "\n") != 1 {
			t.Errorf("%v of %v went on opening; the log:\n%s", opening, time.Since(began), &log)
		}
	})
}

func TestHealthKeepsAFailureThatOnlyWritingShows(t *testing.T) {
	h := NewHub(func(create bool) (Store, error) {
		if create {
			return nil, store.ErrFull
		}
		return nil, store.ErrNotFound
	}, time.Hour, slog.New(slog.DiscardHandler))
	if _, err := h.Create(wire.Invitation{Size: "2x2", Secret: annSecret}); codeOf(err) != wire.Storage {
		t.Errorf("Create = %v", err)
	}
	wantProblem(t, h, store.ErrFull)
}
