package main

import (
	"math/rand/v2"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/bot"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// BenchmarkSolve solves ten 5x5 positions with 40 free lines, with the one
// thread and small table of the site's workers. Run it natively and as
// WebAssembly to compare the two:
//
//	go test -run - -bench Solve ./tools/site
//	GOOS=js GOARCH=wasm go test -exec "$(go env GOROOT)/lib/wasm/go_js_wasm_exec" -run - -bench Solve ./tools/site
func BenchmarkSolve(b *testing.B) {
	table := solve.NewTable(8)
	for b.Loop() {
		table.Clear()
		solver := solve.New(table, 1)
		for seed := range uint64(10) {
			p, hard := game.Empty(game.Classic()), bot.New(bot.Hard, rand.New(rand.NewPCG(seed, 0)), nil)
			for p.LinesLeft() > 40 {
				p.Play(hard.Move(b.Context(), &p))
			}
			if _, err := solver.Solve(b.Context(), &p); err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(float64(solver.Nodes()), "nodes/op")
	}
}
