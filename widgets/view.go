//go:build cgo

package widgets

import (
	"math"

	"minesweeper/game"
)

// Sizes of a cell, in pixels before the screen's scale factor.
const (
	smallestCell = 16
	// scrollingCell is for a board that is far from fitting, and so may as well be easy to read.
	scrollingCell = 24
	preferredCell = 32
	largestCell   = 96
	// largestOtherCell is for a board that is not the game's, such as a puzzle's.
	largestOtherCell = 64
)

// boardView is how much of a board is on show.
type boardView struct {
	cell          int
	rows, columns int
	// width and height are the room that the scroll bars leave.
	width, height int
}

// viewFor fits a board into a room. A zoom of 0 lets the cells shrink or grow to fit, up to the largest.
func viewFor(size game.Size, width, height, zoom, largest, scrollBar int, ratio float64) boardView {
	cell := zoom
	if cell == 0 {
		cell = min(width/size.Width, height/size.Height, largest)
		if cell < smallestCellAt(ratio)/2 {
			cell = scrollingCell
		}
	}
	v := boardView{cell: snapCell(cell, ratio), width: width, height: height}
	for range 2 { // One bar can take the room that made the other needless.
		if size.Width*v.cell > v.width {
			v.height = height - scrollBar
		}
		if size.Height*v.cell > v.height {
			v.width = width - scrollBar
		}
	}
	v.rows, v.columns = min(max(v.height/v.cell, 1), size.Height), min(max(v.width/v.cell, 1), size.Width)
	return v
}

// smallestCellAt lets cells be smaller on a screen that is scaled up: it has less room, and finer pixels to draw them with.
func smallestCellAt(ratio float64) int {
	switch {
	case ratio >= 1.5:
		return 10
	case ratio > 1:
		return 12
	}
	return smallestCell
}

// snapCell rounds a size down to a whole number of the screen's pixels, which keeps every cell alike and sharp.
func snapCell(cell int, ratio float64) int {
	const mostLost = 3
	cell = min(max(cell, smallestCellAt(ratio)), largestCell)
	for size := cell; size >= max(cell-mostLost, smallestCellAt(ratio)); size-- {
		if pixels := float64(size) * ratio; math.Abs(pixels-math.Round(pixels)) < 0.01 {
			return size
		}
	}
	return cell
}

// zoomed returns the next cell size up or down.
func zoomed(cell, direction int) int {
	const step = 4 // whole pixels at every common scale factor
	if direction > 0 {
		return min((cell+max(step, cell/6))/step*step, largestCell)
	}
	return max((cell-max(1, cell/8))/step*step, min(cell, smallestCell))
}
