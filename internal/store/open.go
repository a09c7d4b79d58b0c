package store

import (
	"cmp"
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"
)

// FileName is the database's name in the data folder.
const FileName = "games.db"

// lockName is that of the file which keeps a second server out.
const lockName = "lock"

// applicationID marks a database as ours; the first migration sets it.
const applicationID = 0x444F5453

//go:embed migrations/*.sql
var migrations embed.FS

// Open opens the database in dir and brings it up to date. If there is none it
// makes one. Without create it makes nothing, and returns ErrNotFound unless it
// can see that making one would fail. It does not write to a database that is
// damaged, newer or another program's.
func Open(dir string, create bool) (*Store, error) {
	if dir == "" {
		return nil, fmt.Errorf("%w: this user has no home folder", ErrUnwritable)
	}
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return nil, diagnose(dir, err)
	}
	if !create && missing(path) {
		return nil, cmp.Or(diagnose(dir, couldBuild(path)), ErrNotFound)
	}
	lock, err := lockFolder(filepath.Dir(path))
	if err != nil {
		return nil, diagnose(dir, err)
	}
	db, err := prepare(path)
	if err != nil {
		return nil, diagnose(dir, errors.Join(err, lock.Close()))
	}
	statements, err := newStatements(db)
	if err != nil {
		return nil, diagnose(dir, errors.Join(err, db.Close(), lock.Close()))
	}
	files, err := watch(path, db)
	if err != nil {
		return nil, diagnose(dir, errors.Join(err, db.Close(), lock.Close()))
	}
	s := &Store{dir, db, lock, files, statements, make(chan write), make(chan struct{}), make(chan struct{})}
	go s.writeAll()
	return s, nil
}

func missing(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist)
}

// lockFolder keeps a second server out, since each holds its games in memory.
// An empty database serves as a lock that works on every system and dies with
// its process, and leaves the real one open to backups.
func lockFolder(dir string) (*sql.DB, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	lock, err := connect(filepath.Join(dir, lockName), "_pragma=journal_mode(MEMORY)&_pragma=locking_mode(EXCLUSIVE)")
	if err != nil {
		return nil, err
	}
	if _, err := lock.Exec("BEGIN EXCLUSIVE; ROLLBACK"); err != nil { // the locking mode keeps the lock
		return nil, errors.Join(err, lock.Close())
	}
	return lock, nil
}

func prepare(path string) (*sql.DB, error) {
	if missing(path) {
		if err := build(path); err != nil {
			return nil, err
		}
	}
	if err := inspect(path); err != nil {
		return nil, err
	}
	return migrate(path)
}

// couldBuild looks for what would keep a missing database from being made.
func couldBuild(path string) error {
	if hasLog(path) {
		return fmt.Errorf("%w: %s is gone but its log is still there", ErrDamaged, FileName)
	}
	dir := filepath.Dir(path)
	for missing(dir) && dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
	}
	return mayAddTo(dir)
}

func hasLog(path string) bool {
	log, err := os.Stat(path + "-wal")
	return err == nil && log.Size() > 0
}

// build makes a new database under another name first, so that a crash or a
// full disk cannot leave half of one.
func build(path string) error {
	if err := couldBuild(path); err != nil {
		return err
	}
	draft := path + ".new"
	for _, suffix := range []string{"", "-journal", "-wal", "-shm"} {
		_ = os.Remove(draft + suffix) // left by such a crash, if there at all
	}
	if err := os.WriteFile(draft, nil, 0o600); err != nil {
		return err
	}
	db, err := migrate(draft)
	if err != nil {
		return err
	}
	_, err = db.Exec("PRAGMA wal_checkpoint(TRUNCATE)") // Close would do it too, but keep quiet about a failure
	if err := errors.Join(err, db.Close()); err != nil {
		return err
	}
	return os.Rename(draft, path)
}

// inspect decides, without writing, whether the database is fit to use.
func inspect(path string) error {
	if err := inspectFile(path); err != nil {
		return err
	}
	db, err := connect(path, "mode=ro&_pragma=busy_timeout(2000)")
	if err != nil {
		return err
	}
	defer db.Close() //nolint:errcheck // nothing was written

	var id, version int
	var finding string
	if err := db.QueryRow("PRAGMA application_id").Scan(&id); err != nil {
		return err
	}
	if id != applicationID {
		return fmt.Errorf("%w: %s was not made by dotsboxes", ErrDamaged, FileName)
	}
	if err := db.QueryRow("SELECT coalesce(max(version_id), 0) FROM goose_db_version").Scan(&version); err != nil {
		return err
	}
	if known, _ := migrations.ReadDir("migrations"); version > len(known) {
		return fmt.Errorf("%w: it has version %d and this program knows %d", ErrNewer, version, len(known))
	}
	if err := db.QueryRow("PRAGMA quick_check(1)").Scan(&finding); err != nil {
		return err
	}
	if finding != "ok" {
		return fmt.Errorf("%w: %s", ErrDamaged, finding)
	}
	return nil
}

// inspectFile catches what SQLite would let pass: it opens a read-only file
// without a word, takes a stub for a new database and deletes its log, and
// plays an old database's log into a restored backup.
func inspectFile(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	logged, err := usesLog(file)
	if err == nil && !logged && hasLog(path) {
		err = fmt.Errorf("%w: the log beside %s belongs to another database", ErrDamaged, FileName)
	}
	return errors.Join(err, file.Close())
}

// migrate opens a database for writing, with every commit flushed to the disk.
// On macOS fsync stops at the drive's cache, so that takes fullfsync, which
// covers checkpoints too. What is deleted is overwritten, as it may be a child's name.
func migrate(path string) (*sql.DB, error) {
	db, err := connect(path, "mode=rw&_txlock=immediate&_pragma=busy_timeout(2000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)"+
		"&_pragma=foreign_keys(1)&_pragma=secure_delete(1)")
	if err != nil {
		return nil, err
	}
	files, _ := fs.Sub(migrations, "migrations") // the name is valid
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err == nil {
		_, err = provider.Up(context.Background())
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// connect goes through a URL so that ?, # and % in the path stay part of it.
func connect(path, options string) (*sql.DB, error) {
	name := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	db, err := sql.Open("sqlite", name.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	return db, nil
}
