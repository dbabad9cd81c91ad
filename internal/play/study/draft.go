package study

import (
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/partial"
	"minesweeper/internal/formats"
)

// draft is a position that is being edited. It never changes: an edit makes another.
//
// Beyond each cut edge it has one more line of covered cells, which is all that the numbers can see of the rest of the board.
type draft struct {
	shape partial.Shape
	cells []draftCell
}

type draftCell struct {
	tile game.Tile
	// kind is shared by the cells that looked alike in a picture. It is 0 for any other, and for one that was typed.
	kind     int32
	doubtful bool
	// unseen is set beyond a cut edge, and where something lay over the cell in a picture.
	unseen bool
}

func draftOf(doc *formats.Document) draft {
	p, reading := doc.Position, doc.Picture
	d := draft{partial.ShapeOf(doc.Size), make([]draftCell, len(p.Cells))}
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
	for _, cell := range doc.HiddenCells() {
		d.cells[cell] = draftCell{tile: game.Covered, unseen: true}
	}
	shape := d.shape
	shape.Cut, shape.InDoubt = doc.Cut, doc.InDoubt
	return d.reshaped(shape)
}

func (d draft) position() *partial.Position {
	p := &partial.Position{Position: game.CoveredPosition(d.shape.Wide()), Shape: d.shape}
	for i, cell := range d.cells {
		if cell.tile.IsNumber() {
			p.Cells[i] = int8(cell.tile)
		}
		p.Flags[i] = cell.tile == game.Flagged
		if cell.unseen && d.shape.Beyond(i) == 0 {
			p.Hidden = append(p.Hidden, i)
		}
		if cell.doubtful {
			p.Doubtful = append(p.Doubtful, i)
		}
	}
	return p
}

// reshaped keeps what fits, from the top left corner.
func (d draft) reshaped(to partial.Shape) draft {
	next := draft{to, slices.Repeat([]draftCell{{tile: game.Covered, unseen: true}}, to.Wide().Cells())}
	for cell := range to.Cells() {
		kept := draftCell{tile: game.Covered}
		if old := d.shape.Cell(to.RowColumn(cell)); old != game.Outside {
			kept = d.cells[d.shape.WidenedCell(d.shape.Cut, old)]
		}
		next.cells[to.WidenedCell(to.Cut, cell)] = kept
	}
	next.settleTotal()
	return next
}

// settleTotal makes the mines in view the total, once all is in view.
func (d *draft) settleTotal() {
	if d.shape.MinesInView != solver.UnknownMines && !d.isPart() {
		d.shape.Mines, d.shape.MinesInView = d.shape.MinesInView, solver.UnknownMines
	}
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
	if old.unseen && tile == game.Flagged && next.shape.MinesInView != solver.UnknownMines {
		next.shape.MinesInView++ // The other game's counter had taken it off already.
	}
	next.settleTotal()
	return next, count
}

func (d draft) isPart() bool {
	return slices.ContainsFunc(d.cells, func(c draftCell) bool { return c.unseen })
}

func (d draft) flags() int {
	return d.count(func(c draftCell) bool { return c.tile == game.Flagged })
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
