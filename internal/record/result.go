package record

import (
	"fmt"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

const tie = "tie"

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

// checkResult notes each part of the stated result that the moves contradict.
// It returns the winner of a game that ended early.
func (d *draft) checkResult(p *game.Position) (awarded string) {
	if d.resigned && !p.Over() {
		awarded = p.Turn().Other().String()
	}
	for _, claim := range claims(d.headers[resultHeader]) {
		named := winnerNamed(claim)
		switch {
		case claim == score(p), claim == "*" && !p.Over(), p.Over() && named == winner(p):
		case named != "" && !p.Over(): // whoever resigns or runs out of time may well be ahead
			awarded = named
		default:
			d.note("the stated result (%q) contradicts the moves, by which %s", clip(describeClaim(claim)), standing(p))
		}
	}
	return awarded
}

// claims splits a folded result such as "blue wins 13-12" into its winner and its score.
func claims(result string) []string {
	if i := strings.LastIndex(result, " "); i >= 0 && isScore(result[i+1:]) {
		return []string{result[:i], result[i+1:]}
	}
	if result == "" {
		return nil
	}
	return []string{result}
}

func describeClaim(claim string) string {
	switch claim {
	case "*":
		return "unfinished"
	case "blue", "red":
		return claim + " wins"
	}
	return claim
}

func standing(p *game.Position) string {
	boxes := fmt.Sprintf("blue has %d and red %d", p.Score(game.Blue), p.Score(game.Red))
	if p.Over() {
		return "the game is over: " + boxes
	}
	return "the game is not over: " + boxes
}
