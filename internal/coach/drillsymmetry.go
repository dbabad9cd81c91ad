package coach

import (
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// symmetry is one of the eight ways to rotate and mirror a board.
type symmetry int

const (
	flipsRows symmetry = 1 << iota
	flipsColumns
	swapsAxes
)

const (
	asDealt    symmetry = 0
	symmetries int      = 8
)

func (s symmetry) size(grid *smallGrid) game.Size {
	if s&swapsAxes != 0 {
		return game.Size{Width: grid.Height, Height: grid.Width}
	}
	return grid.Size
}

func (s symmetry) cell(grid *smallGrid, cell int) int {
	row, column := grid.RowColumn(cell)
	if s&flipsRows != 0 {
		row = grid.Height - 1 - row
	}
	if s&flipsColumns != 0 {
		column = grid.Width - 1 - column
	}
	if s&swapsAxes != 0 {
		row, column = column, row
	}
	return s.size(grid).Cell(row, column)
}

func (s symmetry) position(board *drillBoard) solver.Position {
	size := s.size(board.grid)
	cells := make([]int8, size.Cells())
	for cell := range cells {
		number := solver.Covered
		if board.open.has(cell) {
			number = board.number(cell)
		}
		cells[s.cell(board.grid, cell)] = int8(number)
	}
	return solver.Position{Width: size.Width, Height: size.Height, Mines: board.mines.count(), Cells: cells}
}

func (s symmetry) flags(board *drillBoard) []bool {
	flags := make([]bool, board.grid.Cells())
	for cell := range board.flags.cells() {
		flags[s.cell(board.grid, cell)] = true
	}
	return flags
}

// cells returns a set's turned cells, in row order.
func (s symmetry) cells(grid *smallGrid, set cellSet) []int {
	var turned cellSet
	for cell := range set.cells() {
		turned |= only(s.cell(grid, cell))
	}
	return slices.Collect(turned.cells())
}
