// Command load measures a server under many games, between friends or in classes.
// It builds and starts its own, on loopback and with a temporary database. At the
// end it kills that server, starts another, and looks for all that was acknowledged.
//
//	go run ./tools/load -games 1000 -seconds 60 -thinkers 8
//	go run ./tools/load -classes 100 -seconds 120
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

const (
	maxGames    = 5000
	maxSeconds  = 300
	maxThinkers = 64
	// maxSockets stays within the ports that a system lends to one address.
	maxSockets = 25000
)

// A plan is the load to apply. With any classes, there are no games between friends.
type plan struct {
	games, moves, thinkers int
	classes, pupils        int
	together               bool
	interval               time.Duration // between two moves of one game
}

func main() {
	p := plan{interval: time.Second}
	flag.IntVar(&p.games, "games", 1000, "games between friends at once, each with two sockets and a clock")
	flag.IntVar(&p.moves, "seconds", 60, "how long every game moves once a second")
	flag.IntVar(&p.thinkers, "thinkers", 0, "solo players who keep Master thinking meanwhile")
	flag.IntVar(&p.classes, "classes", 0, "classes at once, in place of games between friends")
	flag.IntVar(&p.pupils, "pupils", 30, "pupils in each class")
	flag.BoolVar(&p.together, "together", false, "have all classes begin and end their rounds in the same second")
	flag.Parse()
	given := map[string]bool{}
	flag.Visit(func(f *flag.Flag) { given[f.Name] = true })
	if err := p.check(given); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(2)
	}
	if err := run(p, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func (p plan) check(given map[string]bool) error {
	switch {
	case p.games < 1 || p.games > maxGames || p.moves < 1 || p.moves > maxSeconds || p.thinkers < 0 || p.thinkers > maxThinkers:
		return fmt.Errorf("choose 1 to %d games, 1 to %d seconds and 0 to %d thinkers", maxGames, maxSeconds, maxThinkers)
	case !given["classes"] && (given["pupils"] || given["together"]):
		return errors.New("-pupils and -together need -classes")
	case !given["classes"]:
		return nil
	case given["games"]:
		return errors.New("choose -games or -classes, not both")
	case p.pupils < 2 || p.pupils > wire.MaxPupils || p.pupils%2 != 0:
		return fmt.Errorf("choose an even number of pupils from 2 to %d", wire.MaxPupils)
	case p.classes < 1 || p.classes > maxSockets/(p.pupils+1):
		return fmt.Errorf("choose 1 to %d classes of %d", maxSockets/(p.pupils+1), p.pupils)
	}
	return nil
}
