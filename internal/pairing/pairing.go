// Package pairing decides who plays whom in the next round of a tournament.
//
// It keeps no state: a round follows from the players who are here and the
// games played so far, so anyone may join or leave between rounds. Players are
// given best first, and games in order, with those of players who have left.
// Pairs come best first, with the computer's game last.
package pairing

// Computer is the ID of the opponent that an odd player gets.
const Computer = 0

// A Pair is a game: Blue is a player's ID (above 0), Red another's or Computer,
// which never has Blue.
type Pair struct{ Blue, Red int }

// A Player is someone to be paired. No two may share an ID.
type Player struct {
	ID     int
	Points float64
}

// AllMet reports whether each two of the players have played each other.
func AllMet(players []Player, played []Pair) bool {
	return len(players) < 2 || newField(players, played).fewestMeetings() > 0
}

func (p Pair) reversed() Pair { return Pair{p.Red, p.Blue} }
