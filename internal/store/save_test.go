package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func (c Change) with(number, version int, state string) Change {
	c.Games = append(c.Games, Game{number, Row{version, []byte(state)}})
	return c
}

func wantGames(t *testing.T, s *Store, id, want string) {
	t.Helper()
	games, err := s.Games(id, 0, 99)
	got := ""
	for _, g := range games {
		got += fmt.Sprintf("%d.%d:%s ", g.Number, g.Version, g.State)
	}
	if got != want || err != nil {
		t.Errorf("the games of %s are %q (%v), want %q", id, got, err, want)
	}
}

func TestASaveMustFollowTheVersionThatItReplaces(t *testing.T) {
	s := open(t, t.TempDir())
	check(t, s.Save(Uptime{}, match("a", 1, "one").with(1, 1, "x")))
	check(t, s.Save(Uptime{}, match("a", 2, "two").with(1, 2, "y")))
	for name, c := range map[string]Change{
		"new again":       match("a", 1, "bad"),
		"the same":        match("a", 2, "bad"),
		"skipped":         match("a", 4, "bad"),
		"another kind":    {Kind: Class, ID: "a", Row: Row{3, []byte("bad")}},
		"a game again":    match("a", 3, "bad").with(2, 1, "bad").with(1, 2, "bad"),
		"a game anew":     Change{ID: "a"}.with(1, 1, "bad"),
		"no such game":    Change{ID: "a"}.with(2, 2, "bad"),
		"no such room":    match("b", 2, "bad"),
		"a roomless game": Change{ID: "b"}.with(1, 1, "bad"),
	} {
		if err := s.Save(Uptime{}, c); !errors.Is(err, ErrConflict) {
			t.Errorf("%s: Save = %v", name, err)
		}
	}
	wantState(t, s, "a", "two")
	wantGames(t, s, "a", "1.2:y ")
	if _, err := s.Load(Class, "a"); !errors.Is(err, ErrNotFound) {
		t.Errorf("a match opens as a class: %v", err)
	}
	check(t, s.Close())
}

func TestAConflictFailsAloneInASharedCommit(t *testing.T) {
	s := open(t, t.TempDir())
	var batch []write
	for _, c := range []Change{match("a", 1, "first"), match("a", 1, "second"), match("b", 7, "bad"), match("b", 1, "third")} {
		batch = append(batch, write{changes: []Change{c}, result: make(chan error, 1)})
	}
	s.settle(append([]write{}, batch...))
	for i, want := range []error{nil, ErrConflict, ErrConflict, nil} {
		if err := <-batch[i].result; !errors.Is(err, want) {
			t.Errorf("write %d: %v, want %v", i, err, want)
		}
	}
	wantState(t, s, "a", "first")
	wantState(t, s, "b", "third")
	check(t, s.Close())
}

func TestExpire(t *testing.T) {
	s, now := open(t, t.TempDir()), time.Now()
	room := func(id string, expires, finished time.Time) Change {
		c := match(id, 1, "x").with(1, 1, "x")
		c.Expires, c.Finished = expires, finished
		return c
	}
	var never time.Time
	soon := now.Add(time.Second)
	check(t, s.Save(Uptime{}, room("due", now, never), room("later", soon, never), room("joined", now, never), room("old", never, now), room("new", never, soon)))
	check(t, s.Save(Uptime{}, match("joined", 2, "x")))
	for _, c := range []struct {
		finishedBy time.Time
		gone       string
	}{{never, "due"}, {now, "old"}} {
		if count, err := s.Expire(now, c.finishedBy); count != 1 || err != nil {
			t.Errorf("Expire = %d, %v", count, err)
		}
		if _, err := s.Load(Match, c.gone); !errors.Is(err, ErrNotFound) {
			t.Errorf("%s: %v", c.gone, err)
		}
		if games, err := s.Games(c.gone, 0, 1); !errors.Is(err, ErrNotFound) {
			t.Errorf("the games of %s are %v (%v)", c.gone, games, err)
		}
	}
	for _, id := range []string{"later", "joined", "new"} {
		wantGames(t, s, id, "1.1:x ")
	}
	check(t, s.Close())
}

func TestWhatIsDeletedIsNoLongerOnTheDisk(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	onDisk := func(text string) (found bool) {
		files, _ := filepath.Glob(filepath.Join(dir, "*"))
		for _, file := range files {
			data, _ := os.ReadFile(file)
			found = found || bytes.Contains(data, []byte(text))
		}
		return found
	}
	check(t, s.Save(Uptime{}, match("other", 1, "Stays")))
	for version := 1; version < 60; version++ {
		check(t, s.Save(Uptime{}, match("a", version, string(bytes.Repeat([]byte("Zuleika "), 20*version))).with(version, 1, "Yorick")))
		if version == 30 {
			s.files.emptyLog()
		}
	}
	before := onDisk("Zuleika") && onDisk("Yorick")
	check(t, s.Delete("a"))
	if !before || onDisk("Zuleika") || onDisk("Yorick") || !onDisk("Stays") {
		t.Errorf("there before: %v; now the room: %v, its games: %v", before, onDisk("Zuleika"), onDisk("Yorick"))
	}
	check(t, s.Close())
}
