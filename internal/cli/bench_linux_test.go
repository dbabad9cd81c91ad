package cli

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/internal/dev/cputime"
	"minesweeper/internal/dev/storetest"
	"minesweeper/internal/formats"
	"minesweeper/internal/formats/replay"
	"minesweeper/internal/records"
	"minesweeper/internal/records/history"
)

// BenchmarkEveryCommand gives the CPU time of each command on an input, and on one ten times as large.
func BenchmarkEveryCommand(b *testing.B) {
	folders := map[int]string{1: b.TempDir(), 10: b.TempDir()}
	for scale, folder := range folders {
		b.Chdir(folder)
		if err := writeInputs(b, scale); err != nil {
			b.Fatal(err)
		}
	}
	for _, line := range []string{
		"autoplay BOARD --games 1 --guesses fair", "autoplay BOARD --games 1 --guesses strict", "autoplay BOARD --games 1 --no-guess",
		"generate BOARD", "generate BOARD --no-guess", "generate BOARD --grade easy", "generate BOARD --grade medium",
		"generate BOARD --grade hard", "generate BOARD --grade fiendish",
		"analyze half.mine", "analyze half.mine --json", "info board.txt", "info won.rawvf", "convert won.rawvf last.mine",
		"stats --data-dir kept", "stats --csv --data-dir kept", "backup --force kept.db --data-dir kept",
		"import kept.db --data-dir NEW", "import kept.db --data-dir kept", "import games.zip --data-dir NEW",
	} {
		b.Run(line, func(b *testing.B) {
			ms := map[int]float64{}
			for b.Loop() {
				for scale, folder := range folders {
					b.Chdir(folder)
					size := boardOf(scale)
					board := fmt.Sprintf("--width %d --height %d --mines %d --seed 9", size.Width, size.Height, size.Mines)
					args := strings.Fields(strings.NewReplacer("BOARD", board, "NEW", b.TempDir()).Replace(line))
					ms[scale] = 1000 * cputime.OfProcess(func() {
						if got := run("", args...); got.status != 0 {
							b.Fatal(got.stderr)
						}
					}).Seconds()
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(ms[1], "1x-ms")
			b.ReportMetric(ms[10], "10x-ms")
			b.ReportMetric(ms[10]/ms[1], "times")
		})
	}
}

// boardOf is 316x316 or 1000x1000.
func boardOf(scale int) game.Size {
	side := int(math.Sqrt(float64(scale) * 100_000))
	return game.Size{Width: side, Height: side, Mines: side * side * 16 / 100}
}

// writeInputs fills the working folder: a board in three forms, 10,000 games a scale in the records, and a tenth of them in a zip.
func writeInputs(b *testing.B, scale int) error {
	layout, err := game.Deal(boardOf(scale), game.FirstOpening, 0, 9)
	if err != nil {
		return err
	}
	g, half := game.NewOn(layout), new(game.Position)
	for cell := range layout.Size().Cells() {
		if cell == layout.Size().Cells()/2 {
			half = g.Visible()
		}
		if !layout.IsMine(cell) && g.Tile(cell) == game.Covered {
			g.Apply(game.Move{Cell: cell})
		}
	}
	contents := formats.Contents{Layout: layout, Position: half, Recording: replay.OfRoute(layout, g.Moves())}
	for _, name := range []string{"board.txt", "half.mine", "won.rawvf"} {
		if err := formats.WriteFile(name, contents); err != nil {
			return err
		}
	}
	if err := errors.Join(storetest.Fill("kept", scale*10_000), storetest.Fill("few", scale*1000)); err != nil {
		return err
	}
	few := records.Open("few", nil)
	return errors.Join(few.Games.Export(b.Context(), "games.zip", history.Filter{}, func(int, int) {}), few.Close())
}
