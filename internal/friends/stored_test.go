package friends

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/store"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func (t *table) wantProblem(want store.Problem) {
	t.Helper()
	if got := t.keeper.Problem(); got != want {
		t.Errorf("the problem is %q, want %q", got, want)
	}
}

// put stores a match that has one game.
func (t *table) put(id, own string, number int, game string) {
	t.check(t.keeper.Save(store.Uptime{}, store.Change{
		Kind: store.Match, ID: id, Row: store.Row{Version: 1, State: []byte(own)},
		Games: []store.Game{{Number: number, Row: store.Row{Version: 1, State: []byte(game)}}},
	}))
}

func (t *table) stored(id string) (own, game string) {
	row, err := t.keeper.Load(store.Match, id)
	t.check(err)
	games, err := t.keeper.Games(id, 0, 1)
	t.check(err)
	return string(row.State), string(games[0].State)
}

func (t *table) rematch() {
	t.do(t.ann, wire.Rematch)
	t.do(t.bob, wire.Accept)
}

func TestNoMoveIsAcknowledgedWhileTheFolderIsAway(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a folder with open files cannot be moved here")
	}
	playing(t, wire.Invitation{Size: "2x2"}, func(t *table) {
		t.play("b1")
		away := filepath.Join(t.TempDir(), "away")
		t.check(os.Rename(t.dir, away))
		t.wantProblem(store.ErrMoved)
		t.refused(t.bob, request(t.bob, wire.Play, "d1"), wire.Storage, "refusal.storage")

		t.check(os.Rename(away, t.dir))
		t.wantProblem("")
		t.play("d1")
		t.restart(true, time.Second)
		t.wantMoves("b1 d1")
	})
}

func TestADamagedMatchIsReportedAndKept(t *testing.T) {
	playing(t, wire.Invitation{Size: "2x2"}, func(t *table) {
		const good = `{"game":{"size":"2x2"}}`
		for id, rows := range map[string][2]string{
			"bad game":     {`{"round":1}`, `{"game":{"size":"2x2","moves":["b1","b1"]}}`},
			"missing game": {`{"round":2}`, good},
			"bad seats":    {`{"round":`, good},
		} {
			t.put(id, rows[0], 1, rows[1])
			if _, err := t.hub.Visit(id, annSecret); why(err) != "storage refusal.storage "+string(store.ErrDamaged) {
				t.Errorf("%s: Visit = %v", id, err)
			}
			if own, game := t.stored(id); rows != [2]string{own, game} {
				t.Errorf("%s is now %s and %s", id, own, game)
			}
		}
		t.play("b1")
	})
}

// A match as it has ever been stored must load for ever.
func TestTheStoredForm(t *testing.T) {
	const own = `{"boardVersion":8,"gameVersion":7,` +
		`"seats":[{"key":"AQ==","name":"Ann","wins":1},{"key":"Ag==","name":"Bob","wins":0}],"ties":0,"round":2,` +
		`"offer":{"kind":"rematch","by":"red","declined":true},"expires":"2030-01-02T03:04:05Z"}`
	const game = `{"game":{"size":"2x2","start":"icelandic","moves":["b3"]},` +
		`"clock":{"control":{"minutes":1,"increment":5},"left":[65000000000,0],"since":61000000000},` +
		`"result":{"winner":"blue","reason":"time"},"ended":"2027-01-02T03:04:05Z"}`
	playing(t, wire.Invitation{Size: "2x2"}, func(t *table) {
		t.put("old", own, 2, game)
		m, err := t.hub.load("old")
		t.check(err)
		t.check(t.hub.save("new", &m, 0))
		if ownAgain, gameAgain := t.stored("new"); ownAgain != own || gameAgain != game {
			t.Errorf("it is now written as %s and %s", ownAgain, gameAgain)
		}
	})
}

