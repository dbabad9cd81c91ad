package study

import (
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/formats/picture"
	"minesweeper/internal/play/frame"
)

type shape frame.Shape

// draft is a position that is being edited. It never changes: an edit makes another.
//
// Beyond each cut edge it has one more line of covered cells, which is all that the numbers can see of the rest of the board.
type draft struct {
	shape shape
	cells []draftCell
}

type draftCell struct {
	tile game.Tile
	// kind is shared by the cells that looked alike in a picture. It is 0 for any other, and for one that was typed.
	kind     int32
	doubtful bool
}

func draftOf(p *game.Position, reading *picture.Reading) draft {
	d := draft{shape{Size: game.Size{Width: p.Width, Height: p.Height, Mines: p.Mines}}, make([]draftCell, len(p.Cells))}
	for i, number := range p.Cells {
		cell := &d.cells[i]
		switch {
		case number != solver.Covered:
			cell.tile = game.Tile(number)
		case p.Flags[i]:
			cell.tile = game.Flagged
		default:
			cell.tile = game.Covered
		}
		if reading != nil {
			cell.kind, cell.doubtful = int32(reading.Kinds[i]+1), reading.Doubtful[i]
		}
	}
	return d
}

// margins returns how many lines are added at the top, bottom, left and right.
func (s shape) margins() (lines [4]int) {
	for edge, cut := range s.Cut {
		if cut {
			lines[edge] = 1
		}
	}
	return lines
}

// whole is the size with the lines beyond the cuts. A part of a board has no known total.
func (s shape) whole() game.Size {
	lines := s.margins()
	if lines == [4]int{} {
		return s.Size
	}
	return game.Size{Width: s.Width + lines[2] + lines[3], Height: s.Height + lines[0] + lines[1], Mines: solver.UnknownMines}
}

// cellAt takes a row and a column of the position itself.
func (s shape) cellAt(row, column int) int {
	lines := s.margins()
	return s.whole().Cell(row+lines[0], column+lines[2])
}

func (s shape) isBeyondCut(cell int) bool {
	lines := s.margins()
	row, column := s.whole().RowColumn(cell)
	return s.Cell(row-lines[0], column-lines[2]) == game.Outside
}

func (d draft) position() *game.Position {
	p := game.CoveredPosition(d.shape.whole())
	for i, cell := range d.cells {
		if cell.tile.IsNumber() {
			p.Cells[i] = int8(cell.tile)
		}
		p.Flags[i] = cell.tile == game.Flagged
	}
	return p
}

// reshaped keeps what fits, from the top left corner.
func (d draft) reshaped(to shape) draft {
	next := draft{to, slices.Repeat([]draftCell{{tile: game.Covered}}, to.whole().Cells())}
	for row := range min(to.Height, d.shape.Height) {
		for column := range min(to.Width, d.shape.Width) {
			next.cells[to.cellAt(row, column)] = d.cells[d.shape.cellAt(row, column)]
		}
	}
	return next
}

// with sets a cell, and returns how many it set. A correction to what was read from a picture goes for every
// cell that looked the same. A cell that was surely covered is not being corrected, but opened in the other game.
func (d draft) with(cell int, tile game.Tile) (next draft, count int) {
	next = draft{d.shape, slices.Clone(d.cells)}
	old := d.cells[cell]
	corrects := old.kind != 0 && (old.doubtful || old.tile.IsNumber())
	for i := range next.cells {
		if i == cell || corrects && next.cells[i].kind == old.kind {
			next.cells[i] = draftCell{tile: tile}
			count++
		}
	}
	return next, count
}

func (d draft) hasNumbers() bool {
	return slices.ContainsFunc(d.cells, func(c draftCell) bool { return c.tile.IsNumber() })
}

func (d draft) count(matches func(draftCell) bool) (count int) {
	for _, cell := range d.cells {
		if matches(cell) {
			count++
		}
	}
	return count
}
