package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/bot"
	"github.com/dotsboxes/dotsboxes/internal/dbi"
	"github.com/dotsboxes/dotsboxes/internal/solve"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// parseLevel reads a level such as "expert" or "master:2".
func parseLevel(text string) (bot.Level, error) {
	name, strength, hasStrength := strings.Cut(text, ":")
	level, err := bot.ParseLevel(name)
	if err != nil || !hasStrength {
		return level, err
	}
	if level != bot.Master {
		return level, errors.New("only master has a strength")
	}
	n, err := strconv.Atoi(strength)
	if err != nil {
		return level, fmt.Errorf("strength %q: choose from 1 to %d", strength, wire.MaxStrength)
	}
	return level.At(n)
}

func newEngine(level bot.Level, rng *rand.Rand, search searchFlags) dbi.Engine {
	return dbi.Engine{
		Name:      fmt.Sprint("dotsboxes ", version(), " ", level),
		Threads:   search.threads(),
		HashMB:    search.hashMB(),
		LazyHash:  !level.Searches(),
		NewPlayer: func(solver *solve.Solver) bot.Player { return bot.New(level, rng, solver) },
	}
}

func seedOrRandom(seed *uint64) uint64 {
	if seed == nil {
		return uint64(rand.Uint32())
	}
	return *seed
}
