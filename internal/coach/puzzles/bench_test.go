//go:build unix

package puzzles

import (
	"fmt"
	"slices"
	"syscall"
	"testing"

	"minesweeper/internal/coach/puzzles/rules"
)

func cpuMilliseconds() float64 {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It fails only for a wrong argument.
	return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e6
}

// timeWish reports and returns the CPU time of a puzzle. Run it with -cpu 1, and a count such as -benchtime 200x.
func timeWish(b *testing.B, wish Wish) (median, p99 float64) {
	var times []float64
	for seed := uint64(0); b.Loop(); seed++ {
		began := cpuMilliseconds()
		_, _ = New(b.Context(), wish, seed)
		times = append(times, cpuMilliseconds()-began)
	}
	slices.Sort(times)
	median, p99 = times[len(times)/2], times[(len(times)-1)*99/100]
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median, "median-ms")
	b.ReportMetric(p99, "p99-ms")
	return median, p99
}

func BenchmarkRushPuzzle(b *testing.B) {
	for _, place := range []int{0, 16, 28} {
		b.Run(fmt.Sprint(place), func(b *testing.B) { timeWish(b, RushWish(place)) })
	}
}

// BenchmarkNewPuzzle times every rule and mixture beside a classic puzzle of the same rating, which should be no more than 5 times as quick.
func BenchmarkNewPuzzle(b *testing.B) {
	for _, rating := range []int{1000, 1300, 1600, 1900, 2200, 2400, 2600} {
		var classicMedian, classicP99 float64
		for set := range rules.Known + 1 {
			if set.Clashes() || set != rules.Classic && rating > 2200 {
				continue
			}
			b.Run(fmt.Sprintf("%d/%v", rating, set), func(b *testing.B) {
				median, p99 := timeWish(b, Wish{Rating: rating, Rules: set})
				if set == rules.Classic {
					classicMedian, classicP99 = median, p99
				} else if classicMedian > 0 {
					b.ReportMetric(median/classicMedian, "median/classic")
					b.ReportMetric(p99/classicP99, "p99/classic")
				}
			})
		}
	}
}
