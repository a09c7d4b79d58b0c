package coach

import (
	"fmt"
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// A Decider is the move that settled who wins.
type Decider struct {
	// Index is the move's, or -1 if there is none to point at.
	Index int
	// Exact is set if the text is proved. Otherwise the move is only likely.
	Exact bool
	Text  string
}

// Decide finds the last move that changed the outcome under best play. If none
// of the proved moves did, the game was settled before them, and it picks the
// loser's likeliest slip. It does not look at the verdicts before a decisive one.
func Decide(g *game.Game, verdicts []Verdict) Decider {
	if len(verdicts) == 0 {
		return Decider{-1, true, "No line has been played yet."}
	}
	first := len(verdicts) // of the proved moves
	for ; first > 0 && verdicts[first-1].Exact; first-- {
		if i, v := first-1, verdicts[first-1]; v.Decisive() {
			p := g.At(i)
			return Decider{i, true, fmt.Sprintf("%s decided the game. With best play, %s would %s before it and %s after it.",
				moveName(g, i), Name(p.Turn()), Outlook(p, v.Before), Outlook(p, v.After))}
		}
	}
	if first == len(verdicts) {
		return Decider{-1, false, "No move could be proved, so it is too early to say what decided the game."}
	}
	from, loser := fmt.Sprint("from move ", first+1, " on"), g.Moves()[first].By
	if first == 0 {
		from = "from the start"
	}
	switch outcome(verdicts[first].Before) {
	case 0:
		return Decider{-1, true, "With best play the game was a tie " + from + ", and nobody let that slip."}
	case 1:
		loser = loser.Other()
	}
	held := fmt.Sprintf("%s had a sure win %s, and never let it slip.", Name(loser.Other()), from)
	if i := likeliestSlip(g, verdicts[:first], loser); i >= 0 {
		return Decider{i, false, fmt.Sprintf("%s likely decided the game, but that is an estimate. %s", moveName(g, i), held)}
	}
	return Decider{-1, true, held}
}

// likeliestSlip returns the loser's last move from a position that still looked
// won or, failing that, the one that lost most of its chances. It is -1 if the
// loser never seemed to have a better line.
func likeliestSlip(g *game.Game, verdicts []Verdict, loser game.Colour) int {
	slip, worst := -1, 0.0
	for i, v := range slices.Backward(verdicts) {
		guess := v.Guess
		drop := guess.Best.Chance - guess.Played.Chance
		switch {
		case g.Moves()[i].By != loser:
		case guess.Best.Chance >= 0.5:
			return i
		case drop > worst:
			slip, worst = i, drop
		}
	}
	return slip
}

// moveName is "Move 23 (f3)".
func moveName(g *game.Game, i int) string {
	return fmt.Sprintf("Move %d (%s)", i+1, g.Size().LineName(g.Moves()[i].Line))
}
