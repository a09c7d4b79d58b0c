package class

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/learn"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

const lesson = "lesson/double-cross"

func sending(task string) wire.ClassRequest {
	return wire.ClassRequest{Type: wire.SendTask, Task: task}
}

func finishing(task string) wire.ClassRequest {
	return wire.ClassRequest{Type: wire.ClassDone, Task: task}
}

func TestTasks(t *testing.T) {
	teach(t, twoBoxes, 2, func(t *rig) {
		ann, bob, id := t.pupils[0], t.pupils[1], learn.Puzzles()[0].ID
		puzzle := "puzzle/" + id
		for _, bad := range []string{"lesson/none", "puzzle/none", "lesson", "game/" + id, lesson + "/2"} {
			t.teacher.refused(sending(bad), wire.BadRequest, "")
		}
		ann.refused(finishing(lesson), wire.BadRequest, "refusal.class.no-task")

		for _, task := range []string{lesson, "puzzle/" + strings.ToUpper(id), "puzzle/" + strings.ToLower(id)} {
			t.teacher.do(sending(task))
		}
		if c := bob.look().class; c.Task != puzzle || c.Sent != 3 || !slices.Equal(c.Tasks, []string{lesson, puzzle}) {
			t.Errorf("a pupil is told %+v", c)
		}
		ann.do(finishing(lesson))
		ann.do(finishing(lesson))
		t.teacher.do(sending(""))
		bob.do(finishing(puzzle))
		if !slices.Equal(t.row(ann).Done, []string{lesson}) || !slices.Equal(t.row(bob).Done, []string{puzzle}) || ann.look().class.Task != "" {
			t.Errorf("the teacher sees %+v", t.class())
		}
	})
}

func TestATaskStopsNewGamesAndARoundStopsATask(t *testing.T) {
	teach(t, arena, 2, func(t *rig) {
		t.startRound()
		t.teacher.do(sending(lesson))
		t.finish(t.pupils...)
		time.Sleep(time.Minute)
		if games := t.games(); len(games) != 1 || games[0].Result.Reason != wire.ByBoxes {
			t.Errorf("the games are %+v", games)
		}
		if t.startRound(); t.pupils[0].look().class.Task != "" {
			t.Error("the round did not call the class back")
		}
	})
}
