package store

import (
	"cmp"
	"database/sql"
	"errors"
	"path/filepath"
)

// A Claim holds a folder that has no database yet, which is the sure way to
// learn that it can be written and that no other server has it. It is not safe
// for concurrent use.
type Claim struct {
	Dir  string
	lock *sql.DB
}

// Open is the package's Open, but takes the folder even when it finds no database.
func (c *Claim) Open(create bool) (*Store, error) {
	if path := filepath.Join(c.Dir, FileName); c.lock != nil && !create && missing(path) {
		return nil, cmp.Or(diagnose(c.Dir, couldBuild(path)), ErrNotFound)
	}
	if err := c.Close(); err != nil {
		return nil, err
	}
	s, err := Open(c.Dir, create)
	if !errors.Is(err, ErrNotFound) {
		return s, err
	}
	dir, err := filepath.Abs(c.Dir)
	if err == nil {
		c.lock, err = lockFolder(dir)
	}
	return nil, cmp.Or(diagnose(c.Dir, err), ErrNotFound)
}

// Close gives up the folder, unless a Store has taken it over.
func (c *Claim) Close() error {
	lock := c.lock
	if c.lock = nil; lock == nil {
		return nil
	}
	return diagnose(c.Dir, lock.Close())
}
