package game_test

import (
	"slices"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// BenchmarkBoardQuality times nothing: it compares no-guess boards with ordinary ones.
func BenchmarkBoardQuality(b *testing.B) {
	for _, s := range []game.Size{sized(30, 16, 99), sized(30, 16, 130), sized(30, 16, 170), sized(100, 100, 2000)} {
		b.Run(s.String()+"/ordinary", func(b *testing.B) { reportQuality(b, game.Dealing{Size: s}, 2000) })
		b.Run(s.String()+"/no-guess", func(b *testing.B) { reportQuality(b, game.Dealing{Size: s, Grade: game.AnyGrade}, 2000) })
	}
}

func BenchmarkDealNoGuessExpert(b *testing.B) {
	expert := sized(30, 16, 99)
	for seed := uint64(0); b.Loop(); seed++ {
		if _, err := game.DealNoGuess(b.Context(), expert, expert.Centre(), seed, nil); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkGradeQuality is the same for each grade.
func BenchmarkGradeQuality(b *testing.B) {
	for _, s := range []game.Size{sized(16, 16, 50), sized(30, 16, 99)} {
		for grade := game.Random; grade <= game.Fiendish; grade++ {
			b.Run(s.String()+"/"+grade.String(), func(b *testing.B) { reportQuality(b, game.Dealing{Size: s, Grade: grade}, 300) })
		}
	}
}

func reportQuality(b *testing.B, dealing game.Dealing, boards int) {
	var q quality
	for b.Loop() {
		q = measure(dealing, boards)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(q.bbbv, "3BV")
	b.ReportMetric(q.opening, "first-opening")
	b.ReportMetric(q.lowest, "lowest-frequency")
	b.ReportMetric(q.highest, "highest-frequency")
	b.ReportMetric(q.crowding, "mines-by-a-mine")
}

type timings []time.Duration

func (t *timings) add(began time.Time) { *t = append(*t, time.Since(began)) }

func (t timings) report(b *testing.B, suffix string) {
	slices.Sort(t)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1000*t[len(t)/2].Seconds(), "median-ms"+suffix)
	b.ReportMetric(1000*t[len(t)*99/100].Seconds(), "p99-ms"+suffix)
}

// BenchmarkDealGraded deals from first cells all over the board. It also counts
// the steps of the grade, and the boards that need one before their last tenth.
func BenchmarkDealGraded(b *testing.B) {
	const boards = 200
	for _, preset := range game.Presets() {
		for grade := game.Easy; grade <= game.Fiendish; grade++ {
			b.Run(preset.Name+"/"+grade.String(), func(b *testing.B) {
				var times timings
				steps, early := 0, 0
				for i := range boards * b.N {
					start, began := i*37%preset.Size.Cells(), time.Now()
					layout, err := game.Dealing{Size: preset.Size, Grade: grade}.Layout(b.Context(), start, uint64(i), nil)
					times.add(began)
					if err != nil {
						b.Fatal(err)
					}
					levels, _ := levelsMet(layout, start)
					needs := needsOf(grade, levels)
					steps += len(needs)
					if needs[0] < 0.9 {
						early++
					}
				}
				times.report(b, "")
				b.ReportMetric(float64(steps)/float64(len(times)), "steps-of-grade")
				b.ReportMetric(100*float64(early)/float64(len(times)), "%-early")
			})
		}
	}
}

// BenchmarkNoGuessRefusals counts the seeds that give no board, from a corner, each kind of edge and the centre in turn.
func BenchmarkNoGuessRefusals(b *testing.B) {
	const seeds = 2000
	for _, s := range []game.Size{sized(9, 9, 28), sized(16, 30, 140), sized(30, 16, 130), sized(30, 16, 170), sized(3, 100, 60)} {
		b.Run(s.String(), func(b *testing.B) {
			starts := []int{0, s.Cell(0, s.Width/2), s.Cell(s.Height/2, 0), s.Centre()}
			var times timings
			refused := 0
			for i := range seeds * b.N {
				began := time.Now()
				if _, err := game.DealNoGuess(b.Context(), s, starts[i%len(starts)], uint64(i), nil); err != nil {
					refused++
				}
				times.add(began)
			}
			times.report(b, "")
			b.ReportMetric(float64(refused), "refused")
		})
	}
}

// BenchmarkFairClickExpert times every click of whole games, and by themselves those that moved the mines.
func BenchmarkFairClickExpert(b *testing.B) {
	const games = 200
	var all, moved timings
	for i := range games * b.N {
		layout, _ := game.Deal(sized(30, 16, 99), game.FirstOpening, 0, uint64(i))
		g := played(layout, open(0))
		for g.Status() == game.Playing {
			for _, cell := range cellsToOpen(b, g) {
				if g.Tile(cell) != game.Covered {
					continue
				}
				began := time.Now()
				if rule(g, open(cell), game.Strict, uint64(i)) == game.LuckLent {
					moved.add(began)
				}
				all.add(began)
			}
		}
		if g.Status() != game.Won {
			b.Fatalf("seed %d was lost", i)
		}
	}
	all.report(b, "")
	moved.report(b, "-if-moved")
}

func cellsToOpen(b *testing.B, g *game.Game) []int {
	analysis, err := solver.Analyze(b.Context(), g.Position(), solver.DefaultLimit)
	if err != nil {
		b.Fatal(err)
	}
	if guess, ok := analysis.BestGuess(b.Context()); ok {
		return []int{guess.Cell}
	}
	return analysis.Safe
}
