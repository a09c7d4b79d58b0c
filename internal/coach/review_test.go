package coach_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// ample is more time than any search here needs, on any machine.
const ample = time.Hour

func TestReviewAgreesWithBruteForce(t *testing.T) {
	rng, think, decided := gametest.Rand(2), coach.Alone(newSolver()), 0
	for n := range 24 {
		// Every third game is unfinished.
		g := gametest.Random(rng, []game.Size{{Cols: 2, Rows: 2}, {Cols: 4, Rows: 1}}[n%2], n%3/2*4, 0.3)
		next := len(g.Moves()) - 1
		verdicts, err := coach.Review(t.Context(), think, g, ample, func(i int, _ coach.Verdict) error {
			if next--; i != next+1 {
				t.Errorf("move %d was reported out of turn", i+1)
			}
			return nil
		})
		if err != nil || next != -1 {
			t.Fatal(err, next)
		}
		decider := -1
		for i, v := range verdicts {
			scores := gametest.Scores(g.At(i))
			before, after := gametest.Best(scores), scores[g.Moves()[i].Line]
			if !v.Exact || v.Before != before || v.After != after || (v.Mistake != nil) != (after < before) {
				t.Fatalf("%v, move %d: got %+v, want %d and %d", g.Spec(), i+1, v, before, after)
			}
			if before > 0 && after <= 0 || before == 0 && after < 0 {
				decider = i
			}
		}
		if d := coach.Decide(g, verdicts); !d.Exact || d.Index != decider || !reflect.DeepEqual(d.Says, decision(g, decider)) {
			t.Fatalf("%v: got %+v, want index %d", g.Spec(), d, decider)
		}
		decided += min(1, decider+1)
	}
	if decided == 0 {
		t.Error("no game had a deciding move")
	}
}

// decision is what brute force says of the deciding move, or of a game without one.
func decision(g *game.Game, i int) message.Text {
	p := g.At(max(i, 0))
	scores, boxes := gametest.Scores(p), p.Size().Boxes()
	before, player := gametest.Best(scores), p.Turn()
	if i < 0 && before == 0 {
		return message.Text{message.New("coach.decider.tie.from-start", "number", 1)}
	}
	if before < 0 {
		player = player.Other()
	}
	name := message.New("colour." + player.String())
	if i < 0 {
		return message.Text{message.New("coach.decider.win.from-start", "player", name, "number", 1)}
	}
	line, results := g.Moves()[i].Line, map[int]string{1: "win", 0: "tie", -1: "lose"}
	after := scores[line]
	return message.Text{
		message.New("coach.decider.move", "number", i+1, "line", p.Size().LineName(line)),
		message.New(fmt.Sprint("coach.decider.", results[min(before, 1)], "-to-", results[max(after, -1)]), "player", name,
			"own", (boxes+before)/2, "other", (boxes-before)/2, "ownAfter", (boxes+after)/2, "otherAfter", (boxes-after)/2),
	}
}

func TestReviewEstimatesWhatItCannotProve(t *testing.T) {
	rng, size := gametest.Rand(3), game.Size{Cols: 7, Rows: 7}
	g := gametest.Random(rng, size, size.Lines()-6, 0)
	verdicts, err := coach.Review(t.Context(), coach.Alone(newSolver()), g, 50*time.Millisecond, func(int, coach.Verdict) error { return nil })
	if err != nil {
		t.Fatal(err)
	}
	for i, v := range verdicts {
		if v.Exact || v.Mistake != nil || v.Guess == nil || g.At(i).Drawn(v.Guess.Line) {
			t.Errorf("move %d: got %+v, want a guess alone", i+1, v)
		}
	}
	if d := coach.Decide(g, verdicts); d.Exact || d.Index != -1 || d.Says[0].Kind != "coach.decider.no-proof" {
		t.Errorf("got %+v, want no decider", d)
	}
}

func TestADeciderBeforeTheProofsIsOnlyLikely(t *testing.T) {
	g := gametest.Game(t, "3x3 b1 d1 f1 b7 d7 f7")
	guess := func(best, played float64) (v coach.Verdict) {
		v.Guess = &coach.Guess{}
		v.Guess.Best.Chance, v.Guess.Played.Chance = best, played
		return v
	}
	// Red wins. Blue still looked ahead at move 3, and Red's own slip decides nothing.
	verdicts := []coach.Verdict{guess(0.9, 0.5), guess(0.5, 0.4), guess(0.6, 0.3), guess(0.9, 0.6), guess(0.3, 0.1), {Exact: true, Before: 3, After: 1}}
	want := message.Text{
		message.New("coach.decider.likely", "number", 3, "line", "f1"),
		message.New("coach.decider.win.from-move", "player", message.New("colour.red"), "number", 6),
	}
	if d := coach.Decide(g, verdicts); d.Exact || d.Index != 2 || !reflect.DeepEqual(d.Says, want) {
		t.Errorf("got %+v", d)
	}
}

func TestAnalysisProvesEveryLineOnce(t *testing.T) {
	think := coach.Alone(newSolver())
	eachPosition(t, 7, func(w witness) {
		proved := map[game.Line]int{}
		err := coach.Analyse(t.Context(), think, w.p, ample, func(values coach.Values) error {
			for _, l := range slices.AppendSeq(slices.Collect(maps.Keys(values.Exact)), maps.Keys(values.Estimates)) {
				_, again := proved[l]
				w.about(l, nil).holds(!again, "a proved value is final")
			}
			maps.Copy(proved, values.Exact)
			return nil
		})
		if err != nil || !maps.Equal(proved, w.scores) {
			t.Fatalf("%v: got %v, %v, want %v", w.g.Spec(), proved, err, w.scores)
		}
	})
}

