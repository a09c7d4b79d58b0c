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
)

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

func (p player) engine(rng *rand.Rand, search searchFlags) dbi.Engine {
	return dbi.Engine{
		Name:     fmt.Sprint("dotsboxes ", version(), " ", p),
		Threads:  search.threads(),
		HashMB:   search.hashMB(),
		LazyHash: !p.level.Searches(),
		NewPlayer: func(solver *solve.Solver) bot.Player {
			if p.strength != 0 {
				return bot.NewMaster(p.strength, rng, solver)
			}
			return bot.New(p.level, rng, solver)
		},
	}
}

func seedOrRandom(seed *uint64) uint64 {
	if seed == nil {
		return uint64(rand.Uint32())
	}
	return *seed
}
