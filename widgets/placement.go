//go:build cgo

package widgets

import (
	"math"

	"minesweeper/game"
	"minesweeper/internal/qt"
	"minesweeper/widgets/internal/panel"
	"minesweeper/widgets/internal/style"
)

// Lengths that are scaled with the font.
const (
	narrowestColumn = 464
	lowestPanel     = 520
	// lowestWindow fits a screen of 600 pixels, and holds 16 rows above a panel.
	lowestWindow = 556
	// aroundBoard is the score row, the strip and the gaps beside them.
	aroundBoard = style.ButtonHeight + panel.StripHeight + 2*style.Gap
	topMargin   = style.Gap
	footMargin  = style.Pad
)

// plan is all that the places of the column and the panel depend on, beside the window's size.
// No frame's words are in it, so nothing moves when they change.
type plan struct {
	// board is the live game's.
	board       game.Size
	zoom        int
	ratio       float64
	scrollBar   int
	leastColumn int
	hasPanel    bool
}

// besideBoard is the width that the panel and the margins take.
func (p plan) besideBoard() int {
	if p.hasPanel {
		return style.Px(2*style.Margin + panel.Width + style.Tight)
	}
	return style.Px(2 * style.Margin)
}

// place centres the column and the panel together. In a narrow window the panel goes below.
func (p plan) place(width, height int) (column, side qt.QRect) {
	top, margin := style.Px(topMargin), style.Px(style.Margin)
	room := qt.QRect{X: margin, Y: top, Width: width - p.besideBoard(), Height: height - top - style.Px(footMargin)}
	if p.hasPanel && room.Width < p.leastColumn {
		room.Width = width - 2*margin
		below := p.heightBelow(room.Width, room.Height-style.Px(aroundBoard+style.Gap))
		room.Height -= below + style.Px(style.Gap)
		return room, qt.QRect{X: margin, Y: top + room.Height + style.Px(style.Gap), Width: width - margin - style.Px(style.Tight), Height: below}
	}
	around := style.Px(aroundBoard)
	v := viewFor(p.board, room.Width, room.Height-around, p.zoom, largestCell, p.scrollBar, p.ratio)
	column = room
	if v.rows == p.board.Height && v.columns == p.board.Width {
		column.Width = min(max(v.columns*v.cell, p.leastColumn), room.Width)
		column.Height = min(max(v.rows*v.cell+around, style.Px(lowestPanel)), room.Height)
		column.X, column.Y = margin+(room.Width-column.Width)/2, top+(room.Height-column.Height)/2
	}
	return column, qt.QRect{X: column.X + column.Width + margin, Y: column.Y, Width: style.Px(panel.Width), Height: column.Height}
}

// heightBelow is what the board leaves to a panel under it. Cells shrink to give the panel its usual height, but no row goes out of view for that.
func (p plan) heightBelow(width, height int) int {
	const least, usual, rowsOfAPuzzle = 128, 216, 12
	smallest := smallestCellAt(p.ratio)
	cell, bar := min(width/p.board.Width, preferredCell), 0
	if cell < smallest {
		cell, bar = smallest, p.scrollBar
	}
	atFullSize, atSmallest := height-bar-p.board.Height*cell, height-bar-max(p.board.Height, rowsOfAPuzzle)*smallest
	return max(min(max(atFullSize, style.Px(usual)), atSmallest), style.Px(least))
}

// suitableSize is the size of a window's contents that suits the board, within a limit.
func (p plan) suitableSize(mostWidth, mostHeight int) (width, height int) {
	const comfortableWidth, comfortableHeight = 1400, 900
	beside, above := p.besideBoard(), style.Px(aroundBoard+topMargin+footMargin)
	// A small board may as well fill the width that the score row needs.
	cell := min(max(preferredCell, (p.leastColumn+p.board.Width-1)/max(p.board.Width, p.board.Height)), largestOtherCell)
	cell = min(cell, (mostWidth-beside)/p.board.Width, (mostHeight-above)/p.board.Height)
	switch {
	case p.zoom != 0:
		cell = p.zoom
	case cell < smallestCellAt(p.ratio): // It will scroll, but perhaps only one way.
		cell, beside, above = scrollingCell, beside+p.scrollBar, above+p.scrollBar
		mostWidth, mostHeight = min(mostWidth, comfortableWidth), min(mostHeight, comfortableHeight)
	}
	cell = snapCell(cell, p.ratio)
	width = max(p.board.Width*cell, p.leastColumn) + beside
	height = max(p.board.Height*cell+above, style.Px(lowestPanel+topMargin+footMargin))
	if p.ratio != math.Trunc(p.ratio) {
		// Qt has X11 size a window in steps of the rounded ratio, which can take a pixel and so bring up the scroll bars.
		width, height = width+1, height+1
	}
	return min(width, mostWidth), min(height, mostHeight)
}
