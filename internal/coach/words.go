package coach

import (
	"fmt"

	"github.com/dotsboxes/dotsboxes/internal/chains"
	"github.com/dotsboxes/dotsboxes/internal/game"
)

// Outlook puts a score of the player to move into words, such as "win 14–11".
func Outlook(p *game.Position, score int) string {
	total := p.Score(game.Blue) + p.Score(game.Red) + p.BoxesLeft()
	return fmt.Sprintf("%s %d–%d", [...]string{"lose", "tie", "win"}[outcome(score)+1], (total+score)/2, (total-score)/2)
}

// outcome is 1 for a win, 0 for a tie and -1 for a loss.
func outcome(score int) int { return min(1, max(-1, score)) }

// Name returns a player's name as a sentence has it.
func Name(c game.Colour) string { return [...]string{"Blue", "Red"}[c] }

func rival(p *game.Position) string { return Name(p.Turn().Other()) }

// Boxes is "1 box" or "2 boxes".
func Boxes(n int) string {
	if n == 1 {
		return "1 box"
	}
	return fmt.Sprint(n, " boxes")
}

// ComponentName is "chain of 7", "loop of 4" or "single box".
func ComponentName(k chains.Component) string {
	switch {
	case k.Loop:
		return fmt.Sprint("loop of ", k.Len())
	case k.Len() == 1:
		return "single box"
	}
	return fmt.Sprint("chain of ", k.Len())
}

// leftOver is "two" or "four": the boxes that a double-cross leaves.
func leftOver(p *game.Position, l game.Line) string {
	if chains.Gives(p, l) == 4 {
		return "four"
	}
	return "two"
}

// duty says what the opponent must do after taking what a double-cross leaves.
func duty(p *game.Position, l game.Line) string {
	next := p.After(l)
	next.TakeAll()
	switch s := chains.Of(next); {
	case !onlyLong(next):
		return "draw the next line"
	case len(s.Components) == 1:
		return "open the " + ComponentName(s.Components[0])
	case s.Loops() == 0:
		return "open a long chain"
	case s.Loops() == len(s.Components):
		return "open a loop"
	}
	return "open a long chain or a loop"
}

// story says how best play ends a fight that somebody wins.
func (f fight) story() string {
	s, loser := chains.Of(f.at), Name(f.winner.Other())
	if k, _ := s.ComponentOf(f.last()); k.Loop {
		return loser + " opens a loop before anyone opens a long chain"
	}
	switch count, merges := s.LongChains(); {
	case !onlyLong(f.at) || merges > 0:
		return loser + " is the first to open a long chain"
	case count == 1:
		return "there will be 1 long chain, and " + loser + " opens it"
	default:
		return fmt.Sprintf("there will be %d long chains, and %s opens the first", count, loser)
	}
}
