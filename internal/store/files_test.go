//go:build unix

// Windows lets nobody move a file that SQLite has open.

package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

func save(s *Store, state string) error {
	before, _ := s.Load(Match, "a")
	return s.Save(Uptime{}, match("a", before.Version+1, state))
}

// running returns a store whose match is "saved", and a backup in which it is "old".
func running(t *testing.T) (s *Store, path, backup string) {
	t.Helper()
	dir, backup := filepath.Join(t.TempDir(), "data"), filepath.Join(t.TempDir(), FileName)
	s = open(t, dir)
	check(t, save(s, "old"))
	_, err := s.db.Exec("VACUUM INTO ?", backup)
	check(t, errors.Join(err, save(s, "saved")))
	return s, filepath.Join(dir, FileName), backup
}

func wantRefusal(t *testing.T, s *Store, want Problem) {
	t.Helper()
	_, expired := s.Expire(time.Now(), time.Time{})
	_, loaded := s.Load(Match, "a")
	_, listed := s.Games("a", 0, 1)
	for _, err := range []error{expired, loaded, listed, s.Delete("a"), s.Check(), save(s, "refused")} {
		if !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func wantOnDisk(t *testing.T, dir, want string) {
	t.Helper()
	s := open(t, dir)
	wantState(t, s, "a", want)
	check(t, s.Close())
}

func copyFile(t *testing.T, from, to string) {
	t.Helper()
	data, err := os.ReadFile(from)
	check(t, errors.Join(err, os.WriteFile(to, data, 0o600)))
}

// crashed returns a folder with the files as a kill would leave them.
func crashed(t *testing.T, path string) string {
	t.Helper()
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS(filepath.Dir(path))))
	return dir
}

func TestNothingIsSavedOnceTheFolderIsGone(t *testing.T) {
	s, path, _ := running(t)
	check(t, os.RemoveAll(filepath.Dir(path)))
	wantRefusal(t, s, ErrMoved)

	next := open(t, filepath.Dir(path))
	check(t, save(next, "another server's"))
	wantRefusal(t, s, ErrMoved)
	check(t, s.Close())
	wantOnDisk(t, crashed(t, path), "another server's")
	check(t, next.Close())
}

func TestSavingGoesOnOnceWhatWasMovedIsBack(t *testing.T) {
	for _, name := range []string{".", FileName, FileName + "-wal", FileName + "-shm", lockName} {
		t.Run(name, func(t *testing.T) {
			s, path, _ := running(t)
			here, away := filepath.Join(filepath.Dir(path), name), filepath.Join(t.TempDir(), "away")
			check(t, os.Rename(here, away))
			wantRefusal(t, s, ErrMoved)
			check(t, os.Rename(away, here))
			wantState(t, s, "a", "saved")
			check(t, save(s, "again"))
			wantOnDisk(t, crashed(t, path), "again")
			check(t, s.Close())
		})
	}
}

func TestARemovedLogLosesNothing(t *testing.T) {
	s, path, _ := running(t)
	check(t, os.Remove(path+"-wal"))
	wantRefusal(t, s, ErrMoved)
	wantOnDisk(t, crashed(t, path), "saved")
	check(t, s.Close())
}

func TestSwappingInABackupHarmsNeitherFile(t *testing.T) {
	s, path, backup := running(t)
	away := t.TempDir()
	check(t, errors.Join(os.Rename(path, filepath.Join(away, FileName)), os.Rename(backup, path)))
	check(t, s.Close())
	wantOnDisk(t, away, "saved")
	wantOnDisk(t, filepath.Dir(path), "old")
}

func TestAFileCopiedOverTheDatabaseIsLeftAlone(t *testing.T) {
	for name, want := range map[string]Problem{"backup": ErrMoved, "smaller copy": ErrMoved, "text": ErrDamaged, "empty": ErrDamaged} {
		t.Run(name, func(t *testing.T) {
			s, path, backup := running(t)
			switch name {
			case "smaller copy":
				check(t, open(t, filepath.Dir(backup)).Close()) // which puts it in WAL mode
			case "text":
				check(t, os.WriteFile(backup, bytes.Repeat([]byte("my homework\n"), 50_000), 0o600))
			case "empty":
				check(t, os.Truncate(backup, 0))
			}
			grow(t, s)
			copyFile(t, backup, path)
			wantRefusal(t, s, want)
			if err := s.Close(); !errors.Is(err, want) {
				t.Errorf("Close = %v", err)
			}
			put, _ := os.ReadFile(backup)
			if now, err := os.ReadFile(path); err != nil || !bytes.Equal(put, now) {
				t.Errorf("the file was changed (%v)", err)
			}
		})
	}
}

// grow makes the file larger, and leaves a change in the log.
func grow(t *testing.T, s *Store) {
	t.Helper()
	check(t, s.Save(Uptime{}, match("big", 1, strings.Repeat("x", 100_000))))
	_, err := s.db.Exec("PRAGMA wal_checkpoint(TRUNCATE)")
	check(t, errors.Join(err, save(s, "grown")))
}

func TestUpkeepByAnotherProgramIsNoProblem(t *testing.T) {
	s, path, _ := running(t)
	grow(t, s)
	other, err := connect(path, "")
	check(t, err)
	_, err = other.Exec("DELETE FROM rooms WHERE id = 'big'; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
	check(t, errors.Join(err, other.Close(), os.Chtimes(path, time.Now(), time.Now())))
	check(t, errors.Join(save(s, "after"), s.Close()))
}

func TestADatabaseBehindALink(t *testing.T) {
	s, path, _ := running(t)
	dir := t.TempDir()
	check(t, errors.Join(s.Close(), os.Symlink(path, filepath.Join(dir, FileName))))
	s = open(t, dir)
	check(t, errors.Join(save(s, "linked"), s.Close()))
}

func TestTheAdviceForADamagedDatabaseWorks(t *testing.T) {
	s, path, backup := running(t)
	for _, restore := range []bool{false, true} {
		dir, away := crashed(t, path), t.TempDir()
		check(t, os.WriteFile(filepath.Join(dir, FileName), []byte("damage"), 0o600))
		_, err := Open(dir, true)
		advice, _ := errors.AsType[Problem](err)
		if advice != ErrDamaged {
			t.Fatalf("Open = %v", err)
		}
		for _, name := range regexp.MustCompile(`games\.db[-a-z]*`).FindAllString(advice.Error(), -1) {
			check(t, os.Rename(filepath.Join(dir, name), filepath.Join(away, name)))
		}
		if restore {
			copyFile(t, backup, filepath.Join(dir, FileName))
			wantOnDisk(t, dir, "old")
		}
		mended := open(t, dir)
		check(t, errors.Join(save(mended, "new"), mended.Close()))
	}
	check(t, s.Close())
}

func TestAnOldLogIsNotPlayedIntoABackup(t *testing.T) {
	s, path, backup := running(t)
	dir := crashed(t, path)
	copyFile(t, backup, filepath.Join(dir, FileName))
	if _, err := Open(dir, true); !errors.Is(err, ErrDamaged) {
		t.Errorf("Open = %v", err)
	}
	check(t, errors.Join(os.Remove(filepath.Join(dir, FileName+"-wal")), s.Close()))
	wantOnDisk(t, dir, "old")
}
