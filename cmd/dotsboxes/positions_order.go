package main

import (
	"context"
	"iter"
	"sync"
)

// inOrder yields work(0), work(1) and so on, which several workers compute
// ahead, until ctx ends. No work is running once it returns.
func inOrder[T any](ctx context.Context, workers int, work func(context.Context, uint64) T) iter.Seq[T] {
	const ahead = 64 // for each worker, so that one slow job does not idle the rest
	return func(yield func(T) bool) {
		var running sync.WaitGroup
		defer running.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		jobs := make(chan func(), ahead*workers)
		defer close(jobs)
		for range workers {
			running.Go(func() {
				for job := range jobs {
					if ctx.Err() == nil {
						job()
					}
				}
			})
		}
		var results []chan T
		for n := uint64(0); ; n++ {
			result := make(chan T, 1)
			jobs <- func() { result <- work(ctx, n) }
			if results = append(results, result); len(results) < cap(jobs) {
				continue
			}
			select {
			case value := <-results[0]:
				if results = results[1:]; !yield(value) {
					return
				}
			case <-ctx.Done():
				return
			}
		}
	}
}
