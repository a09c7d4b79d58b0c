package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/big"
	"strconv"
	"strings"

	"github.com/dotsboxes/dotsboxes/game"
)

const (
	mostFree    = 64 // the solver takes any position of so many lines
	slowFree    = 40 // from here a proof may take hours
	defaultFree = 24
)

type positionsCmd struct {
	Size  string    `default:"5x5" help:"The board."`
	Start string    `default:"american" help:"american, icelandic or swedish."`
	Count int       `default:"1000" help:"How many positions to write."`
	Free  freeRange `placeholder:"MIN-MAX" help:"How many lines are free: a range, or one number (default 12-24; less on a small board)."`
	Play  string    `enum:"random,beginner,easy,hard,expert" default:"hard" help:"Who plays up to each position: random, beginner, easy, hard or expert."`
	Seed  *uint64   `placeholder:"N" help:"The same seed and flags give the same bytes (default: anew each run)."`
	searchFlags
}

func (positionsCmd) Help() string {
	return "Each row is a JSON object. A score is the final margin of the player to move, and every one is proved.\n\n" +
		"Example:\n\n  dotsboxes positions --size 4x4 --free 16-22 --count 10000 --seed 1 > train.jsonl"
}

// A freeRange is the least and the most lines that are free. Zero stands for the default.
type freeRange struct{ least, most int }

func (r freeRange) String() string {
	if r.least == r.most {
		return strconv.Itoa(r.most)
	}
	return fmt.Sprintf("%d-%d", r.least, r.most)
}

func (r *freeRange) UnmarshalText(text []byte) error {
	left, right, isRange := strings.Cut(string(text), "-")
	if !isRange {
		right = left
	}
	var errLeft, errRight error
	r.least, errLeft = strconv.Atoi(left)
	r.most, errRight = strconv.Atoi(right)
	switch {
	case errLeft != nil || errRight != nil || r.least < 1 || r.least > r.most:
		return fmt.Errorf("%.40q: give a number from 1 up, or a rising range such as 12-24", text)
	case r.most > mostFree:
		return fmt.Errorf("%d lines are too many to solve: the limit is %d", r.most, mostFree)
	}
	return nil
}

func (cmd *positionsCmd) Validate() error {
	if cmd.Count < 1 {
		return fmt.Errorf("--count %d: choose 1 or more", cmd.Count)
	}
	_, _, err := cmd.board()
	return cmp.Or(err, checkSearch(cmd.Threads, cmd.Hash))
}

// board returns the game before its first move and the range of free lines, if
// they allow as many positions as were asked for.
func (cmd *positionsCmd) board() (start game.Game, free freeRange, err error) {
	if start, err = (game.Setup{Size: cmd.Size, Start: cmd.Start}).Game(); err != nil {
		return start, free, err
	}
	lines := len(start.Free())
	most := min(lines, defaultFree)
	free = cmp.Or(cmd.Free, freeRange{most / 2, most})
	free.least = max(free.least, 1)
	all := new(big.Int)
	for n := free.least; n <= free.most; n++ {
		all.Add(all, new(big.Int).Binomial(int64(lines), int64(n)))
	}
	switch {
	case lines == 0:
		err = errors.New("this start leaves no line to draw: choose another start or a larger board")
	case free.most > lines:
		err = fmt.Errorf("--free %d: this board has only %d lines to draw", free.most, lines)
	case all.Cmp(big.NewInt(int64(cmd.Count))) < 0:
		err = fmt.Errorf("--count %d: this board has only %d positions with --free %s", cmd.Count, all, free)
	}
	return start, free, err
}

func (cmd *positionsCmd) Run(ctx context.Context, c *console) error {
	start, free, err := cmd.board()
	if err != nil {
		return err
	}
	seed := seedOrRandom(cmd.Seed)
	if cmd.Seed == nil {
		fmt.Fprintf(c.err, "note: --seed %d writes these again\n", seed)
	}
	if free.most >= slowFree {
		fmt.Fprintf(c.err, "note: with %d or more free lines, one position may take hours or never finish\n", slowFree)
	}
	workers := min(cmd.threads(), cmd.Count)
	m := &positionMaker{start: start, free: free, play: cmd.Play, seed: seed, written: map[positionKey]bool{}}
	m.solver.Threads, m.solver.HashMB = cmd.threads()/workers, cmd.hashMB()

	progress := startProgress(c.besideResults(), "Solving", nil)
	defer progress.stop()
	written, repeats := 0, 0
	for made := range inOrder(ctx, workers, m.position) {
		switch {
		case made.err != nil:
			return made.err
		case m.claim(made.key):
			// One write a row, so that however the run ends, it leaves whole rows.
			if err := c.printJSON(made.row); err != nil {
				return err
			}
			if written, repeats = written+1, 0; written == cmd.Count {
				return nil
			}
			progress.say(fmt.Sprintf("Wrote %d of %d positions", written, cmd.Count))
		case repeats < patience(written):
			repeats++
		default:
			return fmt.Errorf("wrote only %d positions, as %d more games of %s play led to no new one: widen --free, or lower --count", written, repeats, cmd.Play)
		}
	}
	return ctx.Err()
}

// patience is how many games in a row may repeat a position before a run gives
// up. The more that are known, the longer it takes to come upon the last few.
func patience(written int) int { return 5000 + 20*written }

// besideResults returns the console for progress that runs while results are
// written. If those go to the terminal too, they are progress enough.
func (c *console) besideResults() *console {
	if (&console{err: c.out}).watched() {
		return &console{err: io.Discard}
	}
	return c
}
