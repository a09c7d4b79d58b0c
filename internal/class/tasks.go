package class

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/learn"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// checkTask returns a task in its standard spelling.
func checkTask(task string) (string, error) {
	switch kind, id, _ := strings.Cut(task, "/"); kind {
	case "lesson":
		_, err := learn.FindStep(id, 1)
		return task, err
	case "puzzle":
		p, err := learn.FindPuzzle(id)
		return "puzzle/" + p.ID, err
	}
	return "", fmt.Errorf("task %.40q: write lesson/ID or puzzle/ID", task)
}

// sendTask lets the games that are on finish, but starts no more.
func (d *draft) sendTask(r request) error {
	if r.Task == "" {
		d.Task = ""
		return nil
	}
	task, err := checkTask(r.Task)
	if err != nil {
		return wire.Refuse(wire.BadRequest, err)
	}
	d.Task, d.Tasks, d.Playing = task, including(d.Tasks, task), false
	d.Sent++
	return nil
}

func (d *draft) finishTask(r request) error {
	if !slices.Contains(d.Tasks, r.Task) {
		return illegal("refusal.class.no-task")
	}
	p, err := d.editPupil(r.sender)
	if err == nil {
		p.Done = including(p.Done, r.Task)
	}
	return err
}

func including(tasks []string, task string) []string {
	if slices.Contains(tasks, task) {
		return tasks
	}
	return append(slices.Clip(tasks), task)
}
