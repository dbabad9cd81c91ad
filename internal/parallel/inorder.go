// Package parallel spreads work over all the cores.
package parallel

import (
	"iter"
	"runtime"
)

// InOrder yields work(0) to work(count-1) in that order, while every core works a little ahead.
func InOrder[T any](count int, work func(index int) (T, error)) iter.Seq2[T, error] {
	const mostAhead = 8
	type result struct {
		value T
		err   error
	}
	return func(yield func(T, error) bool) {
		stopped := make(chan struct{})
		defer close(stopped)
		workers := make([]chan result, min(count, runtime.GOMAXPROCS(0)))
		for first := range workers {
			workers[first] = make(chan result, mostAhead)
			go func() {
				for i := first; i < count; i += len(workers) {
					value, err := work(i)
					select {
					case workers[first] <- result{value, err}:
					case <-stopped:
						return
					}
				}
			}()
		}
		for i := range count {
			if r := <-workers[i%len(workers)]; !yield(r.value, r.err) {
				return
			}
		}
	}
}
