package formats

import (
	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/text"
)

// AddLines puts covered cells around a position that is only part of a board, and drops its total.
func (d *Document) AddLines(top, bottom, left, right int) {
	size := game.Size{Width: d.Size.Width + left + right, Height: d.Size.Height + top + bottom, Mines: solver.UnknownMines}
	whole, doubtful := game.CoveredPosition(size), make([]bool, size.Cells())
	for cell, number := range d.Position.Cells {
		row, column := d.Size.RowColumn(cell)
		to := size.Cell(row+top, column+left)
		whole.Cells[to], whole.Flags[to] = number, d.Position.Flags[cell]
		doubtful[to] = d.Picture != nil && d.Picture.Doubtful[cell]
	}
	if d.Picture != nil {
		d.Picture.Doubtful = doubtful
	}
	// The earlier notes name the old size and the old places.
	d.Size, d.Position, d.TotalAssumed, d.Notes = size, whole, false, []string{text.Get("analyze.cut_note")}
	d.noteDoubts()
}
