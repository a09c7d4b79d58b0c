package main

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"github.com/dotsboxes/dotsboxes/engine"
	"github.com/dotsboxes/dotsboxes/game"
)

// A positionRow is one line of what the positions command writes.
type positionRow struct {
	Size  string              `json:"size"`
	Start string              `json:"start"`
	Moves []string            `json:"moves"`
	Drawn []string            `json:"drawn"`
	Turn  game.Colour         `json:"turn"`
	Score map[game.Colour]int `json:"score"`
	Value int                 `json:"value"`
	Lines map[string]int      `json:"lines"`
}

// A positionKey is a digest of the drawn lines. Two rows that differed only in
// score or turn would teach a model nothing new.
type positionKey [16]byte

type madePosition struct {
	key positionKey
	row *positionRow // nil if it has been written already
	err error
}

// A positionMaker plays and solves the nth game of a seed, in any goroutine.
type positionMaker struct {
	start  game.Game
	free   freeRange
	play   string
	seed   uint64
	solver engine.Solver

	mu      sync.Mutex
	written map[positionKey]bool
}

func (m *positionMaker) position(ctx context.Context, n uint64) madePosition {
	g, err := m.reach(ctx, n)
	if err != nil {
		return madePosition{err: err}
	}
	drawn := g.Drawn()
	digest := sha256.Sum256([]byte(strings.Join(drawn, " ")))
	key := positionKey(digest[:len(positionKey{})])
	if m.isWritten(key) {
		return madePosition{key: key}
	}
	lines, err := m.solver.Scores(ctx, g)
	if err != nil {
		return madePosition{err: err}
	}
	setup := g.Setup()
	return madePosition{key: key, row: &positionRow{
		Size: setup.Size, Start: setup.Start, Moves: g.Moves(), Drawn: drawn, Turn: g.Turn(),
		Score: map[game.Colour]int{game.Blue: g.Score(game.Blue), game.Red: g.Score(game.Red)},
		Value: slices.Max(slices.Collect(maps.Values(lines))), Lines: lines,
	}}
}

// reach plays the nth game, which depends on nothing but the flags and n.
func (m *positionMaker) reach(ctx context.Context, n uint64) (g game.Game, err error) {
	var seed [32]byte
	binary.LittleEndian.PutUint64(seed[:], m.seed)
	binary.LittleEndian.PutUint64(seed[8:], n)
	rng := rand.New(rand.NewChaCha8(seed))
	lines := m.start.Free()
	moves := len(lines) - m.free.least - rng.IntN(m.free.most-m.free.least+1)
	if m.play == "random" {
		rng.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
		return m.start.Play(lines[:moves]...)
	}
	player := engine.Player{Level: engine.Level(m.play), Seed: rng.Uint64()}
	for g = m.start; moves > 0 && err == nil; moves-- {
		var line string
		if line, err = player.Move(ctx, g); err == nil {
			g, err = g.Play(line)
		}
	}
	return g, err
}

func (m *positionMaker) isWritten(key positionKey) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.written[key]
}

// claim reports whether a position is new, and counts it as written.
func (m *positionMaker) claim(key positionKey) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	isNew := !m.written[key]
	m.written[key] = true
	return isNew
}
