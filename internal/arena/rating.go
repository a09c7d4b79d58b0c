package arena

import (
	"math"
	"slices"
)

// A Rating is a side's Elo, with a 95% interval. Elo is finite. An end of the
// interval is infinite if the games set no bound there.
type Rating struct {
	Elo, Low, High float64
	// InBase marks the sides whose mean is 0. That is all of them, unless some have won
	// or lost every game against the rest: the mean of all would then have no bound.
	InBase bool
}

// Ratings fits the Bradley-Terry model by maximum likelihood, with a tie as half a
// win. Each side is also given one tied game, spread over its opponents, which
// keeps a score of 100% finite.
//
// The interval is a normal one. Games with the same opening are not independent,
// so its variance is the larger of the model's and that seen between openings. It
// is widened by as much as the added ties have moved the rating.
func (t Table) Ratings() []Rating {
	const eloPerLogit = 400 / math.Ln10
	strengths, covariance := t.fit()
	pulls, scoredOn := t.pulls(strengths, covariance), t.scoredOn()
	base := largestGroup(scoredOn)
	ratings := make([]Rating, t.Sides)
	for side := range ratings {
		contrast := make([]float64, t.Sides) // the side, less the mean of the base
		for _, member := range base {
			contrast[member] = -1 / float64(len(base))
		}
		contrast[side]++
		var seen, held float64
		for _, pull := range pulls {
			by := dot(contrast, pull)
			seen += by * by * float64(len(pulls)) / float64(max(1, len(pulls)-1))
			held += eloPerLogit * by // what the games pull in all, the added ties hold back
		}
		variance := max(seen, dot(contrast, multiply(covariance, contrast)))
		elo, reach := eloPerLogit*dot(contrast, strengths), eloPerLogit*z95*math.Sqrt(variance)
		ratings[side] = Rating{elo, elo + min(0, held) - reach, elo + max(0, held) + reach, slices.Contains(base, side)}
		if !scoredOn[side][base[0]] {
			ratings[side].Low = math.Inf(-1)
		}
		if !scoredOn[base[0]][side] {
			ratings[side].High = math.Inf(1)
		}
	}
	return ratings
}

// expected returns the first side's expected score.
func expected(strengths []float64, first, second int) float64 {
	return 1 / (1 + math.Exp(strengths[second]-strengths[first]))
}

// fit returns the strengths, in logits above the first side, by Newton's method.
func (t Table) fit() (strengths []float64, covariance [][]float64) {
	// Short steps always raise the likelihood, where a full one may overshoot.
	const longestStep, tolerance, mostSteps = 0.5, 1e-9, 10_000
	results, added := make([][]result, t.Sides), 1/float64(t.Sides-1)
	for i := range results {
		results[i] = slices.Repeat([]result{{added, added / 2}}, t.Sides)
	}
	for _, m := range t.Matches {
		results[m.Sides[0]][m.Sides[1]] = result{added + float64(m.Games()), added/2 + m.Points()}
	}
	strengths = make([]float64, t.Sides)
	for range mostSteps {
		gradient, information := make([]float64, t.Sides), square(t.Sides)
		for i := range t.Sides {
			for j := i + 1; j < t.Sides; j++ {
				r, p := results[i][j], expected(strengths, i, j)
				surplus, weight := r.points-r.games*p, r.games*p*(1-p)
				gradient[i], gradient[j] = gradient[i]+surplus, gradient[j]-surplus
				information[i][i], information[j][j] = information[i][i]+weight, information[j][j]+weight
				information[i][j], information[j][i] = -weight, -weight
			}
		}
		covariance = invertRest(information)
		step := multiply(covariance, gradient)
		length := max(slices.Max(step), -slices.Min(step))
		if length < tolerance {
			break
		}
		for i := range strengths {
			strengths[i] += step[i] * min(1, longestStep/length)
		}
	}
	return strengths, covariance
}

// pulls returns how far each opening's games move the strengths. Their spread is the
// sandwich estimate of variance, with the openings as clusters.
func (t Table) pulls(strengths []float64, covariance [][]float64) (pulls [][]float64) {
	var openings int
	for _, m := range t.Matches {
		openings = max(openings, len(m.byOpening))
	}
	for n := range openings {
		gradient := make([]float64, t.Sides)
		for _, m := range t.Matches {
			if i, j := m.Sides[0], m.Sides[1]; n < len(m.byOpening) {
				surplus := m.byOpening[n].points - m.byOpening[n].games*expected(strengths, i, j)
				gradient[i], gradient[j] = gradient[i]+surplus, gradient[j]-surplus
			}
		}
		pulls = append(pulls, multiply(covariance, gradient))
	}
	return pulls
}

// scoredOn says whether one side has taken points from another, or from one that
// has, and so on. If not, nothing in the games says how far below it may be.
func (t Table) scoredOn() [][]bool {
	chain := make([][]bool, t.Sides)
	for side := range chain {
		chain[side] = make([]bool, t.Sides)
		chain[side][side] = true
		for other, points := range t.Standing(side).Against {
			chain[side][other] = points > 0
		}
	}
	for via := range chain {
		for from := range chain {
			for to := range chain {
				chain[from][to] = chain[from][to] || chain[from][via] && chain[via][to]
			}
		}
	}
	return chain
}

// largestGroup returns the most sides that have all scored on one another.
func largestGroup(scoredOn [][]bool) (largest []int) {
	for side := range scoredOn {
		var group []int
		for other := range scoredOn {
			if scoredOn[side][other] && scoredOn[other][side] {
				group = append(group, other)
			}
		}
		if len(group) > len(largest) {
			largest = group
		}
	}
	return largest
}
