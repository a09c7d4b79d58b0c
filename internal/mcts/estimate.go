package mcts

import (
	"math"
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// An Estimate is a guess at where a line leads, for the player who draws it.
type Estimate struct {
	Chance float64 // of winning, from 0 to 1; a tie counts half
	Score  float64 // the final margin
}

// Opponents returns the same guess for the other player.
func (e Estimate) Opponents() Estimate { return Estimate{1 - e.Chance, -e.Score} }

// Estimates returns one for every line. Lines that come to the same, such as
// mirror images, have the same.
func (s *Search) Estimates() map[game.Line]Estimate {
	estimates := map[game.Line]Estimate{}
	for i, q := range s.options {
		o := s.root.children[i].outlook()
		for _, l := range q.lines {
			estimates[l] = Estimate{float64(o.chance), float64(q.score(o))}
		}
	}
	return estimates
}

// Proved returns the result of the best line, if that is proved.
func (s *Search) Proved() (Result, bool) { return s.root.lo, s.root.proved() }

// These are in chance.
const (
	boxWorth = 0.002 // which decides once a game is as good as won or lost
	doubt    = 0.1   // of a line with no visit
)

// Best returns the line that looks best, and all that come within slack of its
// chance. It passes over any that is proved to be no better than a safer one.
func (s *Search) Best(slack float64) (lines []game.Line) {
	merits := make([]float64, len(s.options))
	for i, c := range s.root.children {
		o := c.outlook()
		merits[i] = float64(o.chance + boxWorth*s.options[i].score(o))
		if !o.proved() {
			merits[i] -= doubt / math.Sqrt(float64(c.visits+1))
		}
		if secures := o.lo == s.root.lo && (o.lo > Loss || s.root.proved()); !secures && o.hi <= s.root.lo {
			merits[i] = math.Inf(-1)
		}
	}
	for i, most := 0, slices.Max(append(merits, math.Inf(-1))); i < len(merits); i++ {
		if merits[i] >= most-slack {
			lines = append(lines, s.options[i].lines...)
		}
	}
	return lines
}

// Gaps returns how far the best line's chance is ahead of the next best, and of
// the median. With one line to choose, both are 1.
func (s *Search) Gaps() (next, median float64) {
	var chances []float64
	for _, c := range s.root.children {
		chances = append(chances, -float64(c.outlook().chance))
	}
	if len(chances) < 2 {
		return 1, 1
	}
	slices.Sort(chances)
	return chances[1] - chances[0], chances[len(chances)/2] - chances[0]
}
