package main

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/dotsboxes/dotsboxes/internal/bot"
)

type engineCmd struct {
	Level    string  `default:"master" help:"The player: beginner, easy, hard, expert or master."`
	Strength *int    `placeholder:"1-${maxStrength}" help:"Master's strength (default ${defaultStrength})."`
	Seed     *uint64 `placeholder:"N" help:"Seed the player's random choices (default: anew each run)."`
	searchFlags
	level bot.Level // as Validate has read it
}

func (engineCmd) Help() string {
	return "Commands: dbi, isready, newgame, position, go, stop, quit.\n\nExample:\n\n" +
		`  printf 'position 3x3 moves b1 d3\ngo solve\n' | dotsboxes engine`
}

func (cmd *engineCmd) Validate() (err error) {
	name := cmd.Level
	if cmd.Strength != nil {
		name = fmt.Sprint(name, ":", *cmd.Strength)
	}
	cmd.level, err = parseLevel(name)
	return cmp.Or(err, checkSearch(cmd.Threads, cmd.Hash))
}

func (cmd *engineCmd) Run(ctx context.Context, c *console) error {
	engine := newEngine(cmd.level, rand.New(rand.NewPCG(seedOrRandom(cmd.Seed), 0)), cmd.searchFlags)
	allowThreads(engine.Threads + 2) // one reads a stop, and one acts on it
	return engine.Serve(ctx, c.in, c.out)
}
