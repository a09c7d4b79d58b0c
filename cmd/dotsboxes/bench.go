package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/bot"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

type benchCmd struct {
	Threads int `placeholder:"N" help:"Threads for the second run (default: every core)."`
}

func (benchCmd) Help() string {
	return "Each position is solved from an empty table, on one thread and then on all. The one-thread\n" +
		"node count is the same on every run, so it shows whether a change has altered the search.\n\n" +
		"Example:\n\n  dotsboxes bench"
}

func (cmd *benchCmd) Validate() error { return checkSearch(cmd.Threads, 0) }

// A benchGroup is some positions that Hard reaches against itself from a fixed seed.
type benchGroup struct {
	size             game.Size
	linesLeft, count int
}

var benchSuite = []benchGroup{
	{game.Classic(), 36, 10},
	{game.Classic(), 38, 10},
	{game.Classic(), 40, 10},
	{game.Classic(), 42, 5},
	{game.Size{Cols: 7, Rows: 7}, 66, 5},
	{game.Size{Cols: 12, Rows: 12}, 136, 5},
	{game.Size{Cols: 3, Rows: 3}, 24, 1},
	{game.Size{Cols: 4, Rows: 3}, 31, 1},
}

func (cmd *benchCmd) Run(ctx context.Context, c *console) error {
	threads := searchFlags{Threads: cmd.Threads}.threads()
	table := solve.NewTable(solve.DefaultHashMB)
	const row = "%-6v %10v %9v %11v %10v %12v\n"
	fmt.Fprintf(c.out, row, "Board", "Free lines", "Positions", "Nodes", "1 thread", fmt.Sprint(threads, " threads"))
	var allNodes uint64
	var allAlone, allTogether time.Duration
	for _, group := range benchSuite {
		positions := group.positions(ctx)
		nodes, alone, err := timeSolving(ctx, table, 1, positions)
		if err != nil {
			return err
		}
		_, together, err := timeSolving(ctx, table, threads, positions)
		if err != nil {
			return err
		}
		fmt.Fprintf(c.out, row, group.size, group.linesLeft, group.count, nodes, inSeconds(alone), inSeconds(together))
		allNodes, allAlone, allTogether = allNodes+nodes, allAlone+alone, allTogether+together
	}
	_, err := fmt.Fprintf(c.out, row, "Total", "", "", allNodes, inSeconds(allAlone), inSeconds(allTogether))
	return err
}

func (g benchGroup) positions(ctx context.Context) (positions []*game.Position) {
	hard := bot.New(bot.Hard, rand.New(rand.NewPCG(1889, uint64(g.linesLeft))), nil)
	for range g.count {
		p := game.Empty(g.size)
		for p.LinesLeft() > g.linesLeft {
			p.Play(hard.Move(ctx, &p))
		}
		positions = append(positions, &p)
	}
	return positions
}

func timeSolving(ctx context.Context, table *solve.Table, threads int, positions []*game.Position) (nodes uint64, took time.Duration, err error) {
	for _, p := range positions {
		table.Clear()
		solver, began := solve.New(table, threads), time.Now()
		if _, err := solver.Solve(ctx, p); err != nil {
			return 0, 0, err
		}
		nodes, took = nodes+solver.Nodes(), took+time.Since(began)
	}
	return nodes, took, nil
}

func inSeconds(d time.Duration) string { return fmt.Sprintf("%.3f s", d.Seconds()) }
