package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strconv"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/bot"
	"github.com/dotsboxes/dotsboxes/internal/dbi"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

type engineCmd struct {
	Level    string  `default:"master" help:"The player: easy, hard, expert or master."`
	Strength *int    `placeholder:"1-4" help:"Master's strength (default 3)."`
	Seed     *uint64 `placeholder:"N" help:"Seed the player's random choices (default: anew each run)."`
	Threads  int     `placeholder:"N" help:"Threads for a search (default: every core)."`
	Hash     int     `placeholder:"MB" help:"Memory for searched positions (default 64)."`
}

func (engineCmd) Help() string {
	return "Commands: dbi, isready, newgame, position, go, stop, quit.\n\nExample:\n\n" +
		`  printf 'position 3x3 moves b1 d3\ngo solve\n' | dotsboxes engine`
}

func (cmd *engineCmd) player() (player, error) {
	if cmd.Strength == nil {
		return parsePlayer(cmd.Level)
	}
	return parsePlayer(fmt.Sprint(cmd.Level, ":", *cmd.Strength))
}

func (cmd *engineCmd) Validate() error {
	_, err := cmd.player()
	return cmp.Or(err, checkSearch(cmd.Threads, cmd.Hash))
}

func (cmd *engineCmd) Run(ctx context.Context, c *console) error {
	p, err := cmd.player()
	if err != nil {
		return err
	}
	rng := rand.New(rand.NewPCG(seedOrRandom(cmd.Seed), 0))
	return p.engine(rng, cmd.Threads, cmd.Hash).Serve(ctx, c.in, c.out)
}

func seedOrRandom(seed *uint64) uint64 {
	if seed == nil {
		return uint64(rand.Uint32())
	}
	return *seed
}

// checkSearch checks --threads and --hash, where 0 stands for the default.
func checkSearch(threads, hashMB int) error {
	const mostThreads, mostHashMB = 1024, 1 << 20
	if threads < 0 || threads > mostThreads {
		return fmt.Errorf("--threads %d: choose from 1 to %d", threads, mostThreads)
	}
	if hashMB < 0 || hashMB > mostHashMB {
		return fmt.Errorf("--hash %d: choose from 1 to %d MB", hashMB, mostHashMB)
	}
	return nil
}

// A player is a level, and for Master perhaps a strength.
type player struct {
	level    bot.Level
	strength bot.Strength // 0 for the default
}

// parsePlayer reads a level such as "expert" or "master:2".
func parsePlayer(text string) (p player, err error) {
	name, strength, hasStrength := strings.Cut(text, ":")
	if p.level, err = bot.ParseLevel(name); err != nil || !hasStrength {
		return p, err
	}
	if p.level != bot.Master {
		return p, errors.New("only master has a strength")
	}
	n, err := strconv.Atoi(strength)
	if err != nil {
		return p, fmt.Errorf("strength %q: choose from 1 to %d", strength, bot.MaxStrength)
	}
	p.strength = bot.Strength(n)
	return p, p.strength.Check()
}

func (p player) String() string {
	if p.strength == 0 {
		return p.level.String()
	}
	return fmt.Sprint(p.level, ":", p.strength)
}

func (p player) engine(rng *rand.Rand, threads, hashMB int) dbi.Engine {
	return dbi.Engine{
		Name:    fmt.Sprint("dotsboxes ", version(), " ", p),
		Threads: cmp.Or(threads, runtime.GOMAXPROCS(0)),
		HashMB:  cmp.Or(hashMB, solve.DefaultHashMB),
		NewPlayer: func(solver *solve.Solver) bot.Player {
			if p.strength != 0 {
				return bot.NewMaster(p.strength, rng, solver)
			}
			return bot.New(p.level, rng, solver)
		},
	}
}
