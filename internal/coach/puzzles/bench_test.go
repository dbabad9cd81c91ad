package puzzles

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"minesweeper/internal/coach/puzzles/rules"
)

func BenchmarkNewPuzzle(b *testing.B) {
	wishes := []Wish{RushWish(0), RushWish(16), RushWish(28)}
	for rating := LowestRating; rating <= HighestRating; rating += 200 {
		wishes = append(wishes, Wish{Rating: rating})
	}
	for _, set := range append(rules.Known.Each(), rules.Lines|rules.Colours, rules.Cross|rules.Quad, rules.Knight|rules.Triplet) {
		wishes = append(wishes, Wish{Rating: 1000, Rules: set}, Wish{Rating: 1600, Rules: set}, Wish{Rating: 2200, Rules: set})
	}
	for _, wish := range wishes {
		b.Run(fmt.Sprintf("%v/%d/%d", wish.Rules, wish.Rating, wish.OneIdea), func(b *testing.B) {
			var times []time.Duration
			ideas := 0
			for seed := uint64(0); b.Loop(); seed++ {
				began := time.Now()
				p, _ := New(b.Context(), wish, seed)
				times, ideas = append(times, time.Since(began)), ideas+p.Ideas
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
			b.ReportMetric(float64(ideas)/float64(len(times)), "ideas")
		})
	}
}
