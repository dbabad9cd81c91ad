package review

import (
	"image"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// patchReach is how far the solver looks on a large board. No player reasons further from a cell.
const patchReach = 10

// patch is the part of the board that the solver is given: all of a small one.
type patch struct {
	area       image.Rectangle
	boardWidth int
	position   solver.Position
	// known are the mines that earlier moves rested on.
	known []bool
	mines int
	// firstRow is where the area begins in the position.
	firstRow int
}

func (k *knowledge) areaAround(cell, reach int) image.Rectangle {
	row, column := k.size.RowColumn(cell)
	return image.Rect(max(column-reach, 0), max(row-reach, 0), min(column+reach+1, k.size.Width), min(row+reach+1, k.size.Height))
}

// patchAround covers the numbers along a cut, as they count cells beyond it.
func (k *knowledge) patchAround(cell int) *patch {
	area, total := image.Rect(0, 0, k.size.Width, k.size.Height), k.size.Mines
	if k.isLarge() {
		area, total = k.areaAround(cell, patchReach), solver.UnknownMines
	}
	count := area.Dx() * area.Dy()
	k.workLeft -= count
	p := &patch{area: area, boardWidth: k.size.Width, known: make([]bool, 0, count)}
	p.position = solver.Position{Width: area.Dx(), Height: area.Dy(), Mines: total, Cells: make([]int8, 0, count)}
	for row := area.Min.Y; row < area.Max.Y; row++ {
		isCutRow := isCut(row, area.Min.Y, area.Max.Y, k.size.Height)
		for column := area.Min.X; column < area.Max.X; column++ {
			at, number := row*k.size.Width+column, int8(solver.Covered)
			if k.isOpen(at) && !isCutRow && !isCut(column, area.Min.X, area.Max.X, k.size.Width) {
				number = int8(k.tiles[at])
			}
			if k.layout.IsMine(at) {
				p.mines++
			}
			p.position.Cells, p.known = append(p.position.Cells, number), append(p.known, k.isKnown[at])
		}
	}
	return p
}

// isCut reports whether a line is at an end of a span, where the board goes on.
func isCut(line, from, to, length int) bool {
	return line == from && from > 0 || line == to-1 && to < length
}

// addRestOfBoard gives the patch a mine total, by adding covered rows as dense as the board beyond a cut, where no number
// sees them. They outweigh the patch's own count of mines, which only keeps the total possible. It reports false if there is no such cut.
func (p *patch) addRestOfBoard(size game.Size) bool {
	const rows = 30
	added := slices.Repeat([]int8{solver.Covered}, rows*p.position.Width)
	switch {
	case p.area.Max.Y < size.Height:
		p.position.Cells = append(p.position.Cells, added...)
	case p.area.Min.Y > 0:
		p.position.Cells, p.firstRow = append(added, p.position.Cells...), rows
	default:
		return false
	}
	const spare = 8 // Enough mines and safe cells are added for the total to prove nothing.
	p.position.Height += rows
	p.position.Mines = p.mines + min(max(len(added)*size.Mines/size.Cells(), spare), len(added)-spare)
	return true
}

func (p *patch) inside(cell int) int {
	return (cell/p.boardWidth-p.area.Min.Y+p.firstRow)*p.area.Dx() + cell%p.boardWidth - p.area.Min.X
}

func (p *patch) onBoard(cell int) int {
	return (cell/p.area.Dx()-p.firstRow+p.area.Min.Y)*p.boardWidth + cell%p.area.Dx() + p.area.Min.X
}
