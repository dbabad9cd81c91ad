package formats

import (
	"context"
	"slices"

	"minesweeper/game/solver"
	"minesweeper/internal/text"
)

// SetMines gives a position the mine total that it lacks, or replaces an assumed one.
// A total that the file states must be the same.
func (d *Document) SetMines(mines int) error {
	size := d.Size
	if size.Mines != solver.UnknownMines && size.Mines != mines && !d.TotalAssumed {
		return text.Error("reading.other_total", "Stated", size.Mines, "Given", mines)
	}
	size.Mines = mines
	if err := size.Validate(); err != nil {
		return err
	}
	if d.TotalAssumed {
		assumed := d.assumedTotalNote()
		d.Notes = slices.DeleteFunc(d.Notes, func(note string) bool { return note == assumed })
	}
	d.Size, d.TotalAssumed = size, false
	if d.Position != nil {
		d.Position.Mines = mines
	}
	return nil
}

// standardTotals holds the mines of each standard board, by its longer and its shorter side.
var standardTotals = map[[2]int]int{{8, 8}: 10, {9, 9}: 10, {16, 16}: 40, {30, 16}: 99, {10, 8}: 10, {24, 20}: 99}

// assumeStandardTotal gives a position with no total the one that is standard for its size, if the numbers allow it.
func (d *Document) assumeStandardTotal() {
	const workLimit = solver.DefaultLimit / 20
	mines, isStandard := standardTotals[[2]int{max(d.Size.Width, d.Size.Height), min(d.Size.Width, d.Size.Height)}]
	if d.Size.Mines != solver.UnknownMines || !isStandard {
		return
	}
	position := d.Position.Position
	position.Mines = mines
	if _, err := solver.Analyze(context.Background(), position, workLimit); err != nil {
		return
	}
	d.Size.Mines, d.Position.Mines, d.TotalAssumed = mines, mines, true
	d.Notes = append(d.Notes, d.assumedTotalNote())
}

func (d *Document) assumedTotalNote() string {
	return text.Get("reading.assumed_total", "Mines", d.Size.Mines, "Width", d.Size.Width, "Height", d.Size.Height)
}
