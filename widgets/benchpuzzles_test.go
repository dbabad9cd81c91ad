//go:build cgo

package widgets

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"minesweeper/game/solver"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records"
)

// solvedPuzzles returns the folder of a player who has finished so many rated puzzles, half of them classic, and missed one in four.
func solvedPuzzles(b *testing.B, count int) string {
	dir, book := b.TempDir(), puzzles.Book()
	r := records.Open(dir, nil)
	for i := range count {
		at, isMissed := time.Now().Add(time.Duration(i-count)*time.Hour), i%8 < 2
		asked := records.PuzzleTry{Code: fmt.Sprint(book[0].Codes[0], i), Rating: 1000 + i*7919%900, Rules: book[i%2*(i/2%len(book))].Rules, Rated: true}
		try := r.Learning.BeginPuzzle(asked, nil, at)
		if isMissed {
			try.Mark(records.MissMark, at)
		}
		try.Opened, try.Times = []int{1, 2, 3}, []int64{4000, 5000, 6000}
		try.Finish(at)
		r.Learning.SavePuzzle(try)
		r.Learning.NoteDrill(solver.OneTwo, !isMissed, time.Second, at)
	}
	if err := r.Close(); err != nil {
		b.Fatal(err)
	}
	return dir
}

// BenchmarkPuzzleHistory times each page that rests on all of a player's puzzles, and the longest that it holds the window.
func BenchmarkPuzzleHistory(b *testing.B) {
	for _, count := range []int{2_000, 20_000} {
		p := openWindow(b, launch.Options{DataDir: solvedPuzzles(b, count)})
		request := func(r frame.Request) func() { return p.then(func() { p.session.Do(r) }) }
		measure := func(name string, input func(), words string) {
			b.Run(fmt.Sprint(count, "/", name), func(b *testing.B) {
				var held time.Duration
				for b.Loop() {
					began := time.Now()
					ui(input)
					p.expect(words, func() bool {
						held = max(held, time.Since(began))
						defer func() { began = time.Now() }()
						return strings.Contains(p.message(), words) && !p.session.Frame().Status.Busy
					})
				}
				b.ReportMetric(held.Seconds()*1000, "held-ms")
			})
		}
		p.expectMessage("Daily puzzle")
		measure("a frame of Today", p.then(func() {}), "Daily puzzle")
		measure("Learn", request(frame.ShowLearn), "The puzzle book")
		measure("the book", request(frame.ShowBook), "0 of 120")
		measure("a frame of the book", p.then(func() {}), "0 of 120")
		measure("a puzzle", request(mode.OpenPuzzle{Code: puzzles.Book()[1].Codes[0]}), "1 of 12")
		measure("Progress", func() {
			if dialog := app.ActiveModalWidget(); dialog != nil {
				dialog.Close()
			}
			p.menus.run(frame.ShowProgress)
		}, "Rush best")
		measure("its puzzles", func() { p.button("Puzzles").AsButton().Click() }, "Your rating")
		p.close()
	}
}
