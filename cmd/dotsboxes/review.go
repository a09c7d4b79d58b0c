package main

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/api"
	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/solve"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

type reviewCmd struct {
	JSON bool          `help:"Print JSON."`
	Time time.Duration `placeholder:"DURATION" help:"How long to think, at most (default 8s). More time proves earlier moves."`
	inputFlags
	searchFlags
	Game []string `arg:"" name:"file" help:"A game in any format that convert reads; - is standard input. Or the game itself: 3x3 b1 d3."`
}

func (reviewCmd) Help() string {
	return "A score is the final margin of the player who moves. Those marked ~ are estimates; the rest are proved.\n\n" +
		"Example:\n\n  dotsboxes review game.txt\n  dotsboxes review --json --time 1m game.txt"
}

func (cmd *reviewCmd) Validate() error {
	return cmp.Or(checkTime(cmd.Time), checkSearch(cmd.Threads, cmd.Hash))
}

// A gameReview is what --json writes.
type gameReview struct {
	Size    string         `json:"size"`
	Moves   []wire.Verdict `json:"moves"`
	Decider wire.Decider   `json:"decider"`
}

func (cmd *reviewCmd) Run(ctx context.Context, c *console) error {
	r, err := cmd.readGameArgs(c, cmd.Game)
	if err != nil {
		return err
	}
	if err := r.Game.CheckTwo(); err != nil {
		return err
	}
	review, err := cmd.review(ctx, c, r.Game)
	if err != nil {
		return err
	}
	if cmd.JSON {
		return c.printJSON(review)
	}
	return c.print(reviewTable(review.Moves) + reviewMistakes(review.Moves) + "\n" + review.Decider.Text + "\n")
}

func (cmd *reviewCmd) review(ctx context.Context, c *console, g *game.Game) (gameReview, error) {
	progress := startProgress(c, "Reviewing", nil)
	defer progress.stop()
	moves := make([]wire.Verdict, len(g.Moves()))
	think := coach.Alone(solve.New(cmd.newTable(), cmd.threads()))
	verdicts, err := coach.Review(ctx, think, g, cmp.Or(cmd.Time, coach.ReviewTime),
		func(i int, v coach.Verdict) error {
			moves[i] = api.VerdictOf(g, i, v)
			progress.say(fmt.Sprintf("Reviewed %d of %d moves", len(moves)-i, len(moves)))
			return nil
		})
	if err != nil {
		return gameReview{}, err
	}
	return gameReview{g.Size().String(), moves, api.DeciderOf(g, verdicts)}, nil
}

func reviewTable(moves []wire.Verdict) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "Move\tBy\tLine\tBest\tPlayed\t")
	for _, m := range moves {
		fmt.Fprintf(table, "%d\t%s\t%s\t", m.Number, m.By, m.Line)
		switch {
		case !m.Exact:
			fmt.Fprintf(table, "~%+.1f\t~%+.1f\t\n", m.Guess.Best.Score, m.Guess.Played.Score)
		case m.Mistake == nil:
			fmt.Fprintf(table, "%s\t%s\t\n", signed(*m.Before), signed(*m.After))
		default:
			fmt.Fprintf(table, "%s\t%s\t  %s\n", signed(*m.Before), signed(*m.After), m.Mistake.Title)
		}
	}
	_ = table.Flush() // a strings.Builder cannot fail
	return text.String()
}

func reviewMistakes(moves []wire.Verdict) string {
	var text strings.Builder
	for _, move := range moves {
		if m := move.Mistake; m != nil {
			fmt.Fprintf(&text, "\nMove %d, %s %s: %s\n  %s\n  With best play, %s would %s after %s, and %s after %s.\n",
				move.Number, move.By, move.Line, m.Title, m.Text, move.By, m.Before, m.Better, m.After, move.Line)
		}
	}
	return text.String()
}
