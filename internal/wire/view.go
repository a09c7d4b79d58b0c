package wire

import "github.com/dotsboxes/dotsboxes/internal/game"

// A Colour is one of two players.
type Colour string

// AnyColour is one of up to four players: green is the third, and orange the fourth.
type AnyColour string

// An Owner is a colour, or nobody.
type Owner string

// AnyOwner is one of up to four players, or nobody.
type AnyOwner string

// A Turn is the colour to move, until the game is over.
type Turn string

// A Start is the border lines that are drawn before the first move.
type Start string

// A View is a game with all that the rules derive from it, so that the page
// can draw it, at any move, without knowing them.
type View struct {
	Game game.Spec `json:"game"` // in its standard spelling
	Cols int       `json:"cols"`
	Rows int       `json:"rows"`
	// Preset lists the lines drawn before the first move, the start's too.
	Preset []string `json:"preset"`
	// PresetBoxes gives the owner of each box that those lines finish.
	PresetBoxes map[string]AnyOwner `json:"presetBoxes"`
	Moves       []Move              `json:"moves"`
	Turn        Turn                `json:"turn"`
	Score       Score               `json:"score"`
	Winner      game.Outcome        `json:"winner,omitempty"`
}

// A Move is one line played, who drew it and the boxes that it won.
type Move struct {
	Line  string    `json:"line"`
	By    AnyColour `json:"by"`
	Boxes []string  `json:"boxes"`
}

// A Score is how many boxes each player owns.
type Score struct {
	Blue   int  `json:"blue"`
	Red    int  `json:"red"`
	Green  *int `json:"green,omitempty"`  // where three or four play
	Orange *int `json:"orange,omitempty"` // where four play
}

// MoveOf names a move on a board.
func MoveOf(size game.Size, m game.Move) Move {
	return Move{size.LineName(m.Line), AnyColour(m.By.String()), size.BoxNames(m.Won)}
}

// ScoreOf returns how many boxes each player owns.
func ScoreOf(p *game.Position) Score {
	s := Score{Blue: p.Score(game.Blue), Red: p.Score(game.Red)}
	if p.Players() > 2 {
		s.Green = new(p.Score(game.Green))
	}
	if p.Players() > 3 {
		s.Orange = new(p.Score(game.Orange))
	}
	return s
}

// TurnOf returns who is to move, or that the game is over.
func TurnOf(p *game.Position) Turn {
	if p.Over() {
		return "over"
	}
	return Turn(p.Turn().String())
}

// ViewOf describes a game.
func ViewOf(g *game.Game) View { return ViewAfter(g, 0) }

// ViewAfter is ViewOf for one who knows the first moves, which both lists leave out.
func ViewAfter(g *game.Game, known int) View {
	size, first, now, moves := g.Size(), g.At(0), g.Position(), g.Moves()[known:]
	v := View{
		Game: g.Spec(), Cols: size.Cols, Rows: size.Rows,
		Preset: size.LineNames(first.DrawnLines()), PresetBoxes: map[string]AnyOwner{}, Moves: make([]Move, 0, len(moves)),
		Turn: TurnOf(now), Score: ScoreOf(now), Winner: now.Outcome(),
	}
	for b := range game.Box(size.Boxes()) {
		if first.FreeSides(b) == 0 {
			v.PresetBoxes[size.BoxName(b)] = AnyOwner(first.Owner(b).String())
		}
	}
	v.Game.Moves = v.Game.Moves[known:]
	for _, m := range moves {
		v.Moves = append(v.Moves, MoveOf(size, m))
	}
	return v
}
