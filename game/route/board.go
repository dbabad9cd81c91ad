package route

import (
	"image"
	"slices"

	"minesweeper/game"
)

// kind is what a cell is to a route.
type kind uint8

const (
	// lone is a number with no zero beside it, and so a unit of 3BV.
	lone kind = iota
	// shore is a number that an opening shows.
	shore
	// opening is a zero. Zeros that touch are together one unit of 3BV.
	opening
	mine
	// flagged is a mine whose flag is already paid for.
	flagged
)

func (k kind) isNumber() bool { return k == lone || k == shore }
func (k kind) isUnit() bool   { return k == lone || k == opening }

// board is a layout with its cells sorted into kinds.
type board struct {
	game.Size
	kinds []kind
	// parents joins the zeros of each opening in a tree. Any other cell is its own parent.
	parents []int
}

func newBoard(layout *game.Layout) *board {
	size := layout.Size()
	b := &board{Size: size, kinds: make([]kind, size.Cells()), parents: make([]int, size.Cells())}
	for cell := range b.kinds {
		b.parents[cell] = cell
		if layout.IsMine(cell) {
			b.kinds[cell] = mine
		}
	}
	for cell := range b.kinds {
		if !layout.IsMine(cell) && layout.Number(cell) == 0 {
			b.makeZero(cell)
		}
	}
	return b
}

func (b *board) clone() *board {
	return &board{b.Size, slices.Clone(b.kinds), slices.Clone(b.parents)}
}

func (b *board) bounds() image.Rectangle { return image.Rect(0, 0, b.Width, b.Height) }

// makeZero records that opening a cell opens its neighbours at no further cost.
// That is true of a zero, and of a number once its chord and flags are paid for.
func (b *board) makeZero(cell int) {
	b.kinds[cell] = opening
	var buffer [8]int
	for _, neighbour := range b.Neighbours(cell, &buffer) {
		switch b.kinds[neighbour] {
		case lone:
			b.kinds[neighbour] = shore
		case mine:
			b.kinds[neighbour] = flagged
		case opening:
			b.parents[b.head(cell)] = b.head(neighbour)
		}
	}
}

// head returns the one zero that stands for a cell's whole opening, or else the cell itself.
func (b *board) head(cell int) int {
	for b.parents[cell] != cell {
		// Skipping a generation keeps the tree shallow.
		b.parents[cell] = b.parents[b.parents[cell]]
		cell = b.parents[cell]
	}
	return cell
}

// numbersIn returns the numbers of an area, in lines across its short side.
func (b *board) numbersIn(area image.Rectangle) []int {
	var numbers []int
	width, height := area.Dx(), area.Dy()
	for i := range width * height {
		row, column := i/width, i%width
		if width > height {
			row, column = i%height, i/height
		}
		if cell := b.Cell(area.Min.Y+row, area.Min.X+column); b.kinds[cell].isNumber() {
			numbers = append(numbers, cell)
		}
	}
	return numbers
}

// blockCells is a cell and its neighbours.
const blockCells = 9

// touched returns a number and the heads of its neighbours, each once, using buffer for their memory.
func (b *board) touched(number int, buffer *[blockCells]int) []int {
	var neighbours [8]int
	buffer[0] = number
	heads := buffer[:1]
	for _, cell := range b.Neighbours(number, &neighbours) {
		if b.kinds[cell] != opening {
			heads = append(heads, cell)
		} else if head := b.head(cell); !slices.Contains(heads, head) {
			heads = append(heads, head)
		}
	}
	return heads
}
