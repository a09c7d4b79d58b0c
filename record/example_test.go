package record_test

import (
	"fmt"
	"log"

	"github.com/dotsboxes/dotsboxes/game"
	"github.com/dotsboxes/dotsboxes/record"
)

func ExampleRead() {
	r, err := record.Read([]byte("Red: Bo\n1. b5-c5 2. c4-c5"), record.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(r.Game().Moves(), r.Name(game.Red), r.Notes())
	// Output: [d9 e8] Bo [no size is given, so 5x5 was assumed]
}

func ExampleRecord_Write() {
	g, err := game.New("2x1", "b1", "a2", "c2", "b3", "d1")
	if err != nil {
		log.Fatal(err)
	}
	r, err := record.New(g).WithName(game.Blue, "Ann")
	if err != nil {
		log.Fatal(err)
	}
	for _, format := range []record.Format{record.Text, record.Link} {
		text, err := r.Write(format)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(text)
	}
	// Output:
	// [Format "1"]
	// [Size "2x1"]
	// [Blue "Ann"]
	//
	// 1. b1 2. a2 3. c2 4. b3 d1
	//
	// #record/v=1&size=2x1&blue=Ann&moves=b1a2c2b3d1
}

func ExampleSplit() {
	games, err := record.Split([]byte("1x1 b1 a2 c2 b3\n\n2x2 b1 b1\n\n3x3 d3 red resigns"), record.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, text := range games {
		if r, err := record.Read(text, record.Options{}); err != nil {
			fmt.Println(err)
		} else {
			fmt.Println(r.Result())
		}
	}
	// Output:
	// red true
	// move 2, b1: already drawn at move 1
	// blue true
}
