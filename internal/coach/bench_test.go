package coach_test

import (
	"errors"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/bot"
	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// reviewGames reviews a new 5x5 game of Hard against Expert on each round, with
// an empty table, until heard returns false. It reports the median and the worst
// of the figures that heard notes, where more is worse.
func reviewGames(b *testing.B, heard func(free int, v coach.Verdict, ms float64, figures map[string]float64) bool) {
	all, enough := map[string][]float64{}, errors.New("enough")
	for seed := uint64(1); b.Loop(); seed++ {
		rng, g := gametest.Rand(seed), gametest.Game(b, "5x5")
		players := [...]bot.Player{bot.New(bot.Hard, rng, nil), bot.New(bot.Expert, rng, nil)}
		for p := g.Position(); !p.Over(); p = g.Position() {
			if err := g.Play(players[p.Turn()].Move(b.Context(), p)); err != nil {
				b.Fatal(err)
			}
		}
		start, figures := time.Now(), map[string]float64{}
		think := coach.Alone(solve.New(solve.NewTable(solve.DefaultHashMB), runtime.GOMAXPROCS(0)))
		_, err := coach.Review(b.Context(), think, g, coach.ReviewTime, func(i int, v coach.Verdict) error {
			if !heard(game.Classic().Lines()-i, v, time.Since(start).Seconds()*1000, figures) {
				return enough
			}
			return nil
		})
		if err != nil && !errors.Is(err, enough) {
			b.Fatal(err)
		}
		for name, figure := range figures {
			all[name] = append(all[name], figure)
		}
	}
	for name, figures := range all {
		slices.Sort(figures)
		b.ReportMetric(figures[len(figures)/2], "median-"+name)
		b.ReportMetric(figures[len(figures)-1], "worst-"+name)
	}
}

// BenchmarkReviewTo38 times the part of a review that must be exact.
func BenchmarkReviewTo38(b *testing.B) {
	reviewGames(b, func(free int, v coach.Verdict, ms float64, figures map[string]float64) bool {
		if !v.Exact {
			b.Fatalf("no proof at %d free lines", free)
		}
		if free == 1 {
			figures["ms-to-first"] = ms
		}
		figures["ms-to-38"] = ms
		return free < 38
	})
}

// BenchmarkReviewWhole shows how long a review takes and how far back it proves.
func BenchmarkReviewWhole(b *testing.B) {
	reviewGames(b, func(_ int, v coach.Verdict, ms float64, figures map[string]float64) bool {
		if !v.Exact {
			figures["moves-estimated"]++
		}
		figures["ms"] = ms
		return true
	})
}
