package arena

import (
	"math"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// A Tally is a match so far, as the first side sees it. Arrays of two are in
// the order of Match.Sides.
type Tally struct {
	Wins, Ties, Losses int
	// Pairs counts the finished pairs by the half points won in them, from 0 to 4.
	Pairs    [5]int
	Forfeits [2]int
	Slowest  [2]time.Duration

	margins int         // summed over the games that were played out
	halfway map[int]int // the half points of each pair with one game played
}

func (t *Tally) add(o Outcome) {
	halves := 0
	switch o.Winner() {
	case o.Colours[0]:
		t.Wins++
		halves = 2
	case game.Nobody:
		t.Ties++
		halves = 1
	default:
		t.Losses++
	}
	if p := o.Game.Position(); o.Forfeit == nil {
		t.margins += p.Score(o.Colours[0]) - p.Score(o.Colours[1])
	} else {
		t.Forfeits[o.Forfeit.Side]++
	}
	for side, took := range o.Slowest {
		t.Slowest[side] = max(t.Slowest[side], took)
	}
	t.addToPair((o.Number-1)/2, halves)
}

func (t *Tally) addToPair(pair, halves int) {
	if earlier, ok := t.halfway[pair]; ok {
		t.Pairs[earlier+halves]++
		delete(t.halfway, pair)
		return
	}
	if t.halfway == nil {
		t.halfway = map[int]int{}
	}
	t.halfway[pair] = halves
}

// Games returns how many games have ended.
func (t *Tally) Games() int { return t.Wins + t.Ties + t.Losses }

// Points counts a win as one and a tie as a half.
func (t *Tally) Points() float64 { return float64(t.Wins) + float64(t.Ties)/2 }

// Score is the share of the points, from 0 to 1. It needs a game to have ended.
func (t *Tally) Score() float64 { return t.Points() / float64(t.Games()) }

// Margin is the mean lead in boxes over the games that were played out.
func (t *Tally) Margin() float64 {
	return float64(t.margins) / float64(max(1, t.Games()-t.Forfeits[0]-t.Forfeits[1]))
}

// Interval is a 95% confidence interval for Score.
//
// The two games of a pair share an opening, so pairs are the independent
// samples. Two pairs won twice and two lost twice are added to them, after
// Agresti and Coull, so that a match whose pairs all end alike does not claim
// to be certain.
func (t *Tally) Interval() (low, high float64) {
	pairs := t.Pairs
	pairs[0] += 2
	pairs[4] += 2
	var n, sum, squares float64
	for halves, count := range pairs {
		share, weight := float64(halves)/4, float64(count)
		n, sum, squares = n+weight, sum+weight*share, squares+weight*share*share
	}
	const z95 = 1.96
	mean := sum / n
	reach := z95 * math.Sqrt((squares/n-mean*mean)/n)
	// A game whose pair is unfinished counts in Score alone.
	return min(max(0, mean-reach), t.Score()), max(min(1, mean+reach), t.Score())
}

// Elo is the difference in rating that gives a score. It is infinite at 0 and 1.
func Elo(score float64) float64 { return 400 * math.Log10(score/(1-score)) }
