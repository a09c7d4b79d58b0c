package class

import (
	"cmp"
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/pairing"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// rank works out the standings from the finished games.
func (c *class) rank() {
	rows := map[int]*wire.Pupil{} // with removed pupils, whose points still count for their opponents
	row := func(id int) *wire.Pupil {
		if rows[id] == nil {
			rows[id] = &wire.Pupil{ID: id}
		}
		return rows[id]
	}
	for _, t := range c.tables {
		if !t.live() {
			count(row(t.Seats[game.Blue]), t, game.Blue)
			count(row(t.Seats[game.Red]), t, game.Red)
		}
	}
	for _, t := range c.tables {
		blue, red := t.Seats[game.Blue], t.Seats[game.Red]
		switch {
		case t.live():
		case red == pairing.Computer: // as an equal, so that being the odd one neither helps nor harms
			rows[blue].Opponents += rows[blue].Points
		default:
			rows[blue].Opponents += rows[red].Points
			rows[red].Opponents += rows[blue].Points
		}
	}
	c.standings = make([]wire.Pupil, len(c.Pupils))
	for i, p := range c.Pupils {
		c.standings[i] = *row(p.ID)
		c.standings[i].Name, c.standings[i].Done = p.Name, append([]string{}, p.Done...)
	}
	slices.SortStableFunc(c.standings, byMerit)
	for i := range c.standings {
		c.standings[i].Rank = i + 1
		if i > 0 && byMerit(c.standings[i-1], c.standings[i]) == 0 {
			c.standings[i].Rank = c.standings[i-1].Rank
		}
	}
}

func count(row *wire.Pupil, t *table, c game.Colour) {
	switch t.game.Result.Winner {
	case game.WinFor(c):
		row.Wins++
		row.Points++
	case game.Tie:
		row.Ties++
		row.Points += 0.5
	default:
		row.Losses++
	}
	row.Boxes += t.game.Board.Position().Score(c)
	if t.Crosses != nil {
		row.Used += t.Crosses[c].Used
		row.Missed += t.Crosses[c].Missed
	}
}

func byMerit(a, b wire.Pupil) int {
	return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Opponents, a.Opponents), cmp.Compare(b.Boxes, a.Boxes))
}
