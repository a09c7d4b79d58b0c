package class

import (
	"reflect"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/pairing"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// told is what a visitor has been sent. A table is replaced whenever it changes, so
// its address stands for its state.
type told struct {
	stamp   int
	class   wire.Class
	table   *table
	players [2]wire.Player
	wall    map[int]*table
}

// A sight is the class as a visitor found it.
type sight struct {
	*class
	identity
	present map[int]bool
	uptime  time.Duration
}

// News returns what has changed since it was last called, and whether that is worth
// sending. An error in it is the last news. It is not safe for concurrent use.
func (v *Visitor) News() (news wire.ClassNews, ok bool) {
	r := v.room
	asked := v.asked.Swap(false)
	r.mu.Lock()
	s, stamp := sight{r.saved.Load(), r.visitors[v], r.present, r.hub.keeper.Now()}, r.stamp
	r.mu.Unlock()
	if r.gone.Load() {
		return wire.ClassNews{Error: wire.NotFound.Because("refusal.class.not-found")}, true
	}
	if stamp != v.told.stamp {
		if now := s.describe(r); !reflect.DeepEqual(now, v.told.class) {
			news.Class, v.told.class = &now, now
		}
		v.told.stamp = stamp
	}
	news.Game, news.Tables = s.ownGame(&v.told), s.changedTables(&v.told)
	return news, asked || news.Class != nil || news.Game != nil || news.Tables != nil
}

func (s sight) describe(r *room) wire.Class {
	c := wire.Class{Role: s.role, Open: s.Open, Expires: s.Expires, Terms: s.Terms, Tasks: []string{}, Pupils: []wire.Pupil{}, Wall: []int{}}
	if s.role == wire.AsGuest {
		return c
	}
	c.Round, c.Playing, c.Task, c.Sent, c.Tasks = s.Round, s.Playing, s.Task, s.Sent, append(c.Tasks, s.Tasks...)
	for _, p := range s.standings {
		p.Present = s.present[p.ID]
		switch {
		case s.role == wire.AsTeacher:
			p.Pass = r.passOf(p.ID)
		case p.ID == s.id:
			p.Rank, p.Opponents = 0, 0 // the teacher may be keeping the standings hidden
		default:
			continue
		}
		c.Pupils = append(c.Pupils, p)
	}
	if s.role == wire.AsTeacher {
		c.Wall = s.wall()
		c.AllMet = s.Terms.Pairing == wire.RoundRobin && s.Round > 0 && pairing.AllMet(r.here(s.class), s.played())
	}
	return c
}

// wall lists the round's games, but for those that a pupil has left for another.
func (c *class) wall() []int {
	numbers := []int{}
	for _, t := range c.tables {
		if t.Round == c.Round && c.latest(t.Seats[game.Blue]) == t && (t.isComputer(game.Red) || c.latest(t.Seats[game.Red]) == t) {
			numbers = append(numbers, t.number)
		}
	}
	return numbers
}

func (s sight) changedTables(told *told) (changed []wire.Table) {
	if s.role != wire.AsTeacher {
		return nil
	}
	wall := make(map[int]*table, len(told.class.Wall))
	for _, number := range told.class.Wall {
		t := s.tables[number-1]
		if wall[number] = t; t != told.wall[number] {
			known := t.sharedMoves(told.wall[number])
			changed = append(changed, wire.Table{
				Number: number, Version: t.game.Version, Blue: t.Seats[game.Blue], Red: t.Seats[game.Red], Level: t.Level,
				Clock: t.game.Clock(s.uptime), Result: t.game.Result, View: wire.ViewAfter(t.game.Board, known), Known: known,
			})
		}
	}
	told.wall = wall
	return changed
}

// ownGame returns a pupil's latest game, if that is news.
func (s sight) ownGame(told *told) *wire.OwnGame {
	t := s.latest(s.id)
	if t == nil {
		told.table = nil
		return nil
	}
	var players [2]wire.Player
	for c, id := range t.Seats {
		players[c] = wire.Player{Name: s.nameOf(id), Seated: true, Present: s.present[id] || id == pairing.Computer}
	}
	if t == told.table && players == told.players {
		return nil
	}
	known := t.sharedMoves(told.table)
	told.table, told.players = t, players
	return &wire.OwnGame{Known: known, State: wire.State{
		Version: t.game.Version, Status: t.game.Status(), You: wire.Owner(t.colourOf(s.id).String()),
		Blue: players[game.Blue], Red: players[game.Red], Level: t.Level, Round: t.number,
		Clock: t.game.Clock(s.uptime), Result: t.game.Result, View: wire.ViewAfter(t.game.Board, known),
	}}
}

// sharedMoves counts the first moves that an earlier state of the same game had too.
func (t *table) sharedMoves(earlier *table) (count int) {
	if earlier == nil || earlier.number != t.number {
		return 0
	}
	now, then := t.game.Board.Moves(), earlier.game.Board.Moves()
	for count < min(len(now), len(then)) && now[count].Line == then[count].Line {
		count++
	}
	return count
}
