package arena

import "slices"

// A Table is a tournament so far.
type Table struct {
	Sides   int
	Matches []Match // those in which a game has ended
}

// A Match is the tally between two sides, which are places in Tournament.Sides.
type Match struct {
	Sides [2]int
	*Tally
}

// A Standing is one side's results over all its matches.
type Standing struct {
	Games   int
	Points  float64
	Against map[int]float64 // its points against each side that it has met
	Conduct
}

// Standing returns a side's results.
func (t Table) Standing(side int) Standing {
	s := Standing{Against: map[int]float64{}}
	for _, m := range t.Matches {
		seat := slices.Index(m.Sides[:], side)
		if seat < 0 {
			continue
		}
		points, c := [2]float64{m.Points(), float64(m.Games()) - m.Points()}[seat], m.Conduct(seat)
		if s.Games == 0 || c.LeastLeft < s.LeastLeft {
			s.LeastLeft = c.LeastLeft
		}
		s.Slowest, s.Forfeits = max(s.Slowest, c.Slowest), s.Forfeits+c.Forfeits
		s.Games, s.Points, s.Against[m.Sides[1-seat]] = s.Games+m.Games(), s.Points+points, points
	}
	return s
}
