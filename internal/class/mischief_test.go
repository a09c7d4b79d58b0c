package class

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// One pupil sends all sorts of requests, while the rest of the class goes on with its lesson.
func TestAPupilChangesAndLearnsOnlyTheirOwn(t *testing.T) {
	types := append(requestTypes(t), wire.ClassMove, wire.ClassMove, wire.ClassMove, "", "hello")
	for seed, pairing := range []wire.Pairing{wire.Swiss, wire.RoundRobin, wire.Arena} {
		t.Run(string(pairing), func(t *testing.T) {
			teach(t, wire.Terms{Size: "2x1", Pairing: pairing}, 5, func(t *rig) {
				rogue, done, passes := t.pupils[seed], map[wire.ClassRequestType]int{}, []string{}
				t.guest()
				t.teacher.do(sending(lesson))
				for range 8 {
					t.startRound()
					pass := t.passFor(t.pupils[4])
					passes = append(passes, pass)
					for range 150 {
						request, before := t.arbitrary(types, rogue, pass), t.rows()
						err := rogue.visitor.Do(request)
						if after := t.rows(); !slices.Equal(before, after) {
							done[request.Type]++
							if fault := t.overreach(rogue, request, before, after); fault != "" || err != nil {
								t.Fatalf("%+v (%s) %s:\n%v\n%v", request, why(err), fault, before, after)
							}
						}
						if t.row(t.pupils[4]).Pass != pass {
							t.Fatalf("%+v changed a pass", request)
						}
						if s := t.pupils[t.rng.IntN(len(t.pupils))]; s != rogue && s.toMove() && t.rng.IntN(3) == 0 {
							s.do(s.anyMove())
						}
						time.Sleep(tick / 3)
						for _, s := range t.screens {
							s.look()
						}
					}
				}
				if len(done) != 3 || done[wire.ClassMove] < 3 || done[wire.ClassResign] == 0 || done[wire.ClassDone] == 0 {
					t.Errorf("the requests that did something were %v", done)
				}
				for _, s := range t.screens[1:] {
					t.wantDiscretion(s, passes)
				}
			})
		})
	}
}

// arbitrary fills in every field, most often with a value that means something just now.
func (t *rig) arbitrary(types []wire.ClassRequestType, rogue *screen, pass string) wire.ClassRequest {
	some := func(likely int) int { return []int{likely, likely, likely, t.rng.IntN(9) - 1}[t.rng.IntN(4)] }
	one := func(texts ...string) string { return texts[t.rng.IntN(len(texts))] }
	wall := t.class().Wall
	table := some([]int{rogue.table(), wall[t.rng.IntN(len(wall))]}[t.rng.IntN(2)])
	return wire.ClassRequest{
		Type: types[t.rng.IntN(len(types))], Table: table, Version: some(t.teacher.tables[table].Version),
		Pupil: t.rng.IntN(7), Round: some(t.class().Round), Terms: &wire.Terms{Size: one("3x3", "")},
		Name: one("Zed", "Bob", ""), Pass: one(pass, "000000x", ""), Task: one(lesson, "lesson/none", ""),
		Line: one("b1", "d1", "a2", "c2", "e2", "b3", "d3", ""), Winner: game.Outcome(one("blue", "red", "tie", "")),
	}
}

// overreach says how a change to the database is more than a pupil's own request.
// It reads the rows as plain JSON, so that it would see a change to any field.
func (t *rig) overreach(rogue *screen, r wire.ClassRequest, before, after []string) string {
	if len(before) != len(after) {
		return "added or deleted a row"
	}
	for i := range before {
		var want, got map[string]any
		t.check(json.Unmarshal([]byte(before[i]), &want))
		t.check(json.Unmarshal([]byte(after[i]), &got))
		switch {
		case i == 0 && r.Type == wire.ClassDone:
			want["pupils"].([]any)[rogue.id-1].(map[string]any)["done"] = []any{r.Task}
		case i == 0 && !slices.ContainsFunc(t.games(), func(g wire.ListedGame) bool { return g.Result == nil }):
			want["playing"] = got["playing"] // the round's last game may have ended
		case i > 0 && i == r.Table && r.Type != wire.ClassDone:
			if fault := t.allow(want, rogue, r); fault != "" {
				return fault
			}
			delete(got, "ended")
			delete(got, "clock")
		}
		if t.json(want) != t.json(got) {
			return fmt.Sprintf("changed row %d to other than %s", i, t.json(want))
		}
	}
	return ""
}

