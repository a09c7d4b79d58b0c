// Train makes the network's weights from nothing, by self-play.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"github.com/dotsboxes/dotsboxes/internal/network"
)

type options struct {
	Out        string        `required:"" placeholder:"FILE" help:"Write the weights here, at every report."`
	Checkpoint string        `default:"train.checkpoint" placeholder:"FILE" help:"Keep the run here, and resume it if the file exists."`
	Steps      int           `default:"54000" help:"Length of the whole run, in batches of 512 positions."`
	Seed       uint64        `default:"1889" help:"Seed of the first weights and of the games."`
	Threads    int           `default:"2" help:"Threads to play and learn on."`
	HeldOut    int           `default:"500" help:"Solved positions to measure on."`
	Every      time.Duration `default:"2m" help:"Time between reports and checkpoints."`
}

func main() {
	var o options
	cli := kong.Parse(&o, kong.Name("train"), kong.Description(
		"Train the network by self-play. Ctrl+C stops it, and the same command resumes it.\n\n"+
			"Example: go run ./tools/train --out internal/network/weights.bin"))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	cli.FatalIfErrorf(o.run(ctx, os.Stdout))
}

func (o options) run(ctx context.Context, progress io.Writer) error {
	if o.Steps < 1 || o.HeldOut < 1 || o.Threads < 1 || o.Threads > batch {
		return fmt.Errorf("--steps and --held-out must be at least 1, and --threads from 1 to %d", batch)
	}
	s, err := resume(o.Checkpoint, o.Seed)
	if err != nil {
		return err
	}
	t, held, began := newTrainer(s, o.Seed, o.Steps, o.Threads), newHeldOut(o.HeldOut), time.Now()
	report := func(squaredError float64) error {
		packed := s.average.Pack()
		shipped, err := network.Unpack(packed)
		if err = errors.Join(err, s.save(o.Checkpoint), replaceFile(o.Out, packed)); err == nil {
			fmt.Fprintf(progress, "%v: step %d of %d, %d positions, squared error %.4f; held out: %v\n",
				time.Since(began).Round(time.Second), s.step, o.Steps, t.made, squaredError, held.measure(shipped))
		}
		return err
	}
	// A report comes first, so that a path that cannot be written is refused at once.
	for err = report(0); err == nil && s.step < o.Steps && ctx.Err() == nil; {
		err = report(t.runFor(ctx, o.Every))
	}
	return err
}

// runFor returns the mean of its rounds' errors.
func (t *trainer) runFor(ctx context.Context, d time.Duration) float64 {
	sum, rounds := 0.0, 0.0
	for began := time.Now(); rounds == 0 || time.Since(began) < d && t.step < t.steps && ctx.Err() == nil; rounds++ {
		sum += t.round()
	}
	return sum / rounds
}
