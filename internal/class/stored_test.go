package class

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/store"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func TestACrashAfterEachStepLosesNothing(t *testing.T) {
	teach(t, twoBoxes, 4, func(t *rig) {
		ann := t.pupils[0]
		steps := []func(){
			func() { t.join("Eli") },
			t.startRound,
			func() { t.play(1, "b1") },
			func() { t.play(1, "b3 a2 c2 d1 d3 e2") },
			func() { t.pupils[2].resign() },
			func() { t.play(3, "b1"); time.Sleep(tick) }, // and the computer's reply
			func() { t.join("Fay"); time.Sleep(latecomerPatience + 2*tick) },
			func() { t.teacher.do(wire.ClassRequest{Type: wire.Award, Table: 2, Winner: game.Tie}) },
			func() { t.teacher.do(wire.ClassRequest{Type: wire.Rename, Pupil: ann.id, Name: "Anna"}) },
			func() { t.teacher.do(wire.ClassRequest{Type: wire.SetTerms, Terms: &arena}) },
			func() { t.teacher.do(wire.ClassRequest{Type: wire.CloseDoor}) },
			func() { t.teacher.do(sending(lesson)) },
			func() { ann.do(finishing(lesson)) },
			t.startRound,
			t.endRound,
		}
		for i, step := range steps {
			before := t.everything()
			step()
			after := t.everything()
			if t.crash(time.Second); after == before || t.everything() != after {
				t.Fatalf("step %d did nothing, or a crash changed %s", i, difference(after, t.everything()))
			}
		}
	})
}

func TestAFullDiskChangesNothing(t *testing.T) {
	for _, kind := range requestTypes(t) {
		if kind == wire.ClassSync {
			continue
		}
		t.Run(string(kind), func(t *testing.T) {
			teach(t, twoBoxes, 0, func(t *rig) {
				cast, request := t.stage(kind)
				sender := cast[mayAsk[kind][0]]
				t.full.Store(true)
				sender.refused(request, wire.Storage, "refusal.class.storage")
				if err := sender.visitor.Do(request); fmt.Sprint(err) != "the server cannot keep classes: the disk is full" {
					t.Errorf("the sender is told: %v", err)
				}
				t.full.Store(false)
				sender.do(request)
			})
		})
	}
}

func TestWhatAClassDoesByItselfWaitsForTheDisk(t *testing.T) {
	teach(t, timed(0), 3, func(t *rig) {
		t.startRound()
		t.play(1, "b1")
		t.play(2, "b1")
		late := t.join("Dee")
		rows := t.rows()
		t.full.Store(true)
		time.Sleep(2 * time.Minute)
		if !slices.Equal(t.rows(), rows) || late.playing() || t.pupils[2].toMove() {
			t.Errorf("on a full disk the games became %+v", t.games())
		}
		t.full.Store(false)
		time.Sleep(latecomerPatience + 2*tick)
		if !late.playing() || !t.pupils[2].toMove() || !t.pupils[0].playing() {
			t.Errorf("afterwards the games are %+v", t.games())
		}
	})
}

func TestASaveThatWasNotAcknowledgedIsNotOverwritten(t *testing.T) {
	teach(t, twoBoxes, 2, func(t *rig) {
		t.startRound()
		blue, red := t.at(1)
		t.saved.Store(new(func() error { return store.ErrMoved }))
		first, second := blue.visitor.Do(blue.move("b1")), blue.visitor.Do(blue.move("b3"))
		if why(first) != "storage refusal.class.storage" || why(second) != "stale refusal.stale" {
			t.Errorf("the moves get %s and %s", why(first), why(second))
		}
		red.do(red.move("a2"))
		if moves := t.games()[0].Game.Moves; !slices.Equal(moves, []string{"b1", "a2"}) {
			t.Errorf("the moves are %v", moves)
		}
	})
}

