package class

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"slices"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/record"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func (t *rig) records() *zip.Reader {
	data, err := t.hub.Records(t.teacher.ticket)
	t.check(err)
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	t.check(err)
	return archive
}

func TestRecordsAreReadBack(t *testing.T) {
	teach(t, timed(0), 0, func(t *rig) {
		if files := t.records().File; len(files) != 0 {
			t.Errorf("before any game there are %d records", len(files))
		}
		const awkward = `"] [Size "9x9"] {\`
		for _, name := range []string{"李明", awkward, "Cai", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy"} {
			t.join(name)
		}
		t.startRound()
		t.play(1, "b1 b3 a2 c2 d1 d3 e2")
		t.play(2, "b1")
		t.pupils[4].resign()
		t.teacher.do(wire.ClassRequest{Type: wire.Remove, Pupil: t.pupils[6].id})
		time.Sleep(time.Minute + tick)
		t.startRound()

		ended := func(blue, red string, winner game.Outcome, reason string) wire.Details {
			other := []wire.Header{{Name: "Termination", Value: reason}}
			return wire.Details{Blue: blue, Red: red, Event: "Round 1", Date: "2000-01-01", Awarded: winner, Other: other}
		}
		games, archive := t.games(), t.records()
		if len(archive.File) != 9 {
			t.Fatalf("there are %d records", len(archive.File))
		}
		for i, want := range []struct {
			file string
			wire.Details
		}{
			{"round-01-game-001.txt", wire.Details{Blue: "李明", Red: awkward, Event: "Round 1", Date: "2000-01-01"}},
			{"round-01-game-002.txt", ended("Cai", "Dee", game.BlueWins, "time")},
			{"round-01-game-003.txt", ended("Eli", "Fay", game.RedWins, "resignation")},
			{"round-01-game-004.txt", ended("", "Hal", game.RedWins, "teacher")},
			{"round-01-game-005.txt", ended("Ivy", "Computer (easy)", game.Tie, "teacher")},
			{"round-02-game-006.txt", wire.Details{Blue: games[5].Blue, Red: games[5].Red, Event: "Round 2"}},
		} {
			text, err := fs.ReadFile(archive, want.file)
			t.check(err)
			got, err := record.Read(text, record.Options{})
			t.check(err)
			if t.json(got.Details) != t.json(want.Details) || t.json(got.Game.Spec()) != t.json(games[i].Game) {
				t.Errorf("%s is\n%s\nwant %+v", want.file, text, want.Details)
			}
		}
	})
}

func TestGamesAreListedAfterAnyNumber(t *testing.T) {
	teach(t, twoBoxes, 6, func(t *rig) {
		t.startRound()
		for after, want := range map[int][]int{-5: {1, 2, 3}, 0: {1, 2, 3}, 2: {3}, 3: nil, 99: nil} {
			list, err := t.hub.Games(t.teacher.ticket, after)
			var got []int
			for _, g := range list.Games {
				got = append(got, g.Number)
			}
			if err != nil || list.More || list.Games == nil || !slices.Equal(got, want) {
				t.Errorf("after %d: %+v, %v", after, list, err)
			}
		}
	})
}
