package puzzles

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

func BenchmarkNewPuzzle(b *testing.B) {
	wishes := []Wish{{800, 2}, {1400, 3}, {1600, 4}}
	for rating := LowestRating; rating <= HighestRating; rating += 200 {
		wishes = append(wishes, Wish{Rating: rating})
	}
	for _, wish := range wishes {
		b.Run(fmt.Sprint(wish), func(b *testing.B) {
			var times []time.Duration
			ideas, hard := 0, 0
			for seed := uint64(0); b.Loop(); seed++ {
				began := time.Now()
				p, _ := New(b.Context(), wish, seed)
				times = append(times, time.Since(began))
				ideas += len(p.Ideas)
				hard += len(slices.DeleteFunc(p.Ideas, func(idea Idea) bool { return idea.Level < 3 }))
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
			b.ReportMetric(float64(ideas)/float64(len(times)), "ideas")
			b.ReportMetric(float64(hard)/float64(len(times)), "hard-ideas")
		})
	}
}
