package engine_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/dotsboxes/dotsboxes/engine"
	"github.com/dotsboxes/dotsboxes/game"
)

func ExampleSolver_Scores() {
	g, err := game.New("2x2", "b1", "d3", "c2")
	if err != nil {
		log.Fatal(err)
	}
	var solver engine.Solver
	fmt.Println(solver.Scores(context.Background(), g))
	// Output: map[a2:-2 a4:-2 b3:-2 b5:-2 c4:-2 d1:-4 d5:-2 e2:-4 e4:-2] <nil>
}

// A proof that runs out of time gives no score at all.
func ExampleSolver_Solve() {
	g, err := game.New("5x5")
	if err != nil {
		log.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 20*time.Millisecond)
	defer cancel()
	solver := engine.Solver{Threads: 1, HashMB: 16}
	if _, err := solver.Solve(ctx, g); errors.Is(err, context.DeadlineExceeded) {
		fmt.Println("not proved")
	}
	// Output: not proved
}

func ExamplePlayer() {
	players := map[game.Colour]engine.Player{
		game.Blue: {Level: engine.Expert, Seed: 1},
		game.Red:  {Level: engine.Easy, Seed: 2},
	}
	g, err := game.New("5x5")
	for err == nil && !g.Over() {
		var line string
		if line, err = players[g.Turn()].Move(context.Background(), g); err == nil {
			g, err = g.Play(line)
		}
	}
	fmt.Println(g.Winner(), "wins;", len(g.Moves()), "moves;", err)
	// Output: blue wins; 60 moves; <nil>
}
