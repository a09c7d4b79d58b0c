package record

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// Results other than a score or a colour.
const (
	tie         = "tie"
	unfinished  = "*"
	resignation = "resigns" // by the player to move
)

// score is blue's boxes and then red's, as in "13-12".
func score(p *game.Position) string {
	return fmt.Sprintf("%d-%d", p.Score(game.Blue), p.Score(game.Red))
}

func winner(p *game.Position) string {
	if p.Leader() == game.Nobody {
		return tie
	}
	return p.Leader().String()
}

// winnerNamed reads a result that names a winner, in words or as chess does.
func winnerNamed(result string) string {
	switch result {
	case "blue", "blue wins", "red resigns", "1-0":
		return game.Blue.String()
	case "red", "red wins", "blue resigns", "0-1":
		return game.Red.String()
	case tie, "draw", "1/2-1/2", "½-½":
		return tie
	}
	return ""
}

func isScore(word string) bool {
	left, right, _ := strings.Cut(word, "-")
	_, leftOK := number(left)
	_, rightOK := number(right)
	return leftOK && rightOK
}

// claim records what a folded result such as "blue wins 13-12" says. Input may
// state its result in several ways, and each is checked.
func (d *draft) claim(result string) error {
	const most = 8
	parts := []string{result}
	if i := strings.LastIndex(result, " "); i >= 0 && isScore(result[i+1:]) {
		parts = []string{result[:i], result[i+1:]}
	}
	for _, part := range parts {
		if part != "" && !slices.Contains(d.claims, part) {
			d.claims = append(d.claims, part)
		}
	}
	if len(d.claims) > most {
		return errors.New("too many results for one game")
	}
	return nil
}

// checkResult notes each claim that the moves do not bear out. It returns the
// winner of a game that ended early.
func (d *draft) checkResult(p *game.Position) (awarded string) {
	for _, claim := range d.claims {
		if claim == resignation {
			claim = p.Turn().String() + " " + resignation
		}
		named := winnerNamed(claim)
		switch {
		case claim == score(p), claim == unfinished && !p.Over(), p.Over() && named == winner(p):
		case named != "" && !p.Over():
			// Whoever resigns or runs out of time may well be ahead.
			awarded = named
			d.note("the stated result, %s, was taken for an early end: %s", describeClaim(claim), standing(p))
		case named != "" || isScore(claim) || claim == unfinished:
			d.note("the stated result, %s, contradicts the moves: %s", describeClaim(claim), standing(p))
		default:
			d.note("the stated result, %q, was not understood: %s", clip(claim), standing(p))
		}
	}
	return awarded
}

func describeClaim(claim string) string {
	switch claim {
	case unfinished:
		return "unfinished"
	case "blue", "red":
		return claim + " wins"
	}
	return claim
}

func standing(p *game.Position) string {
	boxes := fmt.Sprintf("blue has %d and red %d", p.Score(game.Blue), p.Score(game.Red))
	if p.Over() {
		return "the game is over, " + boxes
	}
	return "the game is not over, " + boxes
}
