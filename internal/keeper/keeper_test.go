package keeper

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

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantProblem(t *testing.T, k *Keeper, want store.Problem) {
	t.Helper()
	if got := k.Problem(); got != want {
		t.Errorf("the problem is %q, want %q", got, want)
	}
}

func TestHealthIsTrueBeforeAnyoneHasPlayed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := filepath.Join(t.TempDir(), "data")
		k := New(InFolder(dir), 0, slog.New(slog.DiscardHandler))
		defer func() { check(t, k.Close()) }()
		becomes := func(want store.Problem) {
			t.Helper()
			time.Sleep(pulse)
			wantProblem(t, k, want)
		}
		becomes("")
		if _, err := os.Stat(dir); err == nil {
			t.Fatal("looking made the folder")
		}

		other, err := store.Open(dir, true)
		check(t, err)
		becomes(store.ErrInUse)
		check(t, other.Close())

		path := filepath.Join(dir, store.FileName)
		check(t, os.WriteFile(path, []byte("homework"), 0o600))
		becomes(store.ErrDamaged)
		check(t, os.Remove(path))
		becomes("")

		if runtime.GOOS != "windows" {
			check(t, errors.Join(os.RemoveAll(dir), os.WriteFile(dir, nil, 0o600)))
			becomes(store.ErrUnwritable)
			check(t, os.Remove(dir))
			becomes("")
		}
	})
}

func TestPollingHealthSeldomOpensTheStore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log bytes.Buffer
		var opening time.Duration
		k := New(func(bool) (Store, error) {
			time.Sleep(time.Second) // reading a large file
			opening += time.Second
			return nil, store.ErrDamaged
		}, 0, slog.New(slog.NewTextHandler(&log, nil)))
		began := time.Now()
		for range 1000 {
			wantProblem(t, k, store.ErrDamaged)
			time.Sleep(time.Second / 10)
		}
		if opening > time.Since(began)/10 || strings.Count(log.String(), "\n") != 1 {
			t.Errorf("%v of %v went on opening; the log:\n%s", opening, time.Since(began), &log)
		}
	})
}

func TestHealthKeepsAFailureThatOnlyWritingShows(t *testing.T) {
	k := New(func(create bool) (Store, error) {
		if create {
			return nil, store.ErrFull
		}
		return nil, store.ErrNotFound
	}, 0, slog.New(slog.DiscardHandler))
	err := k.Save(store.Uptime{}, store.Change{})
	if e, ok := errors.AsType[*wire.Refusal](err); !ok || e.Code != wire.Storage {
		t.Errorf("Save = %v", err)
	}
	wantProblem(t, k, store.ErrFull)
}
