package record

import (
	"slices"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// A vocabulary is the headers, colours and scores that have a meaning in a
// record. Games for two were stored with headers such as Players and Green
// before those had one, and must go on reading as they did.
type vocabulary bool

const (
	forTwo  vocabulary = false // formats 1 and 2
	forMore vocabulary = true  // format 3
)

func vocabularyOf(g *game.Game) vocabulary { return g.Players() > 2 }

// allHeaders are in the order in which they are written.
var allHeaders = []string{
	formatHeader, sizeHeader, playersHeader, startHeader, drawnHeader,
	blueBoxesHeader, redBoxesHeader, greenBoxesHeader, orangeBoxesHeader, turnHeader,
	blueHeader, redHeader, greenHeader, orangeHeader, eventHeader, dateHeader, resultHeader,
}

var format3Headers = []string{playersHeader, greenBoxesHeader, orangeBoxesHeader, greenHeader, orangeHeader}

// knownHeader returns the proper spelling of a header's name, or "".
func (v vocabulary) knownHeader(name string) string {
	for _, known := range allHeaders {
		if strings.EqualFold(name, known) && (v == forMore || !slices.Contains(format3Headers, known)) {
			return known
		}
	}
	return ""
}

func (v vocabulary) isColour(word string) bool {
	return word == "blue" || word == "red" || v == forMore && (word == "green" || word == "orange")
}

// isScore finds "13-12", and where more may play "10-8-7", but not a date.
func (v vocabulary) isScore(word string) bool {
	parts, most := 0, 0
	for part := range strings.SplitSeq(word, "-") {
		n, ok := game.ParseCount(part)
		if parts, most = parts+1, max(most, n); !ok || parts > game.MaxPlayers {
			return false
		}
	}
	return parts == 2 || v == forMore && parts > 2 && most <= game.MaxBoxes
}

// vocabularyFor chooses by the values of Format and Players. We always write a
// format, so a record without one was typed, and 3 or 4 players means what it says.
func vocabularyFor(format, players string) vocabulary {
	if format != "" {
		n, _ := game.ParseCount(fold(format))
		return n >= 3
	}
	n, _ := game.ParseCount(fold(players))
	return n > 2 && n <= game.MaxPlayers
}
