package class

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/bot"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// seatOf returns the table that a pupil's request names, and their side there.
func (d *draft) seatOf(r request) (*table, game.Colour, error) {
	t, err := d.table(r.Table)
	if err != nil {
		return nil, game.Nobody, err
	}
	c := t.colourOf(r.sender)
	if c == game.Nobody {
		return nil, c, wire.Forbidden.Because("refusal.class.not-your-game")
	}
	return t, c, nil
}

func (d *draft) move(r request) error {
	t, c, err := d.seatOf(r)
	switch {
	case err != nil:
		return err
	case r.Version != t.game.Version:
		return stale()
	}
	return d.edit(t).game.Move(c, r.Line)
}

func (d *draft) resign(r request) error {
	t, c, err := d.seatOf(r)
	if err != nil {
		return err
	}
	return d.edit(t).game.Resign(c)
}

// award decides a game, or corrects a result, unless it was played to the last line.
func (d *draft) award(r request) error {
	t, err := d.table(r.Table)
	switch {
	case err != nil:
		return err
	case !slices.Contains([]game.Outcome{game.BlueWins, game.RedWins, game.Tie}, r.Winner):
		return wire.Refuse(wire.BadRequest, fmt.Errorf("winner %.24q: choose blue, red or tie", r.Winner))
	case t.game.Board.Position().Over():
		return wire.Stale.Because("refusal.already-over")
	}
	d.edit(t).game.Finish(r.Winner, wire.ByTeacher)
	return nil
}

// late returns the pupil who has run out of time, if one has. The computer never
// does, as it waits while its class is not in memory.
func (t *table) late(uptime time.Duration) game.Colour {
	if c := t.game.Late(uptime); c != game.Nobody && !t.isComputer(c) {
		return c
	}
	return game.Nobody
}

func (c *class) anyLate(uptime time.Duration) bool {
	return slices.ContainsFunc(c.tables, func(t *table) bool { return t.late(uptime) != game.Nobody })
}

// callTime ends the games whose running clocks have reached zero.
func (d *draft) callTime() error {
	for _, t := range d.tables {
		if c := t.late(d.uptime); c != game.Nobody {
			d.edit(t).game.Finish(game.WinFor(c.Other()), wire.ByTime)
		}
	}
	return nil
}

// playComputer draws one line wherever it is the computer's turn. It chooses them
// first, so that no pupil waits for it to think.
func (r *room) playComputer(ctx context.Context) error {
	lines := map[*table]string{}
	for _, t := range r.saved.Load().tables {
		if board := t.game.Board; t.live() && t.isComputer(board.Position().Turn()) {
			level, _ := bot.ParseLevel(string(t.Level)) // checked with the terms
			player := bot.New(level, rand.New(rand.NewPCG(rand.Uint64(), 0)), nil)
			lines[t] = board.Size().LineName(bot.Reply(ctx, player, board))
		}
	}
	if len(lines) == 0 {
		return nil
	}
	return r.change(func(d *draft) error {
		for t, line := range lines {
			if d.tables[t.number-1] != t {
				continue // it has ended meanwhile
			}
			if err := d.edit(t).game.Move(game.Red, line); err != nil {
				return err
			}
		}
		return nil
	})
}
