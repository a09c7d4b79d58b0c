package api

import (
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// A View is a game with all that the rules derive from it, so that the page
// can draw it, at any move, without knowing them.
type View struct {
	Game game.Spec `json:"game"`
	Cols int       `json:"cols"`
	Rows int       `json:"rows"`
	// Preset lists the lines drawn before the first move, the start's too.
	Preset []string `json:"preset"`
	// PresetBoxes gives the owner of each box finished before the first move:
	// "blue", "red" or "nobody".
	PresetBoxes map[string]string `json:"presetBoxes"`
	Moves       []MoveView        `json:"moves"`
	// Turn is "blue", "red" or "over".
	Turn  string `json:"turn"`
	Score Score  `json:"score"`
	// Winner is "blue", "red" or "tie" once the game is over.
	Winner string `json:"winner,omitempty"`
}

// A MoveView is one line played, who drew it and the boxes that it won.
type MoveView struct {
	Line  string   `json:"line"`
	By    string   `json:"by"`
	Boxes []string `json:"boxes"`
}

// A Score is how many boxes each player owns.
type Score struct {
	Blue int `json:"blue"`
	Red  int `json:"red"`
}

// ViewOf describes a game.
func ViewOf(g *game.Game) View {
	size, first, now := g.Size(), g.At(0), g.Position()
	v := View{
		Game: g.Spec(), Cols: size.Cols, Rows: size.Rows,
		Preset: []string{}, PresetBoxes: map[string]string{}, Moves: []MoveView{},
		Turn:  now.Turn().String(),
		Score: Score{now.Score(game.Blue), now.Score(game.Red)},
	}
	for l := range game.Line(size.Lines()) {
		if first.Drawn(l) {
			v.Preset = append(v.Preset, size.LineName(l))
		}
	}
	for b := range game.Box(size.Boxes()) {
		if first.FreeSides(b) == 0 {
			v.PresetBoxes[size.BoxName(b)] = first.Owner(b).String()
		}
	}
	for _, m := range g.Moves() {
		v.Moves = append(v.Moves, MoveView{size.LineName(m.Line), m.By.String(), size.BoxNames(m.Won)})
	}
	if now.Over() {
		v.Turn, v.Winner = "over", "tie"
		if leader := now.Leader(); leader != game.Nobody {
			v.Winner = leader.String()
		}
	}
	return v
}

// load replays the game of a request.
func load(spec game.Spec) (*game.Game, error) {
	g, err := spec.Game()
	if err != nil {
		return nil, refuse(err)
	}
	return g, nil
}

// loadUnfinished is load for a call that needs a line to be free.
func loadUnfinished(spec game.Spec) (*game.Game, error) {
	g, err := load(spec)
	if err == nil && g.Position().Over() {
		return nil, refuse(solve.ErrOver)
	}
	return g, err
}
