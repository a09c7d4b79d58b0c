package class

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/record"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// forTeacher returns a class to its teacher. To a stranger it does not say that there is one.
func (h *Hub) forTeacher(ticket wire.ClassTicket) (*class, error) {
	r, k, err := h.enter(ticket)
	if err != nil {
		return nil, err
	}
	defer h.release(r)
	c := r.saved.Load()
	switch c.identify(k).role {
	case wire.AsTeacher:
		return c, nil
	case wire.AsPupil:
		return nil, wire.Forbidden.Because(wrongRole[wire.AsTeacher])
	}
	return nil, notFound()
}

func (c *class) listed(t *table) wire.ListedGame {
	g := t.game.Listed(t.number, c.nameOf(t.Seats[game.Blue]), c.nameOf(t.Seats[game.Red]))
	g.Round, g.Level = t.Round, t.Level
	return g
}

// Games lists the games of a class that come after a number.
func (h *Hub) Games(ticket wire.ClassTicket, after int) (wire.Games, error) {
	list := wire.Games{Games: []wire.ListedGame{}}
	c, err := h.forTeacher(ticket)
	if err != nil {
		return list, err
	}
	rest := c.tables[min(max(after, 0), len(c.tables)):]
	for _, t := range rest[:min(len(rest), wire.MaxListed)] {
		list.Games = append(list.Games, c.listed(t))
	}
	list.More = len(rest) > wire.MaxListed
	return list, nil
}

// Records returns a ZIP file of every game, since a record holds only one.
func (h *Hub) Records(ticket wire.ClassTicket) ([]byte, error) {
	c, err := h.forTeacher(ticket)
	if err != nil {
		return nil, err
	}
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, t := range c.tables {
		text, err := (&record.Record{Game: t.game.Board, Details: details(c.listed(t))}).Text()
		if err != nil {
			return nil, err
		}
		name := fmt.Sprintf("round-%02d-game-%03d.txt", t.Round, t.number)
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Modified: cmp.Or(t.game.Ended, time.Now())})
		if err == nil {
			_, err = io.WriteString(file, text)
		}
		if err != nil {
			return nil, err
		}
	}
	err = archive.Close()
	return data.Bytes(), err
}

func details(g wire.ListedGame) wire.Details {
	d := wire.Details{Blue: g.Blue, Red: g.Red, Event: fmt.Sprint("Round ", g.Round)}
	if g.Level != "" {
		d.Red = fmt.Sprintf("Computer (%s)", g.Level)
	}
	if g.Result != nil {
		d.Date = g.Ended.Format(time.DateOnly)
	}
	if g.Result != nil && g.Result.Reason != wire.ByBoxes {
		d.Awarded, d.Other = g.Result.Winner, []wire.Header{{Name: "Termination", Value: string(g.Result.Reason)}}
	}
	return d
}
