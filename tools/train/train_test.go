package main

import (
	"bytes"
	"context"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game/gametest"
	"github.com/dotsboxes/dotsboxes/internal/network"
	"github.com/dotsboxes/dotsboxes/internal/vector"
)

func shortRun(t *testing.T, steps int) options {
	dir := t.TempDir()
	return options{Out: filepath.Join(dir, "weights"), Checkpoint: filepath.Join(dir, "run"), Steps: steps, Seed: 1, Threads: 2, Every: time.Hour}
}

// train returns the progress and the weights.
func train(ctx context.Context, t *testing.T, o options) (string, []byte) {
	t.Helper()
	o.HeldOut = 2
	var progress strings.Builder
	if err := o.run(ctx, &progress); err != nil {
		t.Fatal(err)
	}
	weights, err := os.ReadFile(o.Out)
	if err != nil {
		t.Fatal(err)
	}
	return progress.String(), weights
}

func TestARunDependsOnItsSeedAndResumes(t *testing.T) {
	o := shortRun(t, 2)
	_, first := train(t.Context(), t, o)
	if _, again := train(t.Context(), t, shortRun(t, 2)); !bytes.Equal(first, again) {
		t.Error("one seed gave two networks")
	}
	if progress, same := train(t.Context(), t, o); !bytes.Equal(first, same) || !strings.HasPrefix(progress, "0s: step 2 of 2,") {
		t.Errorf("a finished run went on: %s", progress)
	}
	o.Steps = 3
	if progress, more := train(t.Context(), t, o); bytes.Equal(first, more) || !strings.Contains(progress, "step 3 of 3") {
		t.Errorf("a longer run did not go on: %s", progress)
	}
}

func TestABadCheckpointIsNamedAndKept(t *testing.T) {
	o := shortRun(t, 1)
	o.HeldOut = 1
	for _, content := range []string{"", "some notes\n"} {
		if err := os.WriteFile(o.Checkpoint, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		err := o.run(t.Context(), os.Stdout)
		if kept, _ := os.ReadFile(o.Checkpoint); err == nil || !strings.Contains(err.Error(), o.Checkpoint+" is not a checkpoint") || string(kept) != content {
			t.Errorf("%q became %q: %v", content, kept, err)
		}
	}
}

func TestLearningLowersTheError(t *testing.T) {
	s, err := resume(filepath.Join(t.TempDir(), "none"), 1)
	if err != nil {
		t.Fatal(err)
	}
	s.step = warmUp
	trainer := newTrainer(s, 1, 100*warmUp, 2)
	trainer.play(20)
	trainer.examples = trainer.examples[:3]
	var errors []float64
	for range 40 {
		trainer.workers[0].squaredError = 0
		trainer.learn()
		errors = append(errors, trainer.workers[0].squaredError)
	}
	if !(errors[len(errors)-1] < errors[0]/4) {
		t.Errorf("errors: %v", errors)
	}
}

func TestLabelsOfSmallPositionsAreThoseOfBruteForce(t *testing.T) {
	rng := gametest.Rand(2)
	a := newActor(network.Random(rng), rng)
	for range 200 {
		g := gametest.Assorted(rng, 2+rng.IntN(12))
		p := g.Position()
		if p.TakeAll(); p.Over() {
			continue
		}
		a.list.Read(p)
		scores := gametest.Scores(p)
		for _, l := range a.label(p).labels {
			if net := scores[a.list.Cuts[l.edge]] - p.Lead(); !l.exact || l.chances != network.Certain(p.BoxesLeft(), net) {
				t.Fatalf("%v: edge %d nets %d, and is labelled %v", g.Spec(), l.edge, net, l.chances.Mean())
			}
		}
	}
}

func TestOrthogonaliseEvensOutTheSingularValues(t *testing.T) {
	var m vector.Matrix
	for i := range m {
		m[i][(i+5)%vector.Width] = float32(i + 10)
	}
	orthogonalise(&m)
	for i := range m {
		if x := m[i][(i+5)%vector.Width]; !(math.Abs(float64(x)-1) < 0.35) || m[i][i] != 0 {
			t.Errorf("row %d is %v", i, m[i])
		}
	}
}
