package api_test

import (
	"encoding/json"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/dotsboxes/dotsboxes/internal/api"
)

// replies makes a call on a clock that stands still while anything is working,
// so that no proof runs out of time on a busy machine. A search that only its
// limit would end never returns.
func replies(t *testing.T, name, body string) (all []any, err error) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		err = api.New(api.Limits{Threads: 1, HashMB: 1}).Call(t.Context(), name, []byte(body), func(reply any) error {
			all = append(all, reply)
			return nil
		})
	})
	return all, err
}

// ask returns a call's one reply.
func ask[Reply any](t *testing.T, name, body string) (reply Reply, err error) {
	t.Helper()
	all, err := replies(t, name, body)
	if err != nil {
		return reply, err
	}
	if len(all) != 1 {
		t.Fatalf("%s gave %d replies", name, len(all))
	}
	return all[0].(Reply), nil
}

// askJSON returns a call's replies as JSON, one a line.
func askJSON(t *testing.T, name, body string) (string, error) {
	t.Helper()
	all, err := replies(t, name, body)
	var lines []string
	for _, reply := range all {
		line, err := json.Marshal(reply)
		if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, string(line))
	}
	return strings.Join(lines, "\n"), err
}
