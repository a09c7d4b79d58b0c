package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/arena"
	"github.com/dotsboxes/dotsboxes/internal/bot"
	"github.com/dotsboxes/dotsboxes/internal/dbi"
	"github.com/dotsboxes/dotsboxes/internal/game"
)

type matchCmd struct {
	First  string `arg:"" help:"A level (beginner, easy, hard, expert, master, master:1 to master:5), or the command of a DBI program."`
	Second string `arg:"" help:"Its opponent, likewise."`

	Games       int     `default:"100" help:"How many games: an even number, since each opening is played from both sides."`
	Size        string  `default:"5x5" help:"The board."`
	Start       string  `default:"american" help:"The start: american, icelandic or swedish."`
	Opening     *uint16 `placeholder:"LINES" help:"Random safe lines that begin each pair of games (default: one in 15 of the board's)."`
	Movetime    []int   `default:"100" placeholder:"MS[,MS]" help:"Time for a line: for both sides, or for each (default 100)."`
	Grace       uint32  `default:"2000" placeholder:"MS" help:"How far past its time a side may go before it forfeits (default 2000)."`
	Threads     []int   `placeholder:"N[,N]" help:"Threads for a level: for both sides, or for each (default: the cores, shared between the games that run at once)."`
	Hash        int     `placeholder:"MB" help:"Memory for searched positions, for each master in each game that runs at once (default ${defaultHash})."`
	Concurrency int     `default:"1" help:"How many games run at once."`
	Seed        *uint64 `placeholder:"N" help:"Seed the openings and the levels (default: anew each run)."`
	Save        string  `placeholder:"DIR" help:"Write each game's record into this folder."`
	JSON        bool    `help:"Print the result as JSON."`
}

func (matchCmd) Help() string {
	return "The result is the first side's. A side that crashes, hangs or plays an illegal line forfeits that game.\n\nExample:\n\n" +
		"  dotsboxes match master expert --games 200 --movetime 100\n" +
		"  dotsboxes match \"python3 mybot.py\" master:1 --size 3x3"
}

func (cmd *matchCmd) Validate() error {
	const mostConcurrency, mostMS = 256, 24 * 60 * 60 * 1000
	switch {
	case cmd.Games < 2 || cmd.Games%2 == 1:
		return fmt.Errorf("--games %d: choose an even number, since each opening is played from both sides", cmd.Games)
	case cmd.Concurrency < 1 || cmd.Concurrency > mostConcurrency:
		return fmt.Errorf("--concurrency %d: choose from 1 to %d", cmd.Concurrency, mostConcurrency)
	case len(cmd.Movetime) > 2 || len(cmd.Threads) > 2:
		return errors.New("--movetime and --threads take one value for both sides, or two")
	}
	for side := range 2 {
		if ms := forSide(cmd.Movetime, side); ms < 1 || ms > mostMS {
			return fmt.Errorf("--movetime %d: choose from 1 to %d milliseconds", ms, mostMS)
		}
		if err := checkSearch(forSide(cmd.Threads, side), cmd.Hash); err != nil {
			return err
		}
	}
	return cmd.checkMemory(memoryMB())
}

// checkMemory counts a table for each side that searches, in each game that runs at once.
func (cmd *matchCmd) checkMemory(mostMB int) error {
	atOnce, each, needed := min(cmd.Concurrency, cmd.Games/2), searchFlags{Hash: cmd.Hash}.hashMB(), 0
	for _, name := range []string{cmd.First, cmd.Second} {
		if level, err := parseLevel(name); err == nil && level.Searches() {
			needed += atOnce * each
		}
	}
	if needed > mostMB {
		return fmt.Errorf("--hash %d for each master, with --concurrency %d, takes %d MB; the limit is %d MB, so lower one of them",
			each, cmd.Concurrency, needed, mostMB)
	}
	return nil
}

// forSide picks from a flag that has no value, one for both sides, or one for each.
func forSide(values []int, side int) int {
	if len(values) == 0 {
		return 0
	}
	return values[min(side, len(values)-1)]
}

func (cmd *matchCmd) Run(ctx context.Context, c *console) error {
	m, err := cmd.config(c)
	if err != nil {
		return err
	}
	if cmd.Save != "" {
		if err := os.MkdirAll(cmd.Save, 0o777); err != nil {
			return err
		}
	}
	line := &statusLine{to: c.err}
	tally, err := m.Play(ctx, func(round arena.Round, tally *arena.Tally) error {
		showRound(c, line, m, round, tally)
		if cmd.Save == "" {
			return nil
		}
		return saveRound(cmd.Save, m, round)
	})
	line.erase()
	if tally.Games() == 0 {
		return err
	}
	if cmd.JSON {
		return cmp.Or(err, c.printJSON(matchJSON(m, tally)))
	}
	return cmp.Or(err, c.print(matchText(m, tally)))
}

func (cmd *matchCmd) config(c *console) (m arena.Config, err error) {
	empty, err := game.Spec{Size: cmd.Size, Start: cmd.Start}.Game()
	if err != nil {
		return m, err
	}
	m = arena.Config{
		Setup: empty.Setup(), Pairs: cmd.Games / 2, Opening: empty.Size().Lines() / 15,
		Seed: seedOrRandom(cmd.Seed), Concurrency: cmd.Concurrency, Grace: time.Duration(cmd.Grace) * time.Millisecond,
	}
	if err := m.Setup.Start.Check(m.Setup.Size); err != nil {
		return m, err
	}
	if cmd.Opening != nil {
		m.Opening = int(*cmd.Opening)
	}
	for side, name := range []string{cmd.First, cmd.Second} {
		if m.Sides[side], err = cmd.side(c, side, name); err != nil {
			return m, fmt.Errorf("%s: %w", name, err)
		}
	}
	return m, nil
}

func (cmd *matchCmd) side(c *console, side int, name string) (arena.Side, error) {
	s := arena.Side{Name: name, MoveTime: time.Duration(forSide(cmd.Movetime, side)) * time.Millisecond}
	bare, _, _ := strings.Cut(name, ":")
	if _, notLevel := bot.ParseLevel(bare); notLevel != nil {
		s.Open = func(*rand.Rand) (*dbi.Client, error) {
			client, err := dbi.Start(name, c.err)
			if err != nil {
				return nil, fmt.Errorf("not a level (beginner, easy, hard, expert, master), nor a program that starts: %w", err)
			}
			return client, nil
		}
		return s, nil //nolint:nilerr // whatever is not a level is a command
	}
	level, err := parseLevel(name)
	threads := cmp.Or(forSide(cmd.Threads, side), max(1, runtime.GOMAXPROCS(0)/cmd.Concurrency))
	search := searchFlags{Threads: threads, Hash: cmd.Hash}
	s.Open = func(rng *rand.Rand) (*dbi.Client, error) { return newEngine(level, rng, search).Connect(), nil }
	return s, err
}
