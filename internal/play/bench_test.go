package play

import (
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
)

// BenchmarkEasyMoves plays all that follows from one click, with no wait between the rounds, and undoes it.
func BenchmarkEasyMoves(b *testing.B) {
	for _, side := range []int{100, 316, 1000} {
		size := sized(side, side, side*side*12/100)
		b.Run(size.String(), func(b *testing.B) {
			var rounds, longest, undo time.Duration
			timed := func(action func()) time.Duration {
				began := time.Now()
				action()
				return time.Since(began)
			}
			for b.Loop() {
				p := sit(b, launch.Options{Dealing: dealt(game.Dealing{Size: size}), Seed: new(uint64(1))})
				p.Change(func(s *mode.Settings) { s.EasyMoves = mode.AllEasyMoves })
				for p.click(size.Centre()); p.Game().Status() == game.Playing && p.Frame().NextTick <= mode.EasyMovesPace; p.settle() {
					p.now = p.now.Add(mode.EasyMovesPace)
					round := timed(func() { p.Run(p.Tick) })
					rounds, longest = rounds+round, max(longest, round)
				}
				score := p.Game().Score()
				undo += timed(func() { p.Do(frame.Undo) })
				if score < size.Cells()/2 || p.Game().Score() > 0 {
					b.Fatalf("%d cells opened, and %d stayed", score, p.Game().Score())
				}
				p.Close()
			}
			b.ReportMetric(rounds.Seconds()*1000/float64(b.N), "rounds-ms")
			b.ReportMetric(longest.Seconds()*1000, "longest-round-ms")
			b.ReportMetric(undo.Seconds()*1000/float64(b.N), "undo-ms")
		})
	}
}
