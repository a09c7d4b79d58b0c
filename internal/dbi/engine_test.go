package dbi

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/bot"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

func engineOf(player bot.Player) Engine {
	return Engine{Name: "test", Threads: 1, HashMB: 1, NewPlayer: func(*solve.Solver) bot.Player { return player }}
}

// run pipes a script to an engine, and returns all but its reports of effort.
func run(t *testing.T, script string) string {
	t.Helper()
	var out strings.Builder
	if err := engineOf(bot.New(bot.Easy, gametest.Rand(1), nil)).Serve(t.Context(), strings.NewReader(script), &out); err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile(`info nodes \d+ time \d+\n`).ReplaceAllString(out.String(), "")
}

func TestScripts(t *testing.T) {
	const oneLeft = "position 1x1 moves b1 a2 c2\n"
	for script, want := range map[string]string{
		"\ufeffdbi\r\n\r\nnewgame\r\n\tISREADY": "id name test\ndbiok\nreadyok",
		"stop\nisready\nquit\nisready":          "readyok",
		"İSREADY\nQUİT\ndbi":                    "readyok",
		"go":                                    `bestmove \w+`,
		oneLeft + "go movetime 0\ngo":           "bestmove b3\nbestmove b3",
		oneLeft + "go solve\nposition 1x1 start icelandic\ngo solve\nnewgame\nisready": "info score 1 exact\nbestmove b3\n" +
			"info score -1 exact\nbestmove ..\nreadyok",
		"position 2x1 start swedish drawn blue red turn red moves\ngo solve": "info score 2 exact\nbestmove c2",
		"position 2x1 turn red drawn b1 a2 c2 b3 d1 e2 blue b2\ngo solve":    "info score 0 exact\nbestmove d3",

		"position 5x5\ngo solve\nstop":          `info bounds -?\d+ \d+\nbestmove \w+`,
		"position 5x5\ngo solve movetime 1":     `info bounds -?\d+ \d+\nbestmove \w+`,
		"position 5x5\ngo solve all\nquit":      `info bounds .*\n(info line \w+ bounds .*\n){60}bestmove \w+`,
		"position 12x12\ngo solve\ngo":          `error go: .*too open.*\nbestmove \w+`,
		"position 1x1 start swedish\ngo":        "error go: the game is over",
		"position 1x1 drawn b1 a2 c2 b3\ngo":    "error go: the game is over",
		"position 2x2 moves b1 b1\ngo\ndbi":     "error position: move 2, b1: already drawn at move 1\nerror go: the last position was refused\nid.*\ndbiok",
		"position\nposition 2x2 b1":             `error position: a size must.*\nerror position: unknown word "b1".*`,
		"position 2x2 turn":                     "error position: a word must follow turn",
		"position 2x2 drawn b1 drawn":           "error position: drawn is given twice",
		"position 2x2 blue b2 red b4":           "error position: blue box b2: .*; red box b4: .*",
		"go inc 5\ngo time 1 time 1\ngo time x": `error go: otime and inc need time.*\nerror go: unknown word "time".*\nerror go: time "x".*`,
		"go fast\ngo movetime\ngo all":          "(error go: .*\n?){3}",
		"go movetime -1\nhello\nisready now":    `error go: movetime "-1".*\nerror unknown command "hello"\nerror isready: unknown word "now"`,

		"position 5x5 drawn" + strings.Repeat(" b1", maxLine) + "\ngo": "error the line is too long.*\nerror go: the last position was refused",
	} {
		if got := run(t, script); !regexp.MustCompile(`^` + want + `\n$`).MatchString(got) {
			t.Errorf("%.80q: got\n%swant\n%s", script, got, want)
		}
	}
}

