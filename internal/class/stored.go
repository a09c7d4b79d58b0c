package class

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/referee"
	"github.com/dotsboxes/dotsboxes/internal/store"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

type storedTable struct {
	*table
	referee.Stored
}

// save commits some tables of a class, and perhaps its roster.
func (h *Hub) save(code string, c *class, withRoster bool, tables []*table, uptime time.Duration) (err error) {
	change, at := store.Change{Kind: store.Class, ID: code, Expires: c.Expires}, store.Uptime{Now: uptime}
	if withRoster {
		change.Version = c.version
		if change.State, err = json.Marshal(c.roster); err != nil {
			return err
		}
	}
	for _, t := range tables {
		state, err := json.Marshal(storedTable{t, t.game.Stored()})
		if err != nil {
			return err
		}
		change.Games = append(change.Games, store.Game{Number: t.number, Row: store.Row{Version: t.game.Version, State: state}})
		deadline, _ := t.game.Deadline()
		at.Until = max(at.Until, deadline)
	}
	return reworded(h.keeper.Save(at, change))
}

// reworded makes the keeper's refusal, which speaks of games with friends, speak of a class.
func reworded(err error) error {
	if e, ok := errors.AsType[*wire.Refusal](err); ok && e.Code == wire.Storage {
		return wire.Storage.Because("refusal.class.storage", "cause", e.Says.Args["cause"])
	}
	return err
}

func (h *Hub) load(code string) (*class, error) {
	row, err := h.keeper.Load(store.Class, code)
	var games []store.Game
	if err == nil {
		games, err = h.keeper.Games(code, 0, wire.MaxTables)
	}
	if errors.Is(err, store.ErrNotFound) {
		err = notFound()
	}
	if err != nil {
		return nil, reworded(err)
	}
	c, err := decode(row, games)
	if err != nil {
		return nil, reworded(h.keeper.Damaged(logCode(code), err))
	}
	c.rank()
	return c, nil
}

func decode(own store.Row, games []store.Game) (*class, error) {
	c := &class{version: own.Version}
	err := json.Unmarshal(own.State, &c.roster)
	for i := 0; i < len(games) && err == nil; i++ {
		stored := storedTable{table: &table{number: i + 1}}
		if games[i].Number != stored.number {
			return nil, fmt.Errorf("game %d is missing", stored.number)
		}
		if err = json.Unmarshal(games[i].State, &stored); err == nil {
			stored.game, err = stored.Restore(games[i].Version)
		}
		c.tables = append(c.tables, stored.table)
	}
	return c, err
}
