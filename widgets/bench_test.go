//go:build cgo

package widgets

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/dev/storetest"
	"minesweeper/internal/dev/xtest"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/qt"
	"minesweeper/widgets/internal/style"
)

// untilPainted times an input from its sending until the X server has other pixels in a rectangle.
func untilPainted(b *testing.B, r qt.QRect, input func()) time.Duration {
	before := desktop.Pixels(r.X, r.Y, r.Width, r.Height)
	began := time.Now()
	for input(); bytes.Equal(desktop.Pixels(r.X, r.Y, r.Width, r.Height), before); {
		if time.Since(began) > 5*time.Second {
			b.Fatal("nothing was painted")
		}
		time.Sleep(50 * time.Microsecond)
	}
	return time.Since(began)
}

func reportSpread(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}

func openMaximised(b *testing.B, options launch.Options) *player {
	p := openWindow(b, options)
	ui(p.ShowMaximized)
	p.expect("a maximised window", func() bool { return p.Width() == 1920 })
	time.Sleep(500 * time.Millisecond)
	return p
}

// timeMoves opens safe cells in view, which wins and restarts a small board many times over.
func timeMoves(b *testing.B, p *player) {
	p.change(func(s *mode.Settings) { s.NoMotion = true }) // A wave from the last move would pass for this one's frame.
	var times []time.Duration
	for b.Loop() {
		for range 2000 {
			cell := read(func() int {
				for g := p.session.Game(); ; g = p.session.Game() {
					for _, i := range rand.Perm(len(p.board.cells)) {
						if cell := p.board.cells[i].cell(); g.Tile(cell) == game.Covered && (g.Layout() == nil || !g.Layout().IsMine(cell)) {
							return cell
						}
					}
					p.menus.run(frame.Restart)
				}
			})
			p.sync()
			time.Sleep(3 * time.Millisecond) // Hands are slower still; a frame must not be charged for the last one.
			rect := p.rectOf(cell)
			pointAt(rect)
			times = append(times, untilPainted(b, style.Inset(rect, rect.Width/3), func() { desktop.Click(xtest.Left) }))
			p.sync()
		}
	}
	reportSpread(b, times)
}

// wigglePointer moves the pointer a pixel to and fro each millisecond, until it is stopped.
func wigglePointer() (stop func()) {
	ticker, stopped := time.NewTicker(time.Millisecond), make(chan struct{})
	go func() {
		for step := 1; ; step = -step {
			select {
			case <-ticker.C:
				desktop.MoveBy(step, 0)
			case <-stopped:
				return
			}
		}
	}()
	return func() { close(stopped) }
}

func BenchmarkMoveToFrame(b *testing.B) {
	b.Run("expert", func(b *testing.B) { timeMoves(b, openWindow(b, onBoard(30, 16, 99))) })
	b.Run("expert with 1000 motions a second", func(b *testing.B) {
		p := openWindow(b, onBoard(30, 16, 99))
		defer wigglePointer()()
		timeMoves(b, p)
	})
	b.Run("1000x1000 maximised", func(b *testing.B) { timeMoves(b, openMaximised(b, onBoard(1000, 1000, 150_000))) })
}

func BenchmarkScrollToFrame(b *testing.B) {
	p := openMaximised(b, onBoard(1000, 1000, 150_000))
	p.click(xtest.Left, 0)
	ui(p.then(func() { // Opening the safe cells on the left fills the view with numbers.
		for g, cell := p.session.Game(), 0; cell < 1_000_000; cell++ {
			if cell%1000 < 100 && !g.Layout().IsMine(cell) {
				g.Apply(game.Move{Action: game.Open, Cell: cell})
			}
		}
	}))
	lastRow := read(func() qt.QRect { return p.board.cells[len(p.board.cells)-40].GlobalRect() })
	lastRow.Width, lastRow.Y, lastRow.Height = 40*lastRow.Width, lastRow.Y+lastRow.Height/2, 1
	var times []time.Duration
	for b.Loop() {
		for step := range 600 {
			p.sync()
			times = append(times, untilPainted(b, lastRow, func() { desktop.Click([]byte{xtest.WheelDown, xtest.WheelUp}[step/300]) }))
		}
	}
	reportSpread(b, times)
}

func BenchmarkFirstClickClears1000x1000(b *testing.B) {
	p := openMaximised(b, onBoard(1000, 1000, 100))
	p.change(func(s *mode.Settings) { s.NoMotion = true }) // The win's wave holds cells back on purpose.
	var times []time.Duration
	for b.Loop() {
		ui(func() { p.menus.run(frame.Restart) })
		time.Sleep(100 * time.Millisecond)
		pointAt(p.rectOf(0))
		times = append(times, untilPainted(b, p.rectOf(5005), func() { desktop.Click(xtest.Left) }))
		p.sync()
	}
	reportSpread(b, times)
}

func BenchmarkProgressOf100000Games(b *testing.B) {
	dir := b.TempDir()
	if err := storetest.Fill(dir, 100_000); err != nil {
		b.Fatal(err)
	}
	p := openWindow(b, launch.Options{DataDir: dir})
	var times []time.Duration
	for b.Loop() {
		began := time.Now()
		ui(func() { p.menus.run(frame.ShowProgress) })
		p.expectMessage("wins")
		times = append(times, time.Since(began))
		ui(func() { p.front().Close() })
		p.expectWindow("Minesweeper")
	}
	reportSpread(b, times)
}
