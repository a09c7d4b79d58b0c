package solve

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/graph"
)

func TestAgreesWithBruteForce(t *testing.T) {
	rng, ctx := gametest.Rand(1), t.Context()
	s := New(NewTable(1), 1)
	for range 1000 {
		g := gametest.Assorted(rng, 1+rng.IntN(15))
		p := g.Position()
		want := gametest.Scores(p)
		best := gametest.Best(want)
		goal, l := best-2+rng.IntN(5), p.FreeLines()[rng.IntN(p.LinesLeft())]
		if got, err := s.LineReaches(ctx, p, l, goal); err != nil || got != (want[l] >= goal) {
			t.Fatalf("%v: LineReaches(%d, %d) = %v, %v; the scores are %v", g.Spec(), l, goal, got, err, want)
		}
		if got, err := s.Reaches(ctx, p, goal); err != nil || got != (best >= goal) {
			t.Fatalf("%v: Reaches(%d) = %v, %v; the score is %d", g.Spec(), goal, got, err, best)
		}
		if r, err := s.Decide(ctx, p); err != nil || !r.Decided() || want[r.Line] < r.Lo || r.Hi < best {
			t.Fatalf("%v: Decide = %v, %v; the scores are %v", g.Spec(), r, err, want)
		}
		if r, err := s.Solve(ctx, p); err != nil || r.Bounds != (Bounds{best, best}) || want[r.Line] != best {
			t.Fatalf("%v: Solve = %v, %v; the scores are %v", g.Spec(), r, err, want)
		}
		all, err := s.SolveAll(ctx, p, func(l game.Line, b Bounds) {
			if b.Lo > want[l] || b.Hi < want[l] {
				t.Fatalf("%v: line %d reported as %v, but scores %d", g.Spec(), l, b, want[l])
			}
		})
		for l, score := range want {
			if err != nil || all[l] != (Bounds{score, score}) {
				t.Fatalf("%v: line %d = %v, %v; want %d", g.Spec(), l, all[l], err, score)
			}
		}
	}
}

func forACrew(rng *rand.Rand) *game.Game {
	for {
		g := gametest.Random(rng, game.Classic(), 36, 0)
		if reduced, _, _ := graph.Reduce(g.Position()); reduced.Edges() >= parallelEdges {
			return g
		}
	}
}

// Crews crowd one tiny table, so that entries are fought over and replaced.
func TestThreadsAgreeWithOne(t *testing.T) {
	shared := &Table{buckets: make([]bucket, 2048)}
	shared.allocate.Do(func() {})
	var crews sync.WaitGroup
	for seed := range uint64(2) {
		crews.Go(func() {
			rng, alone, team := gametest.Rand(seed), New(NewTable(4), 1), New(shared, 3)
			for range 5 {
				g := forACrew(rng)
				want, _ := alone.Solve(t.Context(), g.Position())
				got, err := team.Solve(t.Context(), g.Position())
				if line, _ := alone.SolveLine(t.Context(), g.Position(), got.Line); err != nil || got.Bounds != want.Bounds || line != want.Bounds {
					t.Errorf("%v: %v, %v; want %v", g.Spec(), got, err, want)
				}
			}
		})
	}
	crews.Wait()
}

func movesOf(g *graph.Graph) []graph.Move {
	moves, _ := new(graph.Generator).Moves(g, game.MaxBoxes, new([graph.MaxMoves]graph.Move))
	return moves
}

// Another thread has claimed every move, and never finishes one.
func TestMovesThatAreDeferredAreStillTried(t *testing.T) {
	rng, alone := gametest.Rand(2), New(NewTable(1), 1).Provers()[0]
	for range 6 {
		played := forACrew(rng)
		g, _, _ := graph.Reduce(played.Position())
		value, _ := alone.Value(t.Context(), &g)
		prover := New(NewTable(1), 1).Provers()[0]
		prover.team = &team{}
		for _, m := range movesOf(&g) {
			prover.team.mark(m.Key).Store(m.Key)
		}
		if bound, ok := prover.Test(t.Context(), &g, value, 1<<40); !ok || bound != value {
			t.Errorf("%v: proved %d (%v) of a value of %d", played.Spec(), bound, ok, value)
		}
	}
}

