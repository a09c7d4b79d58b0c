package learn

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// A sin is what the rules and the reference solver alone find wrong with a move.
type sin struct {
	habit       wire.MistakeKind
	taken, cost int
}

// isNatural reports whether a line takes a box, or with none to take gives the least.
func isNatural(p *game.Position, l game.Line) bool {
	return p.Captures(l) || p.Offered() == 0 && !slices.ContainsFunc(p.FreeLines(), func(o game.Line) bool {
		return p.After(o).TakeAll() < p.After(l).TakeAll()
	})
}

func sinOf(g *game.Game, i int) (s sin) {
	p, l := g.At(i), g.Moves()[i].Line
	scores, least := gametest.ReferenceScores(p), p.BoxesLeft()
	s.cost = (gametest.Best(scores) - scores[l]) / 2
	for _, other := range p.FreeLines() {
		least = min(least, p.After(other).TakeAll())
	}
	for n := i + 1; n < len(g.Moves()) && g.Moves()[n].By != p.Turn(); n++ {
		s.taken += len(g.Moves()[n].Won)
	}
	gift := p.After(l).TakeAll()
	switch offered := p.Offered(); {
	case p.Captures(l):
	case offered > 0:
		// A double-cross leaves just what was on offer, in pairs that one line closes.
		pairs := slices.DeleteFunc(p.After(l).CapturingLines(), func(l2 game.Line) bool { return p.After(l).Touches(l2, 1) < 2 })
		if gift != offered || gift != 2*len(pairs) || p.Touches(l, 2) == 0 {
			s.habit = wire.MistakeLeftBoxes
		}
	case gift > least && least == 0:
		s.habit = wire.MistakeGaveBoxesAway
	case gift > least:
		s.habit, s.taken = wire.MistakeWrongChain, s.taken-least
	}
	if !slices.ContainsFunc(p.FreeLines(), func(o game.Line) bool { return isNatural(p, o) && scores[o] > scores[l] }) {
		s.habit = ""
	}
	return s
}

func debriefOf(t *testing.T, g *game.Game, side game.Colour) wire.Debrief {
	return Debrief(g, side, must(coach.ProveBack(t.Context(), coach.Alone(newSolver()), g, time.Hour)))
}

func TestAdviceIsTrueAndTheMostBasic(t *testing.T) {
	rng, seen := gametest.Rand(5), map[string]bool{}
	for n := range 48 {
		g := gametest.Random(rng, []game.Size{{Cols: 3, Rows: 2}, {Cols: 5, Rows: 1}}[n%2], 0, []float64{0, 0.08, 0.4}[n%3])
		if g.Position().Leader() == game.Nobody {
			if d := debriefOf(t, g, game.Blue); d.Advice != nil {
				t.Errorf("%v: a tie got advice", g.Spec())
			}
			continue
		}
		loser := g.Position().Leader().Other()
		var sins []sin
		for i, m := range g.Moves() {
			if m.By == loser {
				sins = append(sins, sinOf(g, i))
			}
		}
		sins = slices.DeleteFunc(sins, func(s sin) bool { return s.cost == 0 })
		got := debriefOf(t, g, loser).Advice
		seen[got.Says.Kind] = true
		if fault := adviceFault(got, loser, sins); fault != "" {
			t.Errorf("%v: %q %s; the mistakes are %v", g.Spec(), got.Text, fault, sins)
		}
		if debriefOf(t, g, loser.Other()).Advice != nil {
			t.Errorf("%v: the winner got advice", g.Spec())
		}
	}
	for _, id := range []string{"habit.left-boxes", "habit.gave-boxes-away", "habit.wrong-chain", "missed-double-cross", "inaccuracy"} {
		if !seen["advice."+id] {
			t.Errorf("%s never came up, among %v", id, slices.Sorted(maps.Keys(seen)))
		}
	}
}

func adviceFault(got *wire.Advice, loser game.Colour, sins []sin) string {
	for _, r := range remedies[:3] {
		times, boxes := 0, 0
		for _, s := range sins {
			if s.habit == r.kind && s.taken > 0 {
				times, boxes = times+1, boxes+s.taken
			}
		}
		if times == 0 {
			continue
		}
		rival := message.New("colour." + loser.Other().String())
		want := message.New("advice.habit."+string(r.kind), "count", times, "rival", rival, "boxes", message.New("count.boxes", "count", boxes))
		if got.Text != want.String() || got.Lesson.ID != r.lesson {
			return "should be " + want.String()
		}
		return ""
	}
	deep := slices.DeleteFunc(slices.Clone(sins), func(s sin) bool { return s.habit != "" })
	switch {
	case len(sins) == 0 && got.Says.Kind != "advice.from-start", len(sins) > 0 && len(deep) == 0 && got.Says.Kind != "advice.unknown":
		return "blames a line"
	case len(deep) > 0 && !slices.ContainsFunc(deep, func(s sin) bool { return s.cost == got.Says.Args["count"] }):
		return "has the cost of no mistake"
	}
	return ""
}

func TestTheWrongSacrificeIsNoBadHabit(t *testing.T) {
	// Move 9 gives boxes away, but no safe line does better.
	g := gametest.Game(t, "3x2 a2 g2 d3 d5 f1 d1 g4 b3 c2 e2 b1 f3 b5 a4 c4 e4 f5")
	if advice := debriefOf(t, g, game.Blue).Advice; advice.Lesson.ID == "safe-lines" {
		t.Errorf("got %q", advice.Text)
	}
}

