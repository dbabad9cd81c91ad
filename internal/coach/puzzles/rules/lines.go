package rules

import (
	"math/rand/v2"

	"minesweeper/game/logic"
)

var lines = rule{
	name:    "lines",
	picture: []string{" ....", "2*xx*", " ...."},
	counts:  lineCounts,
	chooseCounts: func(b *Board, random *rand.Rand) {
		// More would leave the numbers nothing to do.
		lines := b.Height + b.Width
		for _, line := range random.Perm(lines)[:(lines+random.IntN(lines))/3] {
			if line < b.Height {
				b.Rows[line] = true
			} else {
				b.Columns[line-b.Height] = true
			}
		}
	},
	percentMines: 30,
}

func lineCounts(b *Board, clues []Clue) []Clue {
	add := func(id, first, stride, length int) {
		var cells logic.Cells
		for i := range length {
			cells = cells.Plus(logic.CellsOf(first + i*stride))
		}
		clues = append(clues, b.count(id, cells.Within(b.Cells)))
	}
	for row := range b.Height {
		if b.Rows[row] {
			add(idOf(Row, row), row*b.Width, 1, b.Width)
		}
	}
	for column := range b.Width {
		if b.Columns[column] {
			add(idOf(Column, column), column, b.Width, b.Height)
		}
	}
	return clues
}
