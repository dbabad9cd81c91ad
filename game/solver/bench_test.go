package solver

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"
)

// midGames returns positions in which the two single-number rules are stuck, with a fifth to four fifths of the board open.
func midGames(width, height, mines, count, fromEach int) (positions []Position) {
	for seed := uint64(0); len(positions) < count; seed++ {
		taken := 0
		stuck(rand.New(rand.NewPCG(seed, 7)), width, height, mines, false, func(p Position) bool {
			open := len(openCells(p))
			if open > len(p.Cells)/5 && open < (len(p.Cells)-mines)*4/5 {
				p.Cells = slices.Clone(p.Cells)
				positions, taken = append(positions, p), taken+1
			}
			return taken < fromEach && open < (len(p.Cells)-mines)*4/5
		})
	}
	return positions
}

// timeEach reports the spread of the times that run takes over the positions.
func timeEach(b *testing.B, positions []Position, run func(Position)) {
	var times []time.Duration
	for b.Loop() {
		for _, p := range positions {
			began := time.Now()
			run(p)
			times = append(times, time.Since(began))
		}
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "max-ms")
}

func BenchmarkOdds(b *testing.B) {
	for _, size := range [][4]int{{30, 16, 99, 2000}, {100, 100, 2000, 200}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			timeEach(b, midGames(size[0], size[1], size[2], size[3], 10), func(p Position) {
				if a, err := Analyze(b.Context(), p, DefaultLimit); err != nil || !a.Exact {
					b.Fatal("not exact", err)
				}
			})
		})
	}
}

// halfPlayed has a fifth of its cells mined, and two fifths or more open, at any size.
func halfPlayed(side int) (position Position) {
	random := rand.New(rand.NewPCG(1, 7))
	stuck(random, side, side, side*side/5, false, func(p Position) bool {
		const samples = 200
		open := 0
		for i := range samples {
			if p.Cells[i*(len(p.Cells)/samples+1)%len(p.Cells)] != Covered {
				open++
			}
		}
		position = p
		return open < samples*2/5
	})
	return position
}

func BenchmarkScaling(b *testing.B) {
	for _, side := range []int{100, 316, 1000} {
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			p := halfPlayed(side)
			b.ReportAllocs()
			for b.Loop() {
				solvers = sync.Pool{New: solvers.New} // so that the memory is counted each time
				if a, err := Analyze(b.Context(), p, DefaultLimit); err != nil || !a.Exact {
					b.Fatal("not exact", err)
				}
			}
			b.ReportMetric(float64(len(openCells(p)))/float64(len(p.Cells)), "share-open")
		})
	}
}

func BenchmarkGivingUp(b *testing.B) {
	p, _ := lattice(100)
	b.ReportAllocs()
	for b.Loop() {
		if a, err := Analyze(b.Context(), p, DefaultLimit); err != nil || a.Exact {
			b.Fatal("did not give up", err)
		}
	}
}

func BenchmarkExpertGuess(b *testing.B) {
	var positions []Position
	for seed := range uint64(3000) {
		stuck(rand.New(rand.NewPCG(seed, 7)), 30, 16, 99, true, func(p Position) bool {
			if a, _ := Analyze(b.Context(), p, DefaultLimit); len(a.Safe) == 0 {
				p.Cells = slices.Clone(p.Cells)
				positions = append(positions, p)
			}
			return true
		})
	}
	timeEach(b, positions, func(p Position) {
		a, _ := Analyze(b.Context(), p, DefaultLimit)
		a.BestGuess(b.Context())
	})
}

func BenchmarkStepsOnTheLargestBoard(b *testing.B) {
	p := halfPlayed(1000)
	for b.Loop() {
		if _, err := FindHint(b.Context(), p, nil, len(p.Cells)/2, DefaultLimit); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkGrading clears expert boards by the easiest steps, and is told a safe cell wherever four numbers are not enough.
func BenchmarkGrading(b *testing.B) {
	var tracker Tracker
	random := rand.New(rand.NewPCG(1, 7))
	for b.Loop() {
		p, mines := scattered(random, 30, 16, 99.0/480, 1)
		tracker.Reset(p.Width, p.Height, p.Mines)
		for given := range mines {
			if mines[given] || !tracker.Undecided(given) {
				continue
			}
			for cell, ok := given, true; ok; cell, _, ok = tracker.NextSafeUpTo(4) {
				tracker.Reveal(cell, int(p.Cells[cell]))
			}
		}
	}
}