func TestAClueGivesNoRuleThatFails(t *testing.T) {
	for _, text := range []string{"3x2 d1 e4 a4 b1 b5 g4 e2 g2 d5 a2 c2", "3x3 e6 e2 d5 d3 b1 b5 b7 f1 c6"} {
		a := must(must(Practice(gametest.Game(t, text).Spec())).Resume(nil))
		if clue := must(a.Clue(t.Context(), newSolver())); clue.Says.String() == habitClue(a.game.Position()).Says.String() {
			t.Errorf("%s: got %q, though a natural line is refused", text, clue.Says)
		}
	}
}

// Where nothing is proved, as on a large board or a busy server, habits still speak.
func TestAdviceWithoutProofs(t *testing.T) {
	for slips, want := range map[float64]string{1: "closing-boxes", 0: "shortest-first"} {
		g := gametest.Random(gametest.Rand(1), game.Size{Cols: 12, Rows: 12}, 0, slips)
		d := Debrief(g, g.Position().Leader().Other(), make([]coach.Verdict, len(g.Moves())))
		if d.Advice.Lesson.ID != want || len(d.Practice) > 0 {
			t.Errorf("with slips at %v: got %+v and %d to practise, want %v and none", slips, d.Advice, len(d.Practice), want)
		}
	}
}

func TestEveryKindHasItsAdviceAndItsLesson(t *testing.T) {
	ids := []string{"advice.inaccuracy", "advice.missed-double-cross.loop", "advice.wrong-chain.sacrifice"}
	for i, r := range remedies {
		if placeOf(r.lesson) < 0 || i > 0 && placeOf(r.lesson) <= placeOf(remedies[i-1].lesson) {
			t.Errorf("the lesson %s is missing or out of order", r.lesson)
		}
		if i >= 2 { // a natural line never leaves a box, or gives one beside a safe line
			ids = append(ids, "advice."+string(r.kind))
		}
	}
	for _, id := range ids {
		if text := message.New(id, "count", 2).String(); !strings.HasSuffix(text, " 2 boxes.") {
			t.Errorf("%s reads %q", id, text)
		}
	}
}

func TestTheShortestChainIsNotTaughtWhereItLoses(t *testing.T) {
	tried := 0
	for _, puzzle := range Puzzles() {
		if puzzle.Theme != wire.ThemeOpening || puzzle.Level != Easy {
			continue
		}
		p := must(puzzle.Game.Game()).Position()
		for _, l := range Tempting(p) {
			if m := must(coach.Judge(t.Context(), newSolver(), p, l)); m != nil {
				if tried++; LessonFor(p, m).ID == "shortest-first" {
					t.Errorf("%s: %s is the shortest", puzzle.ID, p.Size().LineName(l))
				}
			}
		}
	}
	if tried < 16 {
		t.Errorf("only %d lines were tried", tried)
	}
}

func TestPracticeAcceptsWhatMendsTheMistake(t *testing.T) {
	rng, solver, kinds := gametest.Rand(3), newSolver(), map[bool]int{}
	for n := range 16 {
		g, side := gametest.Random(rng, game.Size{Cols: 3, Rows: 2}, 0, 0.3), game.Colour(n%2)
		for _, practice := range debriefOf(t, g, side).Practice {
			e := must(Practice(practice.Game))
			p, own := e.Game.Position(), g.At(len(e.Game.Moves()))
			scores := gametest.ReferenceScores(p)
			best, old := gametest.Best(scores), scores[*e.Mistake]
			if p.Turn() != game.Blue || own.Turn() != side || p.Lead() != own.Lead() || practice.Cost < 1 || 2*practice.Cost != best-old {
				t.Fatalf("%+v is not a mistake of %v in %v", practice, side, g.Spec())
			}
			clue := must(must(e.Resume(nil)).Clue(t.Context(), solver))
			for l, score := range scores {
				byHabit := strings.HasPrefix(clue.Says[0].Kind, "learn.clue.") && isNatural(p, l)
				if (byHabit || slices.Contains(clue.Lines, l)) && score <= old {
					t.Errorf("%v: the clue %q fits %s, which is no better", practice.Game, clue.Says, p.Size().LineName(l))
				}
				f := must(must(e.Resume(nil)).Try(t.Context(), solver, l))
				if want := score == best || isNatural(p, l) && score > old; f.Right != want || f.Done != want || !readable(f.Says) {
					t.Fatalf("%v: %s got %+v", practice.Game, p.Size().LineName(l), f)
				}
				if f.Right {
					kinds[score == best]++
					if saved := f.Says[0].Args["count"]; saved != (score-old)/2 {
						t.Errorf("%v: %s is said to save %v", practice.Game, p.Size().LineName(l), saved)
					}
				}
			}
		}
	}
	if kinds[true] == 0 || kinds[false] == 0 {
		t.Errorf("best and merely better lines did not both come up: %v", kinds)
	}
}

func TestPracticeRefusesWhatIsNoExercise(t *testing.T) {
	for want, spec := range map[string]game.Spec{
		"must end with a move by blue": {Size: "2x2", Moves: []string{"b1", "d1"}},
		"end with a move":              {Size: "2x2"},
		"too early":                    {Size: "9x9", Moves: []string{"b1"}},
		"b1":                           {Size: "2x2", Moves: []string{"b1", "b1"}},
	} {
		if _, err := Practice(spec); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", spec, err, want)
		}
	}
}
