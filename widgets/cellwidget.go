//go:build cgo

package widgets

import (
	"math"

	"minesweeper/game/input"
	"minesweeper/internal/qt"
	"minesweeper/widgets/internal/style"
)

// CellWidget is one square of the grid. It shows whichever cell has scrolled to its place.
type CellWidget struct {
	*qt.CellWidget
	board *BoardWidget
	// row and column are its place in the grid, not on the board.
	row, column int
	shown       style.Picture
	hasImage    bool
	// toldName is the name that assistive technology last read, and may have kept.
	toldName string
}

var buttons = map[qt.MouseButton]input.Button{qt.LeftButton: input.Left, qt.RightButton: input.Right, qt.MiddleButton: input.Middle}

func newCellWidget(board *BoardWidget) *CellWidget {
	c := &CellWidget{board: board}
	c.CellWidget = qt.NewCellWidget(board.grid, c)
	c.SetMouseTracking(true)
	return c
}

// cell is the board's cell that the widget shows, or game.Outside once it is retired.
func (c *CellWidget) cell() int { return c.board.cellAt(c.row, c.column) }

// point tells the session where the pointer is, and returns the cell there and whether the pressed cells may have changed.
// It goes by the position, as the pressed widget gets the whole drag and the release.
func (c *CellWidget) point(event qt.QMouseEvent, pressing bool) (cell int, changed bool) {
	b := c.board
	x, y := float64(c.column)+event.X/float64(b.view.cell), float64(c.row)+event.Y/float64(b.view.cell)
	cell = b.cellAt(int(math.Floor(y)), int(math.Floor(x)))
	return cell, b.session.Controls.Point(float32(x)+float32(b.left), float32(y)+float32(b.top), cell, pressing)
}

// MousePressEvent is what the C++ half's mousePressEvent calls.
func (c *CellWidget) MousePressEvent(event qt.QMouseEvent) {
	button, plays := buttons[event.Button]
	if !plays {
		return
	}
	session := c.board.session
	if event.Buttons == event.Button {
		session.Controls.CancelGesture() // No other button is down, even if its release went astray.
	} else if !session.Controls.HasButtonDown() {
		return // The first button went down elsewhere, so Qt will not send this one's release.
	}
	c.board.motion.stop()

	cell, _ := c.point(event, true)
	held := input.Modifiers{Shift: event.Modifiers&qt.ShiftModifier != 0, Control: event.Modifiers&qt.ControlModifier != 0}
	c.board.takeFocus()
	c.board.do(func() { session.Controls.Press(button, cell, held) })
}

// MouseReleaseEvent is where a cell opens.
func (c *CellWidget) MouseReleaseEvent(event qt.QMouseEvent) {
	if button, plays := buttons[event.Button]; plays {
		cell, _ := c.point(event, true)
		c.board.do(func() { c.board.session.Controls.Release(button, cell) })
	}
}

// MouseMoveEvent records the pointer's path, and moves the pressed look with it.
func (c *CellWidget) MouseMoveEvent(event qt.QMouseEvent) {
	if _, changed := c.point(event, false); changed {
		c.board.updateImages()
	}
}

// AccessibleName is "Row R, column C: STATE".
func (c *CellWidget) AccessibleName() string {
	c.toldName = c.name()
	return c.toldName
}

func (c *CellWidget) name() string {
	if c.board.isRetired {
		return ""
	}
	return c.board.session.CellName(c.cell())
}

// AccessibleAction moves the cursor here, and if pressed does what Space does.
func (c *CellWidget) AccessibleAction(press bool) {
	c.board.takeFocus()
	c.board.do(func() {
		c.board.session.Controls.PlaceCursor(c.cell())
		if press {
			c.board.session.Controls.OpenAtCursor()
		}
	})
}

// updateImage reports whether the picture changed. Repainting is left to the board.
func (c *CellWidget) updateImage() bool {
	ahead, glowing := c.board.motion.at(c.row, c.column)
	if ahead && c.hasImage {
		return false
	}
	wanted := style.Picture{Look: c.board.session.Look(c.cell()), Glowing: glowing}
	if c.hasImage && wanted == c.shown {
		return false
	}
	c.shown, c.hasImage = wanted, true
	c.SetPixmap(c.board.tiles.Pixmap(wanted))
	return true
}
