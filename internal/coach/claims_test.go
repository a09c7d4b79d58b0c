package coach_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/message"
)

// A witness checks what the coach says against a position. It knows the rules and
// brute force, and nothing of the packages under test: it tells a chain from a
// loop by opening it.
type witness struct {
	t      *testing.T
	g      *game.Game
	p      *game.Position
	scores map[game.Line]int
	best   int
	line   game.Line // the one that the text is about
	text   message.Text
	read   *int // how many of its sentences have been checked
}

// eachPosition visits seeded positions that brute force can settle at once.
func eachPosition(t *testing.T, games int, visit func(w witness)) {
	rng := gametest.Rand(5)
	sizes := []game.Size{{Cols: 3, Rows: 2}, {Cols: 3, Rows: 3}, {Cols: 4, Rows: 2}, {Cols: 4, Rows: 3}, {Cols: 4, Rows: 4}, {Cols: 3, Rows: 3}, {Cols: 5, Rows: 3}}
	for i := range games {
		g := gametest.Random(rng, sizes[i%len(sizes)], 0, float64(i%4)/20)
		for left := 14; left > 0; left -= 1 + rng.IntN(2) {
			at := g.Rewound(len(g.Moves()) - left)
			scores := gametest.Scores(at.Position())
			visit(witness{t: t, g: at, p: at.Position(), scores: scores, best: gametest.Best(scores)})
		}
	}
}

func (w witness) about(line game.Line, text message.Text) witness {
	w.line, w.text, w.read = line, text, new(int)
	return w
}

func (w witness) holds(ok bool, claim string) {
	w.t.Helper()
	if !ok {
		spec := w.g.Spec()
		w.t.Fatalf("%s %s, line %s\nthe coach says: %s\nbut it is not so that %s",
			spec.Size, strings.Join(spec.Moves, " "), w.p.Size().LineName(w.line), w.text, claim)
	}
}

// says checks that the next sentence is of this kind, with just these arguments.
func (w witness) says(kind string, args ...any) {
	w.t.Helper()
	want := message.New(kind, args...)
	w.holds(reflect.DeepEqual(w.next(), want), fmt.Sprintf("sentence %d is %s %v", *w.read+1, kind, want.Args))
	w.holds(!strings.Contains(want.String(), "%!"), "the catalogue has the sentence")
	*w.read++
}

// next returns the first sentence that has not been checked, or an empty one.
func (w witness) next() *message.Message {
	if *w.read == len(w.text) {
		return &message.Message{}
	}
	return w.text[*w.read]
}

func (w witness) saysNoMore() {
	w.t.Helper()
	w.holds(*w.read == len(w.text), "every sentence has been checked")
}

// saysOf is says for a sentence whose variant names a chain, a loop or a box.
func (w witness) saysOf(id string, k component, args ...any) {
	w.t.Helper()
	w.says(id+"."+k.shape, append(args, "length", k.length)...)
}

func (w witness) rival() *message.Message {
	return message.New([...]string{"colour.red", "colour.blue"}[w.p.Turn()])
}

// perfect checks that every line after the first is a best one, and returns the
// last line with the position in which it is drawn.
func (w witness) perfect(first game.Line, play []game.Line) (*game.Position, game.Line) {
	w.t.Helper()
	w.holds(len(play) > 0 && play[0] == first, "the best play starts with the line")
	p := w.p
	for i, l := range play[1:] {
		p = p.After(play[i])
		scores := scoresOf(p)
		score, free := scores[l]
		w.holds(free && score == gametest.Best(scores), "the play shown is perfect")
	}
	return p, play[len(play)-1]
}

// ownTurn is perfect for play that must all be the mover's.
func (w witness) ownTurn(first game.Line, play []game.Line) (*game.Position, game.Line) {
	w.t.Helper()
	at, last := w.perfect(first, play)
	w.holds(at.Score(w.p.Turn())-w.p.Score(w.p.Turn()) >= len(play)-1 && at.Turn() == w.p.Turn(), "the play is one turn")
	return at, last
}

// A gift is what falls after a line that wins nothing.
type gift struct{ boxes, lines int }

func giftOf(p *game.Position, l game.Line) gift {
	if p.Captures(l) {
		return gift{}
	}
	after := p.After(l)
	boxes := after.TakeAll()
	return gift{boxes, p.LinesLeft() - after.LinesLeft()}
}

// loop tells a loop by its having a line for each box, where a chain has one more.
func (g gift) loop() bool { return g.boxes > 0 && g.lines == g.boxes }

type component struct {
	shape  string
	length int
}

