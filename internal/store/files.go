package store

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"
)

// files watches what an open database is made of. SQLite goes on writing to a
// file that has been removed or replaced, and reports success for commits that
// the next start will not find.
type files struct {
	// main stays open until SQLite has closed the database: on Unix, closing any
	// descriptor of a file drops all of the process's locks on it.
	main  *os.File
	db    *sql.DB
	names []namedFile

	mu      sync.Mutex
	size    int64 // of main, when it was last found in order
	emptied bool  // the log, since a file went astray
}

type namedFile struct {
	path string
	was  os.FileInfo
}

// watch takes note of a database that has just been opened and read.
func watch(path string, db *sql.DB) (*files, error) {
	target, err := filepath.EvalSymlinks(path) // SQLite keeps its log beside the real file
	if err != nil {
		return nil, err
	}
	f := &files{db: db}
	for _, name := range []string{path, target + "-wal", target + "-shm", filepath.Join(filepath.Dir(path), lockName)} {
		info, err := os.Stat(name)
		if err != nil {
			return nil, err
		}
		f.names = append(f.names, namedFile{name, info})
	}
	f.main, err = os.Open(path)
	return f, err
}

// check returns an error unless the next start would find what is committed now.
func (f *files) check() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := f.checkContent(); err != nil {
		return err
	}
	err := f.checkNames()
	f.emptied = err != nil && (f.emptied || f.emptyLog())
	return err
}

// emptyLog works through the open files, wherever they are now. It makes a moved
// database whole, and leaves no log to spoil one put in its place. Once a file is
// astray it must not be repeated, as by then the log may be another server's.
func (f *files) emptyLog() (done bool) {
	var busy, frames, copied int
	err := f.db.QueryRow("PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, &frames, &copied)
	return err == nil && busy == 0
}

func (f *files) checkNames() error {
	for _, file := range f.names {
		now, err := os.Stat(file.path)
		if err != nil {
			return fmt.Errorf("%w: %w", ErrMoved, err)
		}
		if !os.SameFile(file.was, now) {
			return fmt.Errorf("%w: %s is another file now", ErrMoved, filepath.Base(file.path))
		}
	}
	return nil
}

// checkContent catches a file that was copied over the database.
func (f *files) checkContent() error {
	logged, err := usesLog(f.main)
	if err != nil {
		return err
	}
	info, err := f.main.Stat()
	if err != nil {
		return err
	}
	if !logged || info.Size() < f.size && !f.vacuumed() {
		return fmt.Errorf("%w: %s has been written over", ErrMoved, FileName)
	}
	f.size = info.Size()
	return nil
}

// vacuumed reports whether SQLite knows that the database has shrunk.
func (f *files) vacuumed() bool {
	var needed int64
	err := f.db.QueryRow("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").Scan(&needed)
	return err == nil && needed < f.size
}

// close leaves a database that has been written over for the end of the process
// to close, as SQLite would first copy the old one's log into it.
func (f *files) close() error {
	_ = f.check() // for its checkpoint, which SQLite skips on closing a moved file
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := f.checkContent(); err != nil {
		return err
	}
	return errors.Join(f.db.Close(), f.main.Close())
}

// usesLog reads from a database's header whether it is in WAL mode. A copy made
// by VACUUM INTO is not.
func usesLog(file *os.File) (bool, error) {
	const magic, writeVersion, wal = "SQLite format 3\x00", 18, 2
	var header [512]byte // the least that a page can be
	switch _, err := file.ReadAt(header[:], 0); {
	case errors.Is(err, io.EOF):
		return false, fmt.Errorf("%w: %s is cut short", ErrDamaged, FileName)
	case err != nil:
		return false, err
	case !bytes.HasPrefix(header[:], []byte(magic)):
		return false, fmt.Errorf("%w: %s is not a database", ErrDamaged, FileName)
	}
	return header[writeVersion] == wal, nil
}
