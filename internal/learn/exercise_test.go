package learn

import (
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/bot"
	"github.com/dotsboxes/dotsboxes/internal/chains"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
)

func TestAnswers(t *testing.T) {
	for _, c := range []struct {
		lesson      string
		step        int
		moves, line string
		right, done bool
		then        int // lines
		text        string
	}{
		{"closing-boxes", 1, "", "c4", true, true, 0, ""},
		{"closing-boxes", 1, "", "b1", false, false, 1, "That line closes no box, so your turn is over and Red takes 1 box."},
		{"safe-lines", 1, "", "d1", true, true, 1, "Red drew a safe line."},
		{"safe-lines", 2, "", "a4", false, false, 4, "That gives a box its third side, so Red takes 4 boxes. There was a safe line."},
		{"shortest-first", 1, "", "a2", false, false, 5, "That gives Red 5 boxes. Another line gives away only 1."},
		{"shortest-first", 1, "", "a4", true, false, 2, "Red took 1 box, then opened a chain of 5."},
		{"double-cross", 1, "c6", "g6", true, false, 2, "Red took 2 boxes, then opened a chain of 6."},
		{"double-cross", 1, "c6", "e6", false, false, 8, "this line costs 4 boxes. You would lose 3–6."},
		{"double-cross", 1, "", "g6", false, false, 9, "this line costs 1 box. You would still win 6–3, but you can do better."},
		{"last-chain", 2, "c6 e6 f5 f3 f1", "b1", true, true, 1, "Red took 1 box to end the game."},
	} {
		a := must(exerciseOf(must(FindStep(c.lesson, c.step))).Resume(strings.Fields(c.moves)))
		v := must(a.Try(t.Context(), newSolver(), must(a.game.Size().ParseLine(c.line))))
		if v.Right != c.right || v.Done != c.done || len(v.Then) != c.then || !strings.HasSuffix(v.Text, c.text) {
			t.Errorf("%+v: got %+v", c, v)
		}
	}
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
	for _, k := range s.Components {
		if k.LongChain() || k.Loop {
			toCome += k.Len()
		}
	}
	for _, k := range s.Components {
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
