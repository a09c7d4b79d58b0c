package store

import (
	"errors"
	"fmt"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/dotsboxes/dotsboxes/internal/message"
)

// A Problem is why the database cannot be used: the ID of a message that gives
// nothing away about the machine.
type Problem string

// The problems. Every error of this package but ErrNotFound and ErrConflict wraps one.
const (
	ErrFull       Problem = "refusal.store.full"
	ErrUnwritable Problem = "refusal.store.unwritable"
	ErrDamaged    Problem = "refusal.store.damaged"
	ErrMoved      Problem = "refusal.store.moved"
	ErrNewer      Problem = "refusal.store.newer"
	ErrInUse      Problem = "refusal.store.in-use"
	ErrClosed     Problem = "refusal.store.closed"
)

func (p Problem) Error() string { return message.New(string(p)).String() }

// ErrNotFound says that there is no such room, or no database yet.
var ErrNotFound = errors.New("not found")

// ErrConflict refuses a save that does not follow the version in the database.
var ErrConflict = errors.New("another version is stored")

// diagnose adds to an error its Problem and the place.
func diagnose(dir string, err error) error {
	if err == nil {
		return nil
	}
	if _, ok := errors.AsType[Problem](err); ok {
		return fmt.Errorf("%s: %w", dir, err)
	}
	return fmt.Errorf("%s: %w: %w", dir, problemOf(err), err)
}

func problemOf(err error) Problem {
	if errors.Is(err, syscall.ENOSPC) {
		return ErrFull
	}
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		if e.Code() == sqlite3.SQLITE_IOERR_SHMSIZE {
			return ErrFull // no room for the log's index
		}
		switch e.Code() & 0xff { // the upper bits only refine the code
		case sqlite3.SQLITE_FULL:
			return ErrFull
		case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED:
			return ErrInUse
		case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR: // the last is a missing table or column
			return ErrDamaged
		}
	}
	return ErrUnwritable
}
