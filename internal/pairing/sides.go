package pairing

import "cmp"

type colour int

const (
	blue colour = 1
	red  colour = -1

	maxBalance = 2
)

// seat gives two players their sides by the colours that they have had. It goes
// by the first of these that decides: keep both balances within 2; give neither
// a colour three times running; swap the colours of their last game together;
// give Blue to the lower balance; swap the colours of the last time that theirs
// differed; give Blue to a.
func (f *field) seat(a, b int) Pair {
	pair := Pair{f.players[a].ID, f.players[b].ID}
	x, y := &f.records[a], &f.records[b]
	kept, swapped := strainOf(x, y), strainOf(y, x)
	if cmp.Or(kept.compare(swapped), int(f.meetings[a][b].colour), x.balance-y.balance, lastDifference(x, y)) > 0 {
		return pair.reversed()
	}
	return pair
}

// lastDifference is x's colour the last time that y's was the other, or 0.
func lastDifference(x, y *record) int {
	for i, j := len(x.colours)-1, len(y.colours)-1; i >= 0 && j >= 0; i, j = i-1, j-1 {
		if x.colours[i] != y.colours[j] {
			return int(x.colours[i])
		}
	}
	return 0
}

// A strain counts the players of a game for whom it breaks each rule of colour.
type strain struct{ balance, run int }

func strainOf(asBlue, asRed *record) strain {
	return strain{
		count(asBlue.balance >= maxBalance) + count(asRed.balance <= -maxBalance),
		count(asBlue.twiceRunning(blue)) + count(asRed.twiceRunning(red)),
	}
}

func (s strain) compare(t strain) int { return cmp.Or(s.balance-t.balance, s.run-t.run) }

// strain is that of a game between a and b, seated the better way.
func (f *field) strain(a, b int) strain {
	kept, swapped := strainOf(&f.records[a], &f.records[b]), strainOf(&f.records[b], &f.records[a])
	if kept.compare(swapped) > 0 {
		return swapped
	}
	return kept
}

func (r *record) twiceRunning(c colour) bool {
	n := len(r.colours)
	return n >= 2 && r.colours[n-1] == c && r.colours[n-2] == c
}

// due is the colour that would level the player's balance or else alternate,
// and 0 before a first game.
func (r *record) due() colour {
	switch {
	case r.balance > 0:
		return red
	case r.balance < 0:
		return blue
	case len(r.colours) > 0:
		return -r.colours[len(r.colours)-1]
	}
	return 0
}

func (f *field) dueSameColour(a, b int) bool { return f.records[a].due()*f.records[b].due() > 0 }

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
