package store

import (
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"
)

// released returns a copy of the first release's database with a damaged match
// added, and the matches that it had.
func released(t *testing.T) (dir string, matches map[string]string) {
	dir, matches = t.TempDir(), map[string]string{}
	data, err := os.ReadFile("../../testdata/releases/52907ea/games.db")
	check(t, errors.Join(err, os.WriteFile(filepath.Join(dir, FileName), data, 0o600)))
	db, err := connect(filepath.Join(dir, FileName), "")
	check(t, err)
	rows, err := db.Query("SELECT id, state FROM matches")
	check(t, err)
	for rows.Next() {
		var id, state string
		check(t, rows.Scan(&id, &state))
		matches[id] = state
	}
	_, err = db.Exec(`INSERT INTO matches VALUES ('damaged', '{"version":', NULL)`)
	check(t, errors.Join(err, rows.Err(), db.Close()))
	return dir, matches
}

func fields(t *testing.T, text []byte) (all map[string]any) {
	check(t, json.Unmarshal(text, &all))
	maps.DeleteFunc(all, func(_ string, value any) bool { return value == nil })
	return all
}

func TestTheReleasedDatabaseIsMigratedWhole(t *testing.T) {
	dir, matches := released(t)
	check(t, open(t, dir).Close())
	s := open(t, dir) // a second start changes nothing
	var finished int64
	for id, state := range matches {
		row, err := s.Load(Match, id)
		check(t, err)
		games, err := s.Games(id, 0, 9)
		check(t, err)
		want, got := fields(t, []byte(state)), fields(t, row.State)
		maps.Copy(got, fields(t, games[0].State))
		got["version"] = float64(row.Version)
		if !reflect.DeepEqual(got, want) || len(games) != 1 || float64(games[0].Number) != want["round"] {
			t.Errorf("%s\nbecame %s with %d games, the first of them %d: %s", state, row.State, len(games), games[0].Number, games[0].State)
		}
		if want["result"] != nil {
			finished++
		}
	}
	wantState(t, s, "damaged", `{"version":`)

	early, _ := s.Expire(time.Unix(0, 0), time.Now().Add(-time.Hour))
	due, _ := s.Expire(time.Unix(0, 0), time.Now())
	invitations, _ := s.Expire(time.Now().AddDate(200, 0, 0), time.Time{})
	if early != 0 || due != finished || finished == 0 || invitations != 1 {
		t.Errorf("of %d finished matches %d expired early and %d when due; and %d invitations", finished, early, due, invitations)
	}
	check(t, s.Close())
}
