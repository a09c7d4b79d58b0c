package main

import (
	"fmt"
	"math"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/arena"
)

func describeForfeit(m arena.Config, f *arena.Forfeit) string {
	return fmt.Sprintf("%s forfeits: it %v", m.Sides[f.Side].Name, f.Cause)
}

// showRound keeps one line up to date on a terminal. Elsewhere it writes a line
// for each tenth of the match.
func showRound(c *console, line *statusLine, m arena.Config, r arena.Round, t *arena.Tally) {
	if r.Forfeit != nil {
		line.erase()
		fmt.Fprintf(c.err, "game %d: %s\n", r.Number, describeForfeit(m, r.Forfeit))
	}
	games := 2 * m.Pairs
	text := fmt.Sprintf("%d of %d games: +%d =%d -%d, %.1f%%", t.Games(), games, t.Wins, t.Ties, t.Losses, 100*t.Score())
	if c.watched() {
		line.show(text)
	} else if t.Games()%max(1, games/10) == 0 {
		fmt.Fprintln(c.err, text)
	}
}

func matchText(m arena.Config, t *arena.Tally) string {
	var b strings.Builder
	low, high := t.Interval()
	fmt.Fprintf(&b, "%s against %s: %d games on %s, %s start, seed %d\n", m.Sides[0].Name, m.Sides[1].Name, t.Games(), m.Setup.Size, m.Setup.Start, m.Seed)
	fmt.Fprintf(&b, "Games    %d won, %d tied, %d lost\n", t.Wins, t.Ties, t.Losses)
	fmt.Fprintf(&b, "Score    %.1f%% (95%% interval %.1f%% to %.1f%%)\n", 100*t.Score(), 100*low, 100*high)
	fmt.Fprintf(&b, "Elo      %s (95%% interval %s to %s)\n", eloText(t.Score()), eloText(low), eloText(high))
	fmt.Fprintf(&b, "Margin   %+.1f boxes a game\n", t.Margin())
	for side, s := range m.Sides {
		fmt.Fprintf(&b, "%-8s %s: %d ms a line, slowest %d ms, forfeits %d\n",
			[...]string{"First", "Second"}[side], s.Name, s.MoveTime.Milliseconds(), t.Slowest[side].Milliseconds(), t.Forfeits[side])
	}
	return b.String()
}

func eloText(score float64) string { return strings.ToLower(fmt.Sprintf("%+.0f", arena.Elo(score))) }

// eloJSON is null where the difference is infinite, which JSON cannot say.
func eloJSON(score float64) any {
	if elo := arena.Elo(score); !math.IsInf(elo, 0) {
		return math.Round(10*elo) / 10
	}
	return nil
}

func matchJSON(m arena.Config, t *arena.Tally) map[string]any {
	var sides []map[string]any
	for side, s := range m.Sides {
		sides = append(sides, map[string]any{
			"name": s.Name, "movetimeMs": s.MoveTime.Milliseconds(),
			"slowestMs": t.Slowest[side].Milliseconds(), "forfeits": t.Forfeits[side],
		})
	}
	low, high := t.Interval()
	return map[string]any{
		"size": m.Setup.Size.String(), "start": m.Setup.Start.String(), "seed": m.Seed, "sides": sides,
		"games": t.Games(), "wins": t.Wins, "ties": t.Ties, "losses": t.Losses, "pairs": t.Pairs, "margin": t.Margin(),
		"score": t.Score(), "scoreInterval": []float64{low, high},
		"elo": eloJSON(t.Score()), "eloInterval": []any{eloJSON(low), eloJSON(high)},
	}
}
