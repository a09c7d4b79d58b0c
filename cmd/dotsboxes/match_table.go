package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/dotsboxes/dotsboxes/internal/arena"
)

// An entrant is one row of a tournament's table.
type entrant struct {
	index int // among the sides as they were given
	arena.Standing
	arena.Rating
}

func entrants(table arena.Table) (all []entrant) {
	for i, rating := range table.Ratings() {
		all = append(all, entrant{i, table.Standing(i), rating})
	}
	return all
}

func totalGames(table arena.Table) (games int) {
	for _, m := range table.Matches {
		games += m.Games()
	}
	return games
}

// tableText writes the cross-table, best first. It leaves out a side that has not played yet.
func tableText(t arena.Tournament, table arena.Table) string {
	rows := slices.DeleteFunc(entrants(table), func(e entrant) bool { return e.Games == 0 })
	// Rounded, so that equal ratings keep the order in which the sides were given.
	slices.SortStableFunc(rows, func(a, b entrant) int { return cmp.Compare(int64(1000*b.Elo), int64(1000*a.Elo)) })

	var b strings.Builder
	fmt.Fprintf(&b, "%d sides: %d games on %s, %s start, seed %d\n\n", len(t.Sides), totalGames(table), t.Setup.Size, t.Setup.Start, t.Seed)
	w := tabwriter.NewWriter(&b, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprint(w, "#\tElo\t95% interval\tScore\tGames\t")
	for place := range rows {
		fmt.Fprint(w, place+1, "\t")
	}
	fmt.Fprintln(w, "  Side")
	var base []string
	for place, e := range rows {
		if e.InBase {
			base = append(base, strconv.Itoa(place+1))
		}
		fmt.Fprintf(w, "%d\t%+d\t%s to %s\t", place+1, int(math.Round(e.Elo)), eloText(e.Low), eloText(e.High))
		fmt.Fprintf(w, "%.1f%%\t%d\t", 100*e.Points/float64(e.Games), e.Games)
		for _, other := range rows {
			cell := "-"
			if points, met := e.Against[other.index]; met {
				cell = strconv.FormatFloat(points, 'f', -1, 64)
			}
			fmt.Fprint(w, cell, "\t")
		}
		fmt.Fprintln(w, " ", t.Sides[e.index].Name)
	}
	_ = w.Flush() // a Builder does not fail
	zero := "the mean of sides " + strings.Join(base, ", ")
	switch len(base) {
	case 1:
		zero = "side " + base[0]
	case len(rows):
		zero = "the mean"
	}
	fmt.Fprintf(&b, "\nA numbered column has the points won against that side. Elo 0 is %s.\n", zero)
	for _, e := range rows {
		fmt.Fprintln(&b, conductText(t.Sides[e.index], e.Conduct))
	}
	return b.String()
}

func tableJSON(t arena.Tournament, table arena.Table) map[string]any {
	var sides, matches []map[string]any
	for _, e := range entrants(table) {
		side := conductJSON(t.Sides[e.index], e.Conduct)
		side["games"], side["points"], side["score"], side["elo"] = e.Games, e.Points, nil, nil
		if e.Games > 0 {
			side["score"], side["elo"] = e.Points/float64(e.Games), eloJSON(e.Elo)
		}
		side["eloInterval"], side["inBase"] = []any{eloJSON(e.Low), eloJSON(e.High)}, e.InBase
		sides = append(sides, side)
	}
	for _, m := range table.Matches {
		match := tallyJSON(m.Tally)
		match["first"], match["second"] = m.Sides[0], m.Sides[1]
		matches = append(matches, match)
	}
	return map[string]any{
		"size": t.Setup.Size.String(), "start": t.Setup.Start.String(), "seed": t.Seed,
		"games": totalGames(table), "sides": sides, "matches": matches,
	}
}