func TestSolveAllAgreesWithBruteForce(t *testing.T) {
	for seed := range uint64(20) {
		g := gametest.Random(gametest.Rand(seed), game.Size{Cols: 3, Rows: 3}, 11, 0.3)
		scores := gametest.Scores(g.Position())
		want := []string{fmt.Sprintf("info score %d exact", gametest.Best(scores))}
		for _, l := range g.Position().FreeLines() {
			want = append(want, fmt.Sprintf("info line %s score %d exact", g.Size().LineName(l), scores[l]))
		}
		info, name, _ := strings.Cut(run(t, positionCommand(g)+"\ngo solve all"), "\nbestmove ")
		best, err := g.Size().ParseLine(strings.TrimSpace(name))
		if info != strings.Join(want, "\n") || err != nil || scores[best] != gametest.Best(scores) {
			t.Errorf("%s: got\n%s\nand %s, want %q", positionCommand(g), info, name, want)
		}
	}
}

func TestALazyTableSolvesAndForgetsLikeAnyOther(t *testing.T) {
	answers := func(lazy bool) string {
		engine := engineOf(bot.New(bot.Easy, gametest.Rand(1), nil))
		engine.LazyHash = lazy
		var out strings.Builder
		if err := engine.Serve(t.Context(), strings.NewReader("isready\nposition 3x2\ngo solve\nnewgame\ngo solve"), &out); err != nil {
			t.Fatal(err)
		}
		return regexp.MustCompile(` time \d+`).ReplaceAllString(out.String(), "")
	}
	if got, want := answers(true), answers(false); got != want || strings.Count(got, "score -2 exact") != 2 {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

// ponderer thinks for as long as it is allowed to.
type ponderer struct{}

func (ponderer) Move(ctx context.Context, p *game.Position) game.Line {
	<-ctx.Done()
	return p.FreeLines()[0]
}

func TestDuringASearch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, commands := io.Pipe()
		replies, out := io.Pipe()
		go func() { out.CloseWithError(engineOf(ponderer{}).Serve(t.Context(), in, out)) }()
		scanner := bufio.NewScanner(replies)
		for _, step := range []struct {
			send  string
			want  []string
			after time.Duration
		}{
			{"go\nisready", []string{"readyok"}, 0},
			{"position 1x1 moves b1\nisready", []string{"readyok"}, 0},
			{"stop", []string{"bestmove b1"}, 0},
			{"go movetime 1000\nnewgame\nisready", []string{"bestmove a2", "readyok"}, 990 * time.Millisecond},
			{"go\ngo\nstop\ngo movetime 50", []string{"bestmove a2", "bestmove a2", "bestmove a2"}, 45 * time.Millisecond},
			{"go time 3209 otime 1 inc 500", []string{"bestmove a2"}, 1490 * time.Millisecond},
			{"go time 3209 movetime 200", []string{"bestmove a2"}, 190 * time.Millisecond},
			{"go\nquit", []string{"bestmove a2", ""}, 0},
		} {
			began := time.Now()
			fmt.Fprintln(commands, step.send)
			var got []string
			for range step.want {
				scanner.Scan()
				got = append(got, scanner.Text())
			}
			if took := time.Since(began); !slices.Equal(got, step.want) || took != step.after {
				t.Errorf("%q: got %q after %v, want %q after %v", step.send, got, took, step.want, step.after)
			}
		}
		_ = commands.Close()
	})
}

func FuzzPosition(f *testing.F) {
	f.Add("3x2 start icelandic drawn c2 b3 c4 b5 blue b2 red b4 turn red moves e2 d3")
	f.Add("5x5 drawn moves")
	f.Fuzz(func(t *testing.T, text string) {
		words := strings.Fields(text)
		_, _ = parseGo(words)
		g, err := parsePosition(words)
		if err != nil {
			return
		}
		back, err := parsePosition(strings.Fields(positionCommand(g))[1:])
		if err != nil || !reflect.DeepEqual(back.Spec(), g.Spec()) {
			t.Fatalf("%q does not read back: %v", positionCommand(g), err)
		}
	})
}
