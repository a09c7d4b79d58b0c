package main

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"

	"github.com/dotsboxes/dotsboxes/internal/network"
	"github.com/dotsboxes/dotsboxes/internal/vector"
)

// A state is all that a run needs to go on. The examples are not part of it, as
// they are soon made again.
type state struct {
	step                               int
	weights, average, momentum, square network.Weights
}

type checkpoint struct {
	Step int
	Rows []vector.Row
}

func (s *state) rows() (rows []*vector.Row) {
	for _, w := range []*network.Weights{&s.weights, &s.average, &s.momentum, &s.square} {
		rows = append(rows, w.Rows()...)
	}
	return rows
}

// resume reads a checkpoint, or starts from nothing if there is no such file.
func resume(path string, seed uint64) (*state, error) {
	s := new(state)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		s.weights = *network.Random(rand.New(rand.NewPCG(seed, 0)))
		s.average = s.weights
		return s, nil
	}
	if err != nil {
		return nil, err
	}
	var c checkpoint
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(&c); err != nil {
		return nil, fmt.Errorf("%s is not a checkpoint: %w", path, err)
	}
	rows := s.rows()
	if len(c.Rows) != len(rows) || c.Step < 0 {
		return nil, fmt.Errorf("%s is a checkpoint of another network", path)
	}
	s.step = c.Step
	for i, row := range rows {
		*row = c.Rows[i]
	}
	return s, nil
}

func (s *state) save(path string) error {
	c := checkpoint{Step: s.step}
	for _, row := range s.rows() {
		c.Rows = append(c.Rows, *row)
	}
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(c); err != nil {
		return err
	}
	return replaceFile(path, data.Bytes())
}

// replaceFile leaves the old file whole if the program is killed meanwhile.
func replaceFile(path string, data []byte) error {
	if err := os.WriteFile(path+".new", data, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