// componentOf finds what a line opens. The run is found box by box, since a ring
// through a joint gives away more than its own boxes.
func componentOf(p *game.Position, l game.Line) component {
	run := runOf(p, l)
	switch g := giftOf(p, l); {
	case g.loop() && g.boxes == len(run):
		return component{"loop", len(run)}
	case len(run) == 1:
		return component{"box", 1}
	}
	return component{"chain", len(run)}
}

// doubleCross reports whether a line turns down two or four boxes, and leaves
// them as pairs that one line wins.
func doubleCross(p *game.Position, l game.Line) bool {
	g := giftOf(p, l)
	return p.Offered() == g.boxes && (g == gift{2, 2} || g == gift{4, 3})
}

// duty checks that a line is a double-cross, and what is said to follow from it.
func (w witness) duty(id string, at *game.Position, l game.Line) {
	w.t.Helper()
	w.holds(doubleCross(at, l), "the line is a double-cross")
	next := at.After(l)
	next.TakeAll()
	w.mustOpen(id, next)
}

// mustOpen checks what the opponent is said to have to draw in a position.
func (w witness) mustOpen(id string, next *game.Position) {
	w.t.Helper()
	w.holds(!next.Over() && next.Turn() != w.p.Turn(), "the opponent has to draw another line")
	variant, first := strings.TrimPrefix(w.next().Kind, id), componentOf(next, next.FreeLines()[0])
	for _, l := range next.FreeLines() {
		k, long := componentOf(next, l), giftOf(next, l).boxes >= 3
		switch variant {
		case ".open-the.chain", ".open-the.loop":
			w.holds(k == first && k.length == next.BoxesLeft(), "nothing else is left to open")
		case ".open-either":
			w.holds(long, "every line opens something long")
		case ".open-chain":
			w.holds(long && k.shape == "chain", "every line opens a long chain")
		case ".open-loop":
			w.holds(k.shape == "loop", "every line opens a loop")
		default:
			w.holds(variant == ".draw", "the duty is known")
		}
	}
	if strings.HasPrefix(variant, ".open-the") {
		w.saysOf(id+".open-the", first, "rival", w.rival())
	} else {
		w.says(id+variant, "rival", w.rival())
	}
}

// opener returns who opens the first long chain or loop in some best play, and
// checks that the other player then gets most of what is left.
func (w witness) opener(first game.Line, play []game.Line) (at *game.Position, l game.Line) {
	w.t.Helper()
	at, l = w.perfect(first, play)
	p := w.p
	for _, earlier := range play[:len(play)-1] {
		w.holds(p.Offered() > 0 || giftOf(p, earlier).boxes < 3, "nothing long is opened earlier")
		p = p.After(earlier)
	}
	w.holds(giftOf(at, l).boxes >= 3, "the play ends by opening something long")
	w.holds(scoresOf(at)[l] < at.Lead(), "control wins most of the boxes left")
	return at, l
}

// winsControl checks what is said of a fight that the mover wins.
func (w witness) winsControl(id string, first game.Line, play []game.Line) {
	w.t.Helper()
	at, l := w.opener(first, play)
	w.holds(at.Turn() != w.p.Turn(), "the opponent opens first")
	switch {
	case componentOf(at, l).shape == "loop":
		w.says(id+".loop", "rival", w.rival())
	case w.next().Kind == id+".count":
		w.says(id+".count", "rival", w.rival(), "count", longChainsIn(at))
	default:
		w.says(id+".chain", "rival", w.rival())
	}
}

// longChainsIn counts the chains of a position with nothing short left, by opening one after another.
func longChainsIn(p *game.Position) (count int) {
	for rest := *p; !rest.Over(); rest.TakeAll() {
		l := rest.FreeLines()[0]
		if !giftOf(&rest, l).loop() {
			count++
		}
		rest.Play(l)
	}
	return count
}

// beatsEverySafeLine checks that some line is safe, and that none of them is best.
func (w witness) beatsEverySafeLine() {
	w.t.Helper()
	safe := w.p.SafeLines()
	w.holds(len(safe) > 0 && !slices.ContainsFunc(safe, func(l game.Line) bool { return w.scores[l] == w.best }), "every safe line is worse")
}

// allSeen fails unless each kind came up often enough to have been tested.
func allSeen[Kind comparable](t *testing.T, seen map[Kind]int, kinds ...Kind) {
	t.Helper()
	t.Log(seen)
	for _, kind := range kinds {
		if seen[kind] < 3 {
			t.Errorf("%v came up %d times, too few to test it", kind, seen[kind])
		}
	}
}
