package rules

import "math/rand/v2"

var lines = rule{
	name:    "lines",
	picture: []string{" ....", "2*xx*", " ...."},
	counts:  lineCounts,
	offer: func(b *Board, random *rand.Rand) {
		for i := range MostSide {
			b.Rows[i], b.Columns[i] = i < b.Height && random.IntN(3) > 0, i < b.Width && random.IntN(3) > 0
		}
	},
	percentMines: 30,
}

func lineCounts(b *Board, clues []Clue) []Clue {
	add := func(id, first, stride, length int) {
		var cells Cells
		for i := range length {
			cells = cells.Plus(CellsOf(first + i*stride))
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
