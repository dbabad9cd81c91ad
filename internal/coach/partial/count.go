package partial

import (
	"context"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// count makes a position whose total is known out of a part, of which only the mines in view are.
// The solver's total covers every covered cell, so the cells out of view are left out, and with them
// the numbers that they may count for. What is left says less than the part does, and all of it is true.
type count struct {
	solver.Position
	size game.Size
	// isMine marks the proved mines, and the flags that may be right. isLeftOut marks what has been made silent.
	isMine, isLeftOut []bool
}

func (p *Position) countedInView(ctx context.Context, numbers solver.Position) solver.Position {
	certain, err := solver.FindCertain(ctx, numbers, solver.DefaultLimit)
	if err != nil {
		return numbers // The caller meets the same error.
	}
	c := count{numbers, p.Shape.Wide(), slices.Clone(p.Flags), make([]bool, len(p.Cells))}
	c.Cells, c.Mines = slices.Clone(numbers.Cells), p.Shape.MinesInView
	for _, cell := range certain.Mines {
		c.isMine[cell] = true
	}
	for _, cell := range certain.Safe {
		c.isMine[cell] = false
		if !p.Shows(cell) {
			c.Cells[cell], c.isLeftOut[cell] = solver.Silent, true
		}
	}
	for cell := range c.Cells {
		switch {
		case c.Cells[cell] != solver.Covered || p.Shows(cell):
		case c.isMine[cell]:
			c.Mines++
		default:
			c.leaveOut(cell)
		}
	}
	for c.leaveOutFinishedMines(ctx, p.Shows) {
	}
	return c.Position
}

// leaveOut silences a covered cell, and the numbers around it.
func (c *count) leaveOut(cell int) {
	c.Cells[cell], c.isLeftOut[cell] = solver.Silent, true
	for _, number := range c.numbersAround(cell) {
		c.Cells[number], c.isLeftOut[number] = solver.Silent, true
	}
}

func (c *count) numbersAround(cell int) []int {
	return slices.DeleteFunc(c.size.Neighbours(cell, new([8]int)), func(other int) bool { return c.Cells[other] < 0 })
}

// leaveOutFinishedMines takes off the mines that would blur the count: those out of view, or whose proof is. For a flag, that
// trusts the player's word that the rest is finished. It keeps one that bears on an undecided cell, and reports whether it took any.
func (c *count) leaveOutFinishedMines(ctx context.Context, shows func(cell int) bool) (tookAny bool) {
	numbers := c.Position
	numbers.Mines = solver.UnknownMines
	certain, err := solver.FindCertain(ctx, numbers, solver.DefaultLimit)
	if err != nil {
		return false
	}
	touches := func(cell int, test func(int) bool) bool {
		return slices.ContainsFunc(c.size.Neighbours(cell, new([8]int)), test)
	}
	isUndecided := func(cell int) bool { return c.Cells[cell] == solver.Covered && !c.isMine[cell] }
	for cell, isMine := range c.isMine {
		_, isProved := slices.BinarySearch(certain.Mines, cell)
		blurs := !shows(cell) || !isProved && touches(cell, func(other int) bool { return c.isLeftOut[other] })
		if !isMine || !blurs || c.Cells[cell] != solver.Covered || c.Mines == 0 {
			continue
		}
		if !slices.ContainsFunc(c.numbersAround(cell), func(number int) bool { return touches(number, isUndecided) }) {
			c.leaveOut(cell)
			c.Mines--
			tookAny = true
		}
	}
	return tookAny
}