// A change to these needs a migration. The teacher's and the pupils' keys are written as
// $0, $1 and so on.
var pinned = []string{
	`{"teacher":"$0","terms":{"size":"2x1","clock":{"minutes":1,"increment":2},"pairing":"swiss","level":"easy"},"open":true,` +
		`"expires":"2000-01-01T00:30:03Z","round":1,"playing":false,"task":"lesson/double-cross","sent":1,"tasks":["lesson/double-cross"],` +
		`"pupils":[{"id":1,"key":"$1","name":"Ann","done":["lesson/double-cross"]},{"id":2,"key":"$2","name":"Bob"},{"id":3,"key":"$3","name":"Cai"}],"lastId":3}`,
	`{"round":1,"seats":[1,2],"crosses":[{"used":0,"missed":0},{"used":0,"missed":0}],"game":{"size":"2x1","moves":["b1"]},` +
		`"clock":{"control":{"minutes":1,"increment":2},"left":[62000000000,58000000000],"since":2100000000},` +
		`"result":{"winner":"blue","reason":"resignation"},"ended":"2000-01-01T00:00:02Z"}`,
	`{"round":1,"seats":[3,0],"level":"easy","game":{"size":"2x1","moves":[]},` +
		`"clock":{"control":{"minutes":1,"increment":2},"left":[60000000000,60000000000],"since":0}}`,
}

func (t *rig) withKeys(rows []string) (filled []string) {
	key := func(i int) string { return storedKey(t.screens[i].ticket.Secret) }
	keys := strings.NewReplacer("$0", key(0), "$1", key(1), "$2", key(2), "$3", key(3))
	for _, row := range rows {
		filled = append(filled, keys.Replace(row))
	}
	return filled
}

// plant stores rows as a class of their own, and returns the teacher's ticket to it.
func (t *rig) plant(code string, rows []string, firstGame int) wire.ClassTicket {
	change := store.Change{Kind: store.Class, ID: code, Row: store.Row{Version: 1, State: []byte(rows[0])}}
	for i, row := range rows[1:] {
		change.Games = append(change.Games, store.Game{Number: firstGame + i, Row: store.Row{Version: 1, State: []byte(row)}})
	}
	t.check(t.keeper.Save(store.Uptime{}, change))
	return wire.ClassTicket{Code: code, Secret: t.teacher.ticket.Secret}
}

func TestTheStoredForm(t *testing.T) {
	teach(t, timed(2), 3, func(t *rig) {
		t.startRound()
		t.play(1, "b1")
		time.Sleep(2 * time.Second)
		t.pupils[1].resign()
		time.Sleep(time.Second)
		t.teacher.do(sending(lesson))
		t.pupils[0].do(finishing(lesson))
		want := t.withKeys(pinned)
		if got := t.rows(); !slices.Equal(got, want) {
			t.Errorf("the rows are\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
		}
		list, err := t.hub.Games(t.plant("PLANTED", want, 1), 0)
		if err != nil || t.json(list.Games) != t.json(t.games()) {
			t.Errorf("they are read as %+v (%v)", list, err)
		}
	})
}

func TestAGameWithoutAClockIsStoredWithoutOne(t *testing.T) {
	teach(t, twoBoxes, 2, func(t *rig) {
		t.startRound()
		time.Sleep(time.Second)
		t.play(1, "b1")
		if got := t.rows()[1]; got != `{"round":1,"seats":[1,2],"game":{"size":"2x1","moves":["b1"]}}` {
			t.Errorf("the row is %s", got)
		}
	})
}

func TestAClassDeletedWhileItIsReadIsGone(t *testing.T) {
	teach(t, twoBoxes, 2, func(t *rig) {
		t.vanish.Store(true)
		_, err := t.hub.load(t.code)
		if refusal, _ := errors.AsType[*wire.Refusal](err); refusal == nil || refusal.Code != wire.NotFound || t.keeper.Problem() != "" {
			t.Errorf("load = %v, and the store's problem is %q", err, t.keeper.Problem())
		}
	})
}

func TestADamagedClassHarmsNoOther(t *testing.T) {
	teach(t, twoBoxes, 3, func(t *rig) {
		rows := t.withKeys(pinned)
		for _, ticket := range []wire.ClassTicket{
			t.plant("ROSTER", []string{"homework"}, 1),
			t.plant("JSON", []string{rows[0], "homework"}, 1),
			t.plant("LINE", []string{rows[0], strings.Replace(rows[1], "b1", "z9", 1)}, 1),
			t.plant("GAP", rows, 2),
		} {
			if _, err := t.hub.Visit(ticket); why(err) != "storage refusal.class.storage" {
				t.Errorf("%s gets %s", ticket.Code, why(err))
			}
		}
		t.playRound()
	})
}
