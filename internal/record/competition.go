package record

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
)

type competitionFile struct {
	R, B           string
	Winner         string `json:"winner"`
	RScore, BScore int
	Date, Event    string
	Game           []competitionMove `json:"game"`
}

type competitionMove struct {
	Piece      string `json:"piece"`
	Annotation string `json:"annotation,omitempty"`
}

// Competition writes the JSON of the Chinese university computer games
// championship. Red moves first there, so our blue is their red.
func (r *Record) Competition() (string, error) {
	g, p := r.Game, r.Game.Position()
	outcome := cmp.Or(p.Outcome(), r.Awarded)
	winner, named := map[game.Outcome]string{"": "U", game.BlueWins: "R", game.RedWins: "B"}[outcome]
	switch {
	case g.Players() > 2:
		return "", message.New("record.competition.players", "players", g.Players())
	case g.Size() != game.Classic():
		return "", message.New("record.competition.size", "size", g.Size())
	case g.Setup().Start != game.American:
		return "", message.New("record.competition.start", "start", g.Setup().Start)
	case *g.At(0) != game.Empty(g.Size()):
		return "", message.New("record.competition.setup")
	case outcome == game.Tie:
		return "", message.New("record.competition.tie")
	case !named:
		return "", message.New("record.write.bad-award", "text", message.Quote(string(outcome)))
	}
	file := competitionFile{
		R: r.Blue, B: r.Red, Winner: winner, RScore: p.Score(game.Blue), BScore: p.Score(game.Red),
		Date: r.Date, Event: r.Event, Game: []competitionMove{},
	}
	for i, m := range g.Moves() {
		x, y := g.Size().LineXY(m.Line)
		piece := fmt.Sprintf("%c(%c%d,%c)", "rb"[m.By], 'a'+rune(x/2), y/2+1, "hv"[y%2])
		file.Game = append(file.Game, competitionMove{piece, r.Comments[i+1]})
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(file); err != nil {
		return "", err
	}
	return withinLimit(text.String())
}
