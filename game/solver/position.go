// Package solver reasons about what a Minesweeper player can see. It is given
// the open numbers and the mine total, never the layout and never the flags,
// so it can neither cheat nor be misled.
//
// [Analyze] finds every certain cell and the exact odds of the others.
// [FindHint] has package logic find the easiest steps to a safe cell, and names
// their patterns. [Analysis.BestGuess] advises when no cell is safe.
// A [Tracker] follows a whole game cheaply, a cell at a time.
//
// Cells are indexes in row order: row*width + column. Effort is bounded by
// work done, never by time, so a position has one answer on every machine.
// docs/dev/solver.md describes the method.
//
// The files are named for three jobs: odds counts layouts, steps feeds the logic, and guess
// chooses a cell when none is safe. They share the grid, and a tracker follows a game with the cheap rules.
//
// # Glossary
//
// Package logic defines settled, linked, step, hint and level.
//
//   - A layout is one way to place all the mines.
//   - A clue is an open number. Its need is its value less the known mines beside it.
//   - A site is a cell of the padded grid that the solver works on. Its index is called "at".
//   - A rule says how many of some unknown cells are mines. It is a clue or a supposition.
//   - A part is all the rules that links join.
//   - A group is the cells that are in exactly the same rules. A free cell is in none.
//   - A sweep counts a part's layouts, a group at a time. A part too costly to sweep is hard.
//   - A coin toss is a 50/50 that no number can ever settle.
package solver

import (
	"fmt"
	"slices"
)

// Covered stands in [Position.Cells] for a cell that is not open.
const Covered = -1

// Silent stands in [Position.Cells] for a cell that is no mine and no clue.
const Silent = -2

// UnknownMines stands in [Position.Mines] for a total that is not known. [FindHint], [FindReason]
// and [FindCertain] then go by the numbers alone. Odds need the total, so [Analyze] refuses it.
const UnknownMines = -1

// Position is what a player sees.
type Position struct {
	Width, Height int
	// Mines is the total on the board, or UnknownMines.
	Mines int
	// Cells holds each open cell's number, or Covered or Silent.
	Cells []int8
}

func (p Position) validate() error {
	if p.Width < 1 || p.Height < 1 || len(p.Cells)/p.Width != p.Height || len(p.Cells)%p.Width != 0 {
		return fmt.Errorf("a position of %dx%d cannot have %d cells", p.Width, p.Height, len(p.Cells))
	}
	for cell, number := range p.Cells {
		if number < Silent || number > 8 {
			return fmt.Errorf("row %d, column %d holds %d, which is not a number from 0 to 8",
				cell/p.Width+1, cell%p.Width+1, number)
		}
	}
	return nil
}

func (p Position) validateWith(flags []bool) error {
	if flags != nil && len(flags) != len(p.Cells) {
		return fmt.Errorf("a position of %d cells cannot have flags for %d", len(p.Cells), len(flags))
	}
	return p.validate()
}

// Distance is the square of the straight one, which orders cells just as well.
func (p Position) Distance(a, b int) int {
	rows, columns := a/p.Width-b/p.Width, a%p.Width-b%p.Width
	return rows*rows + columns*columns
}

// Nearest returns the first of the cells that are nearest to one, or -1 if there are none.
func (p Position) Nearest(cells []int, to int) int {
	if len(cells) == 0 {
		return -1
	}
	return slices.MinFunc(cells, func(a, b int) int { return p.Distance(a, to) - p.Distance(b, to) })
}

// Conflict says why no layout fits.
type Conflict int

const (
	// NumbersClash means that the numbers contradict each other, whatever the mine total.
	NumbersClash Conflict = iota
	// TotalTooLow means that the numbers need more mines than the board has.
	TotalTooLow
	// TotalTooHigh means that the numbers leave no room for all the mines.
	TotalTooHigh
	// TotalUnreachable means that the numbers allow more mines and fewer, but not this many.
	TotalUnreachable
)

// ImpossibleError reports a position that no layout fits.
type ImpossibleError struct {
	Conflict Conflict
	// Clues are open cells whose numbers clash, if Conflict is NumbersClash.
	Clues []int
	// Width and Mines are the position's.
	Width, Mines int
}

func (e *ImpossibleError) Error() string { return fmt.Sprintf("impossible position: %+v", *e) }
