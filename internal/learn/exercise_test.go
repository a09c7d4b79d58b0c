package learn

import (
	"reflect"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/bot"
	"github.com/dotsboxes/dotsboxes/internal/chains"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/message"
)

func TestAnswers(t *testing.T) {
	for _, c := range []struct {
		lesson      string
		step        int
		moves, line string
		right, done bool
		then        int          // lines
		says        message.Text // how it ends
	}{
		{"closing-boxes", 1, "", "c4", true, true, 0, message.Text{}},
		{"closing-boxes", 1, "", "b1", false, false, 1, say("learn.wrong.no-box", "count", 1)},
		{"safe-lines", 1, "", "d1", true, true, 1, say("learn.red.safe")},
		{"safe-lines", 2, "", "a4", false, false, 4, say("learn.wrong.not-safe", "count", 4)},
		{"shortest-first", 1, "", "a2", false, false, 5, say("learn.wrong.too-many", "count", 5, "least", 1)},
		{"shortest-first", 1, "", "a4", true, false, 2, say("learn.red.opened-chain.after-taking", "count", 1, "gift", 5)},
		{"double-cross", 1, "c6", "g6", true, false, 2, say("learn.red.opened-chain.after-taking", "count", 2, "gift", 6)},
		{"double-cross", 1, "c6", "e6", false, false, 8, append(say("coach.cost", "count", 4), message.New("learn.would.lose", "own", 3, "other", 6))},
		{"double-cross", 1, "", "g6", false, false, 9, append(say("coach.cost", "count", 1), message.New("learn.would.win", "own", 6, "other", 3))},
		{"last-chain", 2, "c6 e6 f5 f3 f1", "b1", true, true, 1, say("learn.red.ended", "count", 1)},
	} {
		a := must(exerciseOf(must(FindStep(c.lesson, c.step))).Resume(strings.Fields(c.moves)))
		v := must(a.Try(t.Context(), newSolver(), must(a.game.Size().ParseLine(c.line))))
		if v.Right != c.right || v.Done != c.done || len(v.Then) != c.then || !reflect.DeepEqual(v.Says[max(0, len(v.Says)-len(c.says)):], c.says) {
			t.Errorf("%+v: got %+v", c, v)
		}
	}
}

func readable(t message.Text) bool { return t != nil && !strings.Contains(t.String(), "%!") }

// Red's turns in careless games have every variant that a reply can have.
func TestNarrationIsTrue(t *testing.T) {
	rng, seen := gametest.Rand(1), map[string]bool{}
	for range 500 {
		g := gametest.Random(rng, game.Size{Cols: 4, Rows: 3}, 0, 0.1)
		var turn []game.Line
		took := 0
		for i, m := range g.Moves() {
			if m.By != game.Red {
				continue
			}
			turn, took = append(turn, m.Line), took+len(m.Won)
			if len(m.Won) > 0 && i+1 < len(g.Moves()) {
				continue
			}
			got := narrate(g.At(i+1-len(turn)), turn)
			if want := narration(g.At(i), m.Line, took, got[0].Kind); !reflect.DeepEqual(got, want) || !readable(got) {
				t.Fatalf("%v, move %d: got %q, want %q", g.Spec(), i+1, got, want)
			}
			seen[got[0].Kind], turn, took = true, nil, 0
		}
	}
	if len(seen) != 11 {
		t.Errorf("only these came up: %v", seen)
	}
}

// narration is what the rules say of a turn's last line. Any gift may be told as
// so many boxes, and so the kind that was said is taken if it is that one.
func narration(p *game.Position, l game.Line, took int, said string) message.Text {
	if p.Captures(l) {
		return say("learn.red.ended", "count", took)
	}
	rest := p.After(l)
	gift := rest.TakeAll()
	id, args := "learn.red.opened-chain", []any{"gift", gift}
	switch {
	case p.Offered() > 0:
		id, args = "learn.red.left", []any{"count", gift}
	case gift == 0:
		id, args = "learn.red.safe", nil
	case gift == 1 || strings.HasPrefix(said, "learn.red.gave"):
		id, args = "learn.red.gave", []any{"count", gift}
	case p.LinesLeft()-rest.LinesLeft() == gift: // a chain has one line more
		id = "learn.red.opened-loop"
	}
	switch {
	case took == 0:
		return say(id, args...)
	case id == "learn.red.left", id == "learn.red.gave":
		return say(id+".after-taking", "count", took, "gift", message.New("count.boxes", "count", gift))
	}
	return say(id+".after-taking", "count", took, "gift", gift)
}

// Along the clues' way through each lesson, every other line is tried.
func TestWrongLinesAreShownTheirCost(t *testing.T) {
	solver := newSolver()
	for _, lesson := range Lessons() {
		for _, s := range lesson.Steps {
			var moves []string
			for done := len(s.Choices) > 0; !done; {
				a := must(exerciseOf(s).Resume(moves))
				p, right := a.game.Position(), must(a.Clue(t.Context(), solver)).Lines[0]
				for l, score := range gametest.ReferenceScores(p) {
					switch v := must(a.Try(t.Context(), solver, l)); {
					case !readable(v.Says):
						t.Errorf("%s after %v: line %d is answered by %q", lesson.ID, moves, l, v.Says)
					case l == right:
						done, moves = v.Done, append(moves, p.Size().LineNames(append([]game.Line{l}, v.Then...))...)
					case v.Right:
					case s.Goal == Best:
						checkRefutation(t, p, l, score, v)
					case len(v.Then) == 0 || chains.Gives(p, l) <= chains.Gives(p, right):
						t.Errorf("%s after %v: line %d is refused but costs nothing: %+v", lesson.ID, moves, l, v)
					}
				}
			}
		}
	}
}

// pupil knows the lessons up to the cut in the middle. It counts no chains,
// makes no sacrifices and never looks ahead.
func pupil(p *game.Position, pick func([]game.Line) game.Line) game.Line {
	s, toCome := chains.Of(p), 0
	for _, k := range s {
		if k.LongChain() || k.Loop {
			toCome += k.Len()
		}
	}
	for _, k := range s {
		if l, ok := k.DoubleCross(); ok && k.Len() == p.Offered() && toCome > k.DoubleCrossSize() && len(p.SafeLines()) == 0 {
			return l
		}
	}
	l := pick(bot.HardLines(p))
	if k, _ := s.ComponentOf(l); k.Len() == 2 && !k.Open() {
		return k.Lines[1]
	}
	return l
}

func TestThePupilBeatsHard(t *testing.T) {
	const games = 200
	rng, wins := gametest.Rand(1), 0
	pick := func(lines []game.Line) game.Line { return lines[rng.IntN(len(lines))] }
	hard := bot.New(bot.Hard, rng, nil)
	for range games {
		p := game.Empty(game.Classic())
		for !p.Over() {
			if p.Turn() == game.Blue {
				p.Play(pupil(&p, pick))
			} else {
				p.Play(hard.Move(t.Context(), &p))
			}
		}
		if p.Leader() == game.Blue {
			wins++
		}
	}
	t.Logf("the pupil won %d of %d games", wins, games)
	if wins < games*2/3 {
		t.Error("that is less than two thirds")
	}
}
