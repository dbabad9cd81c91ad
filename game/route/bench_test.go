package route

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"minesweeper/game"
)

// BenchmarkFewest solves 1,000 random boards of each preset. The target is that all are exact, at a median of 20 ms on expert.
func BenchmarkFewest(b *testing.B) {
	const boards = 1000
	for _, preset := range game.Presets() {
		b.Run(preset.Name, func(b *testing.B) {
			var times []time.Duration
			exact := 0
			for b.Loop() {
				times, exact = times[:0], 0
				for seed := range boards {
					layout := deal(b, preset.Size, seed)
					start := time.Now()
					if fewest(b, layout, DefaultLimit).Exact {
						exact++
					}
					times = append(times, time.Since(start))
				}
			}
			slices.Sort(times)
			b.ReportMetric(times[boards/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[boards*99/100].Seconds()*1000, "p99-ms")
			b.ReportMetric(float64(exact), "exact")
			if exact < boards {
				b.Errorf("only %d of %d routes are exact", exact, boards)
			}
		})
	}
}

// BenchmarkTooHard is the wait for a good route on boards with a mine in every fifth cell.
func BenchmarkTooHard(b *testing.B) {
	for _, side := range []int{100, game.MaxSide} {
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			layout := deal(b, game.Size{Width: side, Height: side, Mines: side * side / 5}, 1)
			for b.Loop() {
				fewest(b, layout, DefaultLimit)
			}
		})
	}
}