func TestEveryGameOfAMatchIsListed(t *testing.T) {
	playing(t, wire.Invitation{Size: "1x1"}, func(t *table) {
		t.play("b1 a2 c2 b3")
		t.rematch()
		t.play("a2")
		t.do(t.ann, wire.Resign)
		t.rematch()
		t.restart(true, time.Hour)
		list, err := t.hub.Games(t.id, 0)
		t.check(err)
		var got []string
		for _, g := range list.Games {
			got = append(got, fmt.Sprint(g.Number, " ", g.Blue, "-", g.Red, " ", g.Game.Moves, []int{g.Score.Blue, g.Score.Red}, g.Result, !g.Ended.IsZero()))
		}
		want := []string{"1 Ann-Bob [b1 a2 c2 b3] [0 1] &{red boxes} true", "2 Bob-Ann [a2] [0 0] &{blue resignation} true", "3 Ann-Bob [] [0 0] <nil> false"}
		if !slices.Equal(got, want) || list.More {
			t.Errorf("the games are %q, and more: %v", got, list.More)
		}

		for range wire.MaxListed {
			t.do(t.ann, wire.Resign)
			t.rematch()
		}
		first, _ := t.hub.Games(t.id, 0)
		rest, _ := t.hub.Games(t.id, wire.MaxListed)
		if len(first.Games) != wire.MaxListed || !first.More || len(rest.Games) != 3 || rest.More {
			t.Errorf("%d games and more: %v; then %d and more: %v", len(first.Games), first.More, len(rest.Games), rest.More)
		}
		if _, err := t.hub.Games("none", 0); codeOf(err) != wire.NotFound {
			t.Errorf("Games = %v", err)
		}
	})
}

func TestAFinishedMatchIsKeptAsLongAsTheHostSays(t *testing.T) {
	const day = 24 * time.Hour
	playing(t, wire.Invitation{Size: "2x2"}, func(t *table) {
		after := func(wait time.Duration) { t.restart(false, wait) }
		t.do(t.bob, wire.Resign)
		after(4000 * day)
		t.rematch()
		t.keepFor = 30 * day
		after(400 * day) // a game is on
		t.do(t.bob, wire.Resign)
		after(30*day - time.Minute)
		if list, err := t.hub.Games(t.id, 0); len(list.Games) != 2 {
			t.Fatalf("Games = %v, %v", list, err)
		}
		t.pass(time.Hour) // the sweep
		t.refused(t.ann, request(t.ann, wire.Rematch, ""), wire.NotFound, "refusal.no-game")
		if games, err := t.keeper.Games(t.id, 0, 9); !errors.Is(err, store.ErrNotFound) {
			t.Errorf("%d games are still stored (%v)", len(games), err)
		}
	})
}

func TestAMatchThatExpiredWhileTheServerWasDownIsNeverServed(t *testing.T) {
	playing(t, wire.Invitation{Size: "2x2"}, func(t *table) {
		t.do(t.bob, wire.Resign)
		t.stop()
		t.keepFor = time.Hour
		time.Sleep(t.keepFor)
		t.start()
		if _, err := t.hub.Peek(t.id, ""); codeOf(err) != wire.NotFound {
			t.Errorf("Peek = %v", err)
		}
	})
}

func TestAMatchDeletedWhileItIsReadIsGone(t *testing.T) {
	for name, read := range map[string]func(*table) error{
		"state": func(t *table) error { _, err := t.hub.Peek(t.id, ""); return err },
		"games": func(t *table) error { _, err := t.hub.Games(t.id, 0); return err },
	} {
		t.Run(name, func(t *testing.T) {
			playing(t, wire.Invitation{Size: "2x2"}, func(t *table) {
				t.leaveAll()
				t.vanish.Store(true)
				if err := read(t); codeOf(err) != wire.NotFound || t.keeper.Problem() != "" {
					t.Errorf("the error is %v, and the store's problem %q", err, t.keeper.Problem())
				}
			})
		})
	}
}

func TestASaveThatWasNotAcknowledgedIsNotOverwritten(t *testing.T) {
	playing(t, wire.Invitation{Size: "2x2"}, func(t *table) {
		move := request(t.ann, wire.Play, "d1")
		r := t.ann.room
		unheard, err := r.match.after(t.ann.key, request(t.ann, wire.Play, "b1"), 0)
		t.check(err)
		t.check(t.hub.save(t.id, &unheard, 0))
		if err := t.ann.Do(move); codeOf(err) != wire.Stale {
			t.Errorf("Do = %v", err)
		}
		t.play("d1")
		t.wantMoves("b1 d1")
	})
}
