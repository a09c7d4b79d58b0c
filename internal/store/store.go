// Package store keeps matches between friends in an SQLite file. What Save has
// returned from is on the disk.
package store

import (
	"database/sql"
	"errors"
	"time"
)

// A Row is one match as it is kept. The store does not look into State.
type Row struct {
	ID      string
	State   []byte
	Expires time.Time // zero: never
}

// Uptime is the time that game clocks are read against. Neither field ever
// goes back.
type Uptime struct {
	Now   time.Duration
	Until time.Duration // by then every running clock has run out
}

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	dir           string
	db, lock      *sql.DB
	files         *files
	writes        chan write
	closing, done chan struct{}
}

type write struct {
	uptime  Uptime
	matches []Row
	result  chan error
}

// Close finishes the commit in hand and closes the database.
func (s *Store) Close() error {
	close(s.closing)
	<-s.done
	return diagnose(s.dir, errors.Join(s.files.close(), s.lock.Close()))
}

// Check says whether the files in the folder are still the database that was
// opened. While they are not, nothing is loaded or saved. It is cheap.
func (s *Store) Check() error { return diagnose(s.dir, s.files.check()) }

// Load returns the state of a match, or ErrNotFound.
func (s *Store) Load(id string) (state []byte, err error) {
	if err := s.Check(); err != nil {
		return nil, err
	}
	err = s.db.QueryRow("SELECT state FROM matches WHERE id = ?", id).Scan(&state)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, ErrNotFound
	}
	return state, diagnose(s.dir, err)
}

// Uptime returns the latest uptime saved.
func (s *Store) Uptime() (Uptime, error) {
	var now, until time.Duration
	err := s.db.QueryRow("SELECT now_ms, until_ms FROM uptime").Scan(&now, &until)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrDamaged
	}
	return Uptime{now * time.Millisecond, until * time.Millisecond}, diagnose(s.dir, err)
}

// Expire deletes the matches whose time has come, and counts them.
func (s *Store) Expire(now time.Time) (int64, error) {
	if err := s.Check(); err != nil {
		return 0, err
	}
	result, err := s.db.Exec("DELETE FROM matches WHERE expires_at <= ?", now.UnixMilli())
	if err != nil {
		return 0, diagnose(s.dir, err)
	}
	return result.RowsAffected()
}

// Save commits the uptime and any matches: all of them or none.
func (s *Store) Save(uptime Uptime, matches ...Row) error {
	w := write{uptime, matches, make(chan error, 1)}
	select {
	case s.writes <- w:
		return <-w.result
	case <-s.closing:
		return ErrClosed
	}
}

// writeAll commits together all the writes that arrived during the last commit,
// so that many games share each wait for the disk.
func (s *Store) writeAll() {
	defer close(s.done)
	for {
		select {
		case first := <-s.writes:
			batch := s.gather(first)
			err := diagnose(s.dir, s.commit(batch))
			for _, w := range batch {
				w.result <- err
			}
		case <-s.closing:
			return
		}
	}
}

func (s *Store) gather(first write) []write {
	batch := []write{first}
	for {
		select {
		case w := <-s.writes:
			batch = append(batch, w)
		default:
			return batch
		}
	}
}

// commit checks the files first so that a refused write is not made, and again
// afterwards so that one which is acknowledged can be found.
func (s *Store) commit(batch []write) error {
	if err := s.files.check(); err != nil {
		return err
	}
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // does nothing after Commit

	put, err := tx.Prepare(`INSERT INTO matches VALUES (?, ?, ?)
		ON CONFLICT (id) DO UPDATE SET state = excluded.state, expires_at = excluded.expires_at`)
	if err != nil {
		return err
	}
	var latest Uptime
	for _, w := range batch {
		latest = Uptime{max(latest.Now, w.uptime.Now), max(latest.Until, w.uptime.Until)}
		for _, m := range w.matches {
			expires := sql.NullInt64{Int64: m.Expires.UnixMilli(), Valid: !m.Expires.IsZero()}
			if _, err := put.Exec(m.ID, string(m.State), expires); err != nil {
				return err
			}
		}
	}
	if _, err := tx.Exec("UPDATE uptime SET now_ms = max(now_ms, ?), until_ms = max(until_ms, ?)",
		latest.Now.Milliseconds(), latest.Until.Milliseconds()); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return err
	}
	return s.files.check()
}
