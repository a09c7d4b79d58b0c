package game

// An Outcome is who has won a game. It is empty while the game goes on.
type Outcome string

// The outcomes.
const (
	BlueWins   Outcome = "blue"
	RedWins    Outcome = "red"
	GreenWins  Outcome = "green"
	OrangeWins Outcome = "orange"
	Tie        Outcome = "tie" // first place is shared
)

// WinFor returns the outcome in which a colour wins. If Nobody does, it is a tie.
func WinFor(c Colour) Outcome { return [...]Outcome{BlueWins, RedWins, GreenWins, OrangeWins, Tie}[c] }

// Outcome returns who has won, if the game is over.
func (p *Position) Outcome() Outcome {
	if !p.Over() {
		return ""
	}
	return WinFor(p.Leader())
}