// A colleague is a context that does another thread's work whenever it is polled.
type colleague struct {
	context.Context
	work func()
}

func (c colleague) Err() error {
	c.work()
	return nil
}

func TestANodeThatAnotherSettlesHasItsAnswer(t *testing.T) {
	g, _, _ := graph.Reduce(forACrew(gametest.Rand(2)).Position())
	value, _ := New(NewTable(1), 1).Provers()[0].Value(t.Context(), &g)
	for _, goal := range []int{value, value + 2} {
		prover := New(NewTable(1), 1).Provers()[0]
		prover.team = &team{}
		settle := func() { prover.table.store(g.Key(), newPayload(value, value, 20, 0, 0)) }
		if bound, ok := prover.Test(colleague{t.Context(), settle}, &g, goal, 1<<40); !ok || bound != value || prover.Nodes() != pollEvery {
			t.Errorf("for %d it proved %d (%v) of a value of %d, in %d nodes", goal, bound, ok, value, prover.Nodes())
		}
	}
}

// A fuse is a context that ends after it has been asked so many times.
type fuse struct {
	context.Context
	left atomic.Int64
}

func (f *fuse) Err() error {
	if f.left.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func TestInterruptedSearchesStayTrue(t *testing.T) {
	rng, interrupted := gametest.Rand(3), 0
	for range 6 {
		g := gametest.Random(rng, game.Classic(), 33, 0.03)
		p := g.Position()
		want, _ := New(NewTable(1), 1).SolveAll(t.Context(), p, nil)
		best := slices.MaxFunc(slices.Collect(maps.Values(want)), func(a, b Bounds) int { return a.Lo - b.Lo }).Lo
		s := New(NewTable(1), 2) // keeps what every broken search has stored
		for polls, done := int64(0), false; !done; polls += 2 {
			ctx := &fuse{Context: t.Context()}
			ctx.left.Store(polls)
			r, _ := s.Solve(ctx, p)
			if r.Lo > want[r.Line].Lo || r.Hi < best {
				t.Fatalf("%v: stopped with %v, but that line scores %v and the best %d", g.Spec(), r, want[r.Line], best)
			}
			ctx.left.Store(polls)
			all, err := s.SolveAll(ctx, p, nil)
			for l, b := range want {
				if all[l].Lo > b.Lo || all[l].Hi < b.Hi || err == nil && all[l] != b {
					t.Fatalf("%v: line %d stopped at %v, but scores %v", g.Spec(), l, all[l], b)
				}
			}
			if done = err == nil; !done {
				interrupted++
			}
		}
	}
	if interrupted < 20 {
		t.Errorf("only %d searches were interrupted", interrupted)
	}
}

// In a browser a context's timer never fires during a search.
type noTimer struct{ context.Context }

func (noTimer) Deadline() (time.Time, bool) { return time.Unix(0, 0), true }

func TestReadsTheClockItself(t *testing.T) {
	p := game.Empty(game.Classic())
	if r, err := New(NewTable(1), 1).Solve(noTimer{t.Context()}, &p); !errors.Is(err, context.DeadlineExceeded) || r.Exact() {
		t.Errorf("Solve = %v, %v", r, err)
	}
}

func TestRefusals(t *testing.T) {
	s := New(NewTable(1), 1)
	for _, size := range []string{"6x6", "12x12"} {
		if r, err := s.Solve(t.Context(), gametest.Game(t, size).Position()); !errors.Is(err, ErrTooLarge) || r.Exact() {
			t.Errorf("%s: %v, %v", size, r, err)
		}
	}
	if r, err := s.Solve(t.Context(), gametest.Game(t, "1x1 b1 a2 c2 b3").Position()); !errors.Is(err, ErrOver) || r.Bounds != (Bounds{1, 1}) {
		t.Errorf("finished: %v, %v", r, err)
	}
}

func TestLargeBoardCostsItsStructure(t *testing.T) {
	// Twelve chains of twelve: the opener gets two of each but the last.
	size := game.Size{Cols: 12, Rows: 12}
	p := game.Empty(size)
	for _, l := range p.FreeLines() {
		if _, y := size.LineXY(l); y%2 == 0 {
			p.Play(l)
		}
	}
	s := New(NewTable(1), 1)
	if r, err := s.Solve(t.Context(), &p); err != nil || r.Bounds != (Bounds{-100, -100}) || s.Nodes() > 0 {
		t.Errorf("Solve = %v, %v after %d nodes", r, err, s.Nodes())
	}
}

func TestNodeCountRepeatsAndSearchAllocatesNothing(t *testing.T) {
	g, _, _ := graph.Reduce(gametest.Random(gametest.Rand(4), game.Classic(), 35, 0).Position())
	table := NewTable(1)
	prover := New(table, 1).Provers()[0]
	counts := make([]uint64, 0, 4)
	allocations := testing.AllocsPerRun(3, func() {
		table.Clear()
		*prover = Prover{table: table}
		prover.Test(context.Background(), &g, 1, 1<<40)
		counts = append(counts, prover.Nodes())
	})
	if allocations > 0 || counts[0] == 0 || len(slices.Compact(counts)) != 1 {
		t.Errorf("%v allocations; node counts %v", allocations, counts)
	}
}

func TestDearEntriesOutlastALongProofButNotForEver(t *testing.T) {
	table := NewTable(1)
	table.ready()
	const key = 1 // small keys share the first bucket
	dear, others := newPayload(3, 3, 20, 0, 0), uint64(key)
	for passed := range 255 {
		generation := table.age(table.entries())
		for range 4 {
			others++
			table.store(others, newPayload(1, 1, 3, generation, 0))
		}
		if passed == 100 && table.probe(key) != dear {
			t.Error("the work of a million nodes gave way to that of eight")
		}
		if passed == 0 {
			table.store(key, dear)
		}
		if got, want := table.Outgrown(), passed >= 4; got != want {
			t.Fatalf("filled %d times, Outgrown = %v", passed+1, got)
		}
	}
	if table.probe(key) != 0 {
		t.Error("an entry that is never used is never replaced")
	}
}

func TestTornEntryMatchesNeitherKey(t *testing.T) {
	var b bucket
	first, second := newPayload(3, 3, 1, 0, 0), newPayload(-5, -5, 1, 0, 0)
	const firstKey, secondKey = 0x1234_5678_9abc_def0, 0x0fed_cba9_8765_4321
	b[0].check.Store(firstKey ^ uint64(first))
	b[0].data.Store(uint64(second))
	if b.probe(firstKey) != 0 || b.probe(secondKey) != 0 {
		t.Error("halves of two entries were read as one")
	}
}

// BenchmarkCancel reports how long a search goes on once it is cancelled.
func BenchmarkCancel(b *testing.B) {
	s, p := New(NewTable(DefaultHashMB), 2), game.Empty(game.Classic())
	s.table.Clear() // the system takes its own time to supply the memory
	var longest time.Duration
	for b.Loop() {
		ctx, cancel := context.WithCancel(b.Context())
		cancelled := make(chan time.Time, 1)
		time.AfterFunc(5*time.Millisecond, func() { cancelled <- time.Now(); cancel() })
		if _, err := s.Solve(ctx, &p); err == nil {
			b.Fatal("5x5 is solved")
		}
		longest = max(longest, time.Since(<-cancelled))
	}
	b.ReportMetric(longest.Seconds()*1000, "worst-ms")
}
