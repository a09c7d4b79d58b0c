package record

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
)

// Results other than a score or an outcome.
const (
	unfinished  = "*"
	resignation = "resigns" // by the player to move
)

// score is each player's boxes in the order of their turns, as in "13-12" or "10-8-7".
func score(p *game.Position) string {
	var boxes []string
	for _, c := range game.Colours(p.Players()) {
		boxes = append(boxes, strconv.Itoa(p.Score(c)))
	}
	return strings.Join(boxes, "-")
}

// outcomeNamed reads a result that names who won, in words or as chess does.
// Only between two does one player's resignation name the winner.
func outcomeNamed(result string, players int) game.Outcome {
	if players > 2 && result != "tie" && result != "draw" {
		for _, c := range game.Colours(players) {
			if strings.TrimSuffix(result, " wins") == c.String() {
				return game.WinFor(c)
			}
		}
		return ""
	}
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

// claim records what a folded result such as "blue wins 13-12" says. Input may
// state its result in several ways, and each is checked.
func (d *draft) claim(result string) error {
	const most = 8
	parts := []string{result}
	if i := strings.LastIndex(result, " "); i >= 0 && d.isScore(result[i+1:]) {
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
	standing := standingIn(p)
	for _, claim := range d.claims {
		if claim == resignation {
			claim = p.Turn().String() + " " + resignation
		}
		var stated any = claim
		if kind, ok := claimsInWords[claim]; ok && (claim == unfinished || d.isColour(upTo(claim, " "))) {
			stated = message.New(kind)
		}
		switch named := outcomeNamed(claim, p.Players()); {
		case claim == score(p), claim == unfinished && !p.Over(), p.Over() && named == p.Outcome():
		case named != "" && !p.Over():
			// Whoever resigns or runs out of time may well be ahead.
			awarded = named
			d.note("record.result.early", "result", stated, "standing", standing)
		case named != "" || d.isScore(claim) || claim == unfinished:
			d.note("record.result.contradicted", "result", stated, "standing", standing)
		default:
			d.note("record.result.not-understood", "result", message.Quote(claim), "standing", standing)
		}
	}
	return awarded
}

// standingIn tells the score, and whether the game is over.
func standingIn(p *game.Position) *message.Message {
	blue, red, green, orange := p.Score(game.Blue), p.Score(game.Red), p.Score(game.Green), p.Score(game.Orange)
	var over, notOver *message.Message
	switch p.Players() {
	case 2:
		over = message.New("record.result.over", "blue", blue, "red", red)
		notOver = message.New("record.result.not-over", "blue", blue, "red", red)
	case 3:
		over = message.New("record.result.over.three", "blue", blue, "red", red, "green", green)
		notOver = message.New("record.result.not-over.three", "blue", blue, "red", red, "green", green)
	default:
		over = message.New("record.result.over.four", "blue", blue, "red", red, "green", green, "orange", orange)
		notOver = message.New("record.result.not-over.four", "blue", blue, "red", red, "green", green, "orange", orange)
	}
	if p.Over() {
		return over
	}
	return notOver
}

// claimsInWords has the claims that a note cannot just repeat.
var claimsInWords = map[string]string{
	"blue": "record.claim.blue-wins", "blue resigns": "record.claim.blue-resigns",
	"red": "record.claim.red-wins", "red resigns": "record.claim.red-resigns",
	"green": "record.claim.green-wins", "orange": "record.claim.orange-wins",
	unfinished: "record.claim.unfinished",
}