func TestAnalysisEstimatesEveryLineAndStopsWhenAsked(t *testing.T) {
	p := gametest.Game(t, "8x8 b1").Position()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	reports := 0
	err := coach.Analyse(ctx, coach.Alone(newSolver()), p, ample, func(values coach.Values) error {
		if !slices.Equal(slices.Sorted(maps.Keys(values.Estimates)), p.FreeLines()) {
			t.Errorf("got %d values for %d lines", len(values.Estimates), p.LinesLeft())
		}
		if len(values.Exact) > 0 {
			t.Error("an estimate is marked exact")
		}
		reports++
		cancel()
		return nil
	})
	if !errors.Is(err, context.Canceled) || reports != 1 {
		t.Errorf("got %v after %d reports", err, reports)
	}
}

func TestAHintIsBestAndAsPlainAsCanBe(t *testing.T) {
	solver := newSolver()
	think := coach.Alone(solver)
	eachPosition(t, 28, func(w witness) {
		h, err := coach.Advise(t.Context(), think, w.p, ample)
		if err != nil {
			t.Fatal(err)
		}
		w = w.about(h.Line, h.Reason.Says)
		w.holds(h.Exact && h.Score == w.best && w.scores[h.Line] == w.best, "the hint is best")
		w.checkReason(solver, h.Reason)
		for l, score := range w.scores {
			w.holds(score < w.best || w.p.Captures(h.Line) || !w.p.Captures(l), "it takes a box if that is as good")
			w.holds(score < w.best || w.p.Offered() > 0 || w.p.Safe(h.Line) || !w.p.Safe(l), "it is safe if that is as good")
		}
	})
}

func TestAHintWhereALongChainGoesFirst(t *testing.T) {
	for text, want := range map[string]*message.Message{
		gametest.LongFirst: message.New("coach.sacrifice", "count", 3), gametest.LongFirstLost: message.New("coach.unbeaten"),
	} {
		p := gametest.Game(t, text).Position()
		scores := gametest.ReferenceScores(p)
		h, err := coach.Advise(t.Context(), coach.Alone(newSolver()), p, time.Hour)
		if best := gametest.Best(scores); err != nil || !h.Exact || h.Score != best || scores[h.Line] != best || !reflect.DeepEqual(h.Reason.Says[0], want) {
			t.Errorf("%s: %+v, %v; the scores are %v", text, h, err, scores)
		}
	}
}

func TestAnUnprovedHintOnlyLooksBest(t *testing.T) {
	p := gametest.Game(t, "8x8 b1 a2 c2").Position()
	h, err := coach.Advise(t.Context(), coach.Alone(newSolver()), p, 40*time.Millisecond)
	want := message.Text{message.New("coach.looks-best"), message.New("coach.line.wins", "count", 1)}
	if err != nil || h.Exact || h.Reason.Kind != wire.ReasonLooksBest || !reflect.DeepEqual(h.Reason.Says, want) {
		t.Errorf("got %+v, %v", h, err)
	}
}

// The board is too open to search, so that no estimate depends on the time.
func TestHintAnalysisAndReviewAgree(t *testing.T) {
	think, g := coach.Alone(newSolver()), gametest.Game(t, "9x9 b1 a2 j9 k10 b3")
	p, gift := g.At(4), g.Moves()[4].Line
	var analysis coach.Values
	if err := coach.Analyse(t.Context(), think, p, ample, func(v coach.Values) error { analysis = v; return nil }); err != nil {
		t.Fatal(err)
	}
	h, err := coach.Advise(t.Context(), think, p, ample)
	if err != nil || h.Line == gift {
		t.Fatal(h, err)
	}
	for l, e := range analysis.Estimates {
		if e.Chance > analysis.Estimates[h.Line].Chance+0.01 {
			t.Errorf("line %d is at %+v, and the hint at %+v", l, e, analysis.Estimates[h.Line])
		}
	}
	verdicts, err := coach.Review(t.Context(), think, g, ample, func(int, coach.Verdict) error { return nil })
	if err != nil {
		t.Fatal(err)
	}
	if got := verdicts[4].Guess.Played; got != analysis.Estimates[gift] {
		t.Errorf("the review has %+v, and the analysis %+v", got, analysis.Estimates[gift])
	}
	if got, want := verdicts[3].Guess.Played, analysis.Estimates[h.Line].Opponents(); got != want {
		t.Errorf("the move before is at %+v, want %+v", got, want)
	}
}

func TestOutlookCountsOnlyBoxesThatCanBeOwned(t *testing.T) {
	g, err := game.Spec{Size: "3x1", Drawn: []string{"a2", "b1", "b3", "c2"}}.Game()
	if err != nil {
		t.Fatal(err)
	}
	for score, want := range map[int]string{2: "win 2–0", 0: "tie 1–1", -2: "lose 0–2"} {
		if got := coach.Outlook("coach.outlook", g.Position(), score).String(); got != want {
			t.Errorf("score %d: got %q, want %q", score, got, want)
		}
	}
}
