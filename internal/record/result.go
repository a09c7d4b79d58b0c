package record

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
)

// Results other than a score or an outcome.
const (
	unfinished  = "*"
	resignation = "resigns" // by the player to move
)

// score is blue's boxes and then red's, as in "13-12".
func score(p *game.Position) string {
	return fmt.Sprintf("%d-%d", p.Score(game.Blue), p.Score(game.Red))
}

// outcomeNamed reads a result that names who won, in words or as chess does.
func outcomeNamed(result string) game.Outcome {
	switch result {
	case "blue", "blue wins", "red resigns", "1-0":
		return game.BlueWins
	case "red", "red wins", "blue resigns", "0-1":
		return game.RedWins
	case "tie", "draw", "1/2-1/2", "½-½":
		return game.Tie
	}
	return ""
}

func isScore(word string) bool {
	left, right, _ := strings.Cut(word, "-")
	_, leftOK := game.ParseCount(left)
	_, rightOK := game.ParseCount(right)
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
		return message.New("record.result.too-many")
	}
	return nil
}

// checkResult notes each claim that the moves do not bear out. It returns the
// outcome of a game that ended early.
func (d *draft) checkResult(p *game.Position) (awarded game.Outcome) {
	standing := message.New("record.result.not-over", "blue", p.Score(game.Blue), "red", p.Score(game.Red))
	if p.Over() {
		standing.Kind = "record.result.over"
	}
	for _, claim := range d.claims {
		if claim == resignation {
			claim = p.Turn().String() + " " + resignation
		}
		var stated any = claim
		if kind, ok := claimsInWords[claim]; ok {
			stated = message.New(kind)
		}
		switch named := outcomeNamed(claim); {
		case claim == score(p), claim == unfinished && !p.Over(), p.Over() && named == p.Outcome():
		case named != "" && !p.Over():
			// Whoever resigns or runs out of time may well be ahead.
			awarded = named
			d.note("record.result.early", "result", stated, "standing", standing)
		case named != "" || isScore(claim) || claim == unfinished:
			d.note("record.result.contradicted", "result", stated, "standing", standing)
		default:
			d.note("record.result.not-understood", "result", message.Quote(claim), "standing", standing)
		}
	}
	return awarded
}

// claimsInWords has the claims that a note cannot just repeat.
var claimsInWords = map[string]string{
	"blue": "record.claim.blue-wins", "blue resigns": "record.claim.blue-resigns",
	"red": "record.claim.red-wins", "red resigns": "record.claim.red-resigns",
	unfinished: "record.claim.unfinished",
}
