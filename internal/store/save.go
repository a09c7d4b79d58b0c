package store

import (
	"database/sql"
	"errors"
	"slices"
)

type write struct {
	uptime  Uptime
	changes []Change
	result  chan error
}

// Save commits the uptime and any changes: all of them or none. Unless each row
// follows the version that is stored, it returns ErrConflict.
func (s *Store) Save(uptime Uptime, changes ...Change) error {
	w := write{uptime, changes, make(chan error, 1)}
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
			s.settle(s.gather(first))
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

// settle answers every write. One that conflicts fails alone: the rest are tried again.
func (s *Store) settle(batch []write) {
	at, err := s.commit(batch)
	for errors.Is(err, ErrConflict) {
		batch[at].result <- err
		batch = slices.Delete(batch, at, at+1)
		at, err = s.commit(batch)
	}
	for _, w := range batch {
		w.result <- diagnose(s.dir, err)
	}
}

// commit checks the files first so that a refused write is not made, and again
// afterwards so that one which is acknowledged can be found. With a conflict it
// says which write is at fault.
func (s *Store) commit(batch []write) (at int, err error) {
	if err := s.files.check(); err != nil {
		return 0, err
	}
	tx, err := s.db.Begin()
	if err != nil {
		return 0, err
	}
	defer tx.Rollback() //nolint:errcheck // does nothing after Commit

	var latest Uptime
	for i, w := range batch {
		latest = Uptime{max(latest.Now, w.uptime.Now), max(latest.Until, w.uptime.Until)}
		for _, c := range w.changes {
			if err := apply(tx, c); err != nil {
				return i, err
			}
		}
	}
	if _, err := tx.Exec("UPDATE uptime SET now_ms = max(now_ms, ?), until_ms = max(until_ms, ?)",
		latest.Now.Milliseconds(), latest.Until.Milliseconds()); err != nil {
		return 0, err
	}
	if err := tx.Commit(); err != nil {
		return 0, err
	}
	return 0, s.files.check()
}

// A table's two statements take a row's version and state, and then the rest.
type table struct{ insert, update string }

var (
	rooms = table{
		"INSERT INTO rooms (version, state, id, kind, expires_at, finished_at) VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO NOTHING",
		"UPDATE rooms SET version = ?1, state = ?2, expires_at = ?5, finished_at = ?6 WHERE id = ?3 AND kind = ?4 AND version = ?1 - 1",
	}
	games = table{
		"INSERT INTO games (version, state, room, number) SELECT ?1, ?2, id, ?4 FROM rooms WHERE id = ?3 ON CONFLICT DO NOTHING",
		"UPDATE games SET version = ?1, state = ?2 WHERE room = ?3 AND number = ?4 AND version = ?1 - 1",
	}
)

func apply(tx *sql.Tx, c Change) error {
	if c.State != nil {
		if err := rooms.put(tx, c.Row, c.ID, string(c.Kind), millis(c.Expires), millis(c.Finished)); err != nil {
			return err
		}
	}
	for _, g := range c.Games {
		if err := games.put(tx, g.Row, c.ID, g.Number); err != nil {
			return err
		}
	}
	return nil
}

func (t table) put(tx *sql.Tx, row Row, rest ...any) error {
	statement := t.update
	if row.Version == 1 {
		statement = t.insert
	}
	result, err := tx.Exec(statement, append([]any{row.Version, string(row.State)}, rest...)...)
	if err != nil {
		return err
	}
	count, err := result.RowsAffected()
	if err == nil && count == 0 {
		return ErrConflict
	}
	return err
}
