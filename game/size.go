// Package game holds the rules of Minesweeper: the mines and their numbers,
// dealing, the moves and what they lead to, and the verdict on a risky move.
//
// A [Game] is a [Layout] and a list of timed moves. Everything else, from the
// score to undo, follows from those two. The package touches no file, clock or
// global random source, so the same calls give the same game everywhere.
//
// Cells are indexes in row order; see [Size.Cell]. A method that is asked about
// one cell and returns no error, such as [Game.Tile] or [Layout.IsMine], panics
// if the cell is off the board, as a slice does.
package game

import (
	"fmt"

	"minesweeper/game/solver"
)

// MaxSide is the most rows or columns that a board can have.
const MaxSide = 1000

// Outside stands for a place that is in no cell.
const Outside = -1

// Size is a board's dimensions and its number of mines.
type Size struct {
	Width, Height, Mines int
}

// Validate says what is wrong with a size, if anything, as a [*SizeError].
func (s Size) Validate() error {
	if min(s.Width, s.Height) < 1 || max(s.Width, s.Height) > MaxSide || s.Mines < 0 || s.Mines >= s.Cells() {
		return &SizeError{s}
	}
	return nil
}

// Cells is the number of cells.
func (s Size) Cells() int { return s.Width * s.Height }

// Cell returns the cell at a row and column, both counted from 0, or [Outside].
func (s Size) Cell(row, column int) int {
	if row < 0 || row >= s.Height || column < 0 || column >= s.Width {
		return Outside
	}
	return row*s.Width + column
}

// RowColumn is the inverse of [Size.Cell], for a cell on the board. It panics if the width is 0.
func (s Size) RowColumn(cell int) (row, column int) { return cell / s.Width, cell % s.Width }

// Centre is the cell in the middle.
func (s Size) Centre() int { return s.Cell(s.Height/2, s.Width/2) }

// Neighbours returns the cells that touch a cell, in row order, using buffer for their memory.
// The cell must be on the board.
func (s Size) Neighbours(cell int, buffer *[8]int) []int {
	row, column := s.RowColumn(cell)
	if w := s.Width; row > 0 && row < s.Height-1 && column > 0 && column < w-1 {
		// An array literal would be built and then copied, which takes three times as long.
		buffer[0], buffer[1], buffer[2], buffer[3] = cell-w-1, cell-w, cell-w+1, cell-1
		buffer[4], buffer[5], buffer[6], buffer[7] = cell+1, cell+w-1, cell+w, cell+w+1
		return buffer[:]
	}
	neighbours := buffer[:0]
	for r := max(row-1, 0); r <= min(row+1, s.Height-1); r++ {
		for c := max(column-1, 0); c <= min(column+1, s.Width-1); c++ {
			if r != row || c != column {
				neighbours = append(neighbours, r*s.Width+c)
			}
		}
	}
	return neighbours
}

func (s Size) contains(cell int) bool { return cell >= 0 && cell < s.Cells() }

// String gives a size as "30x16, 99 mines".
func (s Size) String() string {
	if s.Mines == 1 {
		return fmt.Sprintf("%dx%d, 1 mine", s.Width, s.Height)
	}
	return fmt.Sprintf("%dx%d, %d mines", s.Width, s.Height, s.Mines)
}

// Preset is a size with a name.
type Preset struct {
	Name string
	Size Size
}

// Presets returns the named boards. The first is the default.
func Presets() []Preset {
	return []Preset{
		{"original", Size{16, 16, 50}},
		{"wide", Size{20, 15, 50}},
		{"beginner", Size{9, 9, 10}},
		{"intermediate", Size{16, 16, 40}},
		{"expert", Size{30, 16, 99}},
		{"ranking", Size{8, 8, 10}},
	}
}

// PresetSize returns the size of a name. It is zero if no preset has that name.
func PresetSize(name string) Size {
	for _, preset := range Presets() {
		if preset.Name == name {
			return preset.Size
		}
	}
	return Size{}
}

// IsCloseBy reports whether two cells are within two rows and columns of each other, as those around one number are.
// That is one place on the board, for a verdict, a review and a retry alike.
func (s Size) IsCloseBy(a, b int) bool {
	rows, columns := a/s.Width-b/s.Width, a%s.Width-b%s.Width
	return max(rows, -rows, columns, -columns) <= 2
}

// SizeOf returns a position's size. Its mines may be [solver.UnknownMines].
func SizeOf(p solver.Position) Size { return Size{Width: p.Width, Height: p.Height, Mines: p.Mines} }
