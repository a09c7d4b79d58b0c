package coach

import (
	"cmp"
	"context"
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/chains"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// BestLine returns a best line. Of several it picks the one that a beginner would
// try first, so a double-cross or a sacrifice is only ever suggested where it
// gains something.
func BestLine(ctx context.Context, solver *solve.Solver, p *game.Position) (game.Line, error) {
	result, err := solver.Solve(ctx, p)
	if err != nil {
		return 0, err
	}
	return plainest(ctx, solver, p, result.Line, result.Lo)
}

// plainest looks for a line that reaches the same score as best and is less odd.
func plainest(ctx context.Context, solver *solve.Solver, p *game.Position, best game.Line, score int) (game.Line, error) {
	s := chains.Of(p)
	odd := map[game.Line]int{}
	lines := p.FreeLines()
	for _, l := range lines {
		odd[l] = oddness(p, s, l)
	}
	slices.SortStableFunc(lines, func(a, b game.Line) int { return cmp.Compare(odd[a], odd[b]) })
	for _, l := range lines {
		if odd[l] >= odd[best] {
			break
		}
		if ok, err := solver.LineReaches(ctx, p, l, score); ok || err != nil {
			return l, err
		}
	}
	return best, nil
}

// oddness ranks a line by how unlikely a beginner is to draw it.
func oddness(p *game.Position, s chains.Structure, l game.Line) int {
	const capture, doubleCross, safe, gift = 0, 1, 2, 3
	k, opens := s.ComponentOf(l)
	switch {
	case p.Captures(l):
		return capture
	case isDoubleCross(p, l):
		return doubleCross
	case !opens:
		return safe
	case cutsAtTheEnd(k, l):
		return gift + 2*k.Len() + 1
	}
	return gift + 2*k.Len()
}

// isDoubleCross reports whether a line is a double-cross: it leaves the last two
// boxes of a chain or the last four of a loop, and no others.
func isDoubleCross(p *game.Position, l game.Line) bool {
	if p.Captures(l) || p.Touches(l, 2) == 0 {
		return false
	}
	k, _ := chains.Of(p).ComponentOf(l)
	line, ok := k.DoubleCross()
	return ok && line == l && chains.Gives(p, l) == k.Len()
}

// cutsAtTheEnd reports whether a line opens a chain of two in a way that lets
// the opponent double-cross.
func cutsAtTheEnd(k chains.Component, l game.Line) bool {
	return k.Len() == 2 && !k.Open() && l != k.Lines[1]
}

func cutsInTheMiddle(k chains.Component, l game.Line) bool {
	return k.Len() == 2 && !k.Open() && l == k.Lines[1]
}