// allow changes a game's row as a move or a resignation should.
func (t *rig) allow(row map[string]any, rogue *screen, r wire.ClassRequest) (fault string) {
	var spec game.Spec
	t.check(json.Unmarshal([]byte(t.json(row["game"])), &spec))
	board, err := spec.Game()
	t.check(err)
	seat := slices.Index(row["seats"].([]any), any(float64(rogue.id)))
	delete(row, "clock")
	switch {
	case seat < 0 || row["result"] != nil:
		return "changed a game that is another's, or over"
	case r.Type == wire.ClassResign:
		row["result"] = map[string]any{"winner": game.WinFor(game.Colour(1 - seat)), "reason": wire.ByResignation}
	case r.Type != wire.ClassMove || board.Position().Turn() != game.Colour(seat) || board.PlayNamed(r.Line) != nil:
		return "was no move of the pupil's"
	case board.Position().Over():
		row["result"] = map[string]any{"winner": board.Position().Outcome(), "reason": wire.ByBoxes}
	}
	var played map[string]any
	t.check(json.Unmarshal([]byte(t.json(board.Spec())), &played))
	row["game"] = played
	return ""
}

func storedKey(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return base64.StdEncoding.EncodeToString(sum[:])
}

// wantDiscretion checks all that a pupil or a guest has ever heard.
func (t *rig) wantDiscretion(s *screen, passes []string) {
	t.Helper()
	private := slices.Clone(passes)
	for _, other := range t.screens {
		private = append(private, other.ticket.Secret, storedKey(other.ticket.Secret))
	}
	games := t.games()
	for _, news := range s.heard {
		text := t.json(news)
		if len(news.Tables) > 0 || slices.ContainsFunc(private, func(p string) bool { return strings.Contains(text, p) }) {
			t.Fatalf("visitor %d heard a secret or the wall in %s", s.id, text)
		}
		if g := news.Game; g != nil && (s.id == 0 || games[g.Round-1].Blue != names[s.id-1] && games[g.Round-1].Red != names[s.id-1]) {
			t.Fatalf("visitor %d heard of another's game in %s", s.id, text)
		}
		c := news.Class
		if c == nil {
			continue
		}
		bare := wire.Class{Role: wire.AsGuest, Open: c.Open, Expires: c.Expires, Terms: c.Terms, Tasks: []string{}, Pupils: []wire.Pupil{}, Wall: []int{}}
		if c.Role != wire.AsGuest && s.id > 0 {
			p := c.Pupils[0]
			bare.Role, bare.Round, bare.Playing, bare.Task, bare.Sent, bare.Tasks = wire.AsPupil, c.Round, c.Playing, c.Task, c.Sent, c.Tasks
			bare.Pupils = []wire.Pupil{{
				ID: s.id, Name: names[s.id-1], Present: true, Done: p.Done,
				Points: p.Points, Wins: p.Wins, Ties: p.Ties, Losses: p.Losses, Boxes: p.Boxes, Used: p.Used, Missed: p.Missed,
			}}
		}
		if !reflect.DeepEqual(*c, bare) {
			t.Fatalf("visitor %d heard more than their own results in %s", s.id, text)
		}
	}
	if len(s.heard) == 0 {
		t.Errorf("visitor %d heard nothing", s.id)
	}
}
