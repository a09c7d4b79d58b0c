package game_test

import (
	"fmt"
	"log"

	"github.com/dotsboxes/dotsboxes/game"
)

func Example() {
	g, err := game.New("2x1", "b1", "a2", "c2", "b3")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Owner("b2"), "owns b2, so", g.Turn(), "chooses from", g.Free())
	// Output: red owns b2, so red chooses from [d1 e2 d3]
}

func ExampleGame_Play() {
	before, err := game.New("2x1")
	if err != nil {
		log.Fatal(err)
	}
	after, err := before.Play("b1", "c2")
	fmt.Println(before.Moves(), after.Moves(), err)

	after, err = after.Play("a2", "b1")
	fmt.Println(after.Moves(), err)
	// Output:
	// [] [b1 c2] <nil>
	// [b1 c2] move 4, b1: already drawn at move 1
}

func ExampleSetup() {
	g, err := game.Setup{Size: "3x1", Start: "swedish", Players: 3, Turn: game.Green}.Game()
	for err == nil && !g.Over() {
		g, err = g.Play(g.Free()[0])
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Moves(), g.Winner(), g.Score(game.Green))
	// Output: [c2 e2] green 3
}
