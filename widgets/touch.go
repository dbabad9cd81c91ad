//go:build cgo

package widgets

import (
	"math"

	"minesweeper/internal/qt"
)

// drag is a finger on the board. It scrolls a board that is larger than its room.
type drag struct {
	// row and column are where it came down in the grid, and top and left where the board then stood.
	row, column float64
	top, left   int
	// isOver is set once a second finger has joined it.
	isOver bool
}

// touchEvent takes the touch screen's own events. Windows holds back the mouse press that it makes of them until the finger lifts.
func (b *BoardWidget) touchEvent(event qt.QTouchEvent) {
	controls, size := b.session.Controls, float64(b.view.cell)
	column, row := event.X/size, event.Y/size
	x, y := float32(column)+float32(b.left), float32(row)+float32(b.top)
	switch {
	case event.Type == qt.TouchCancel || event.Fingers > 1:
		b.drag.isOver = true
		controls.CancelGesture()
	case event.Type == qt.TouchBegin:
		b.motion.stop()
		b.drag = drag{row: row, column: column, top: b.top, left: b.left}
		controls.TouchBegin(x, y, b.cellAt(int(math.Floor(row)), int(math.Floor(column))))
		b.takeFocus()
	case event.Type == qt.TouchEnd:
		controls.TouchMove(x, y)
		controls.TouchEnd()
	case b.typeCount != nil:
		controls.TouchMove(x, y)
	case !b.drag.isOver:
		controls.TouchMove(x, y)
		b.down.SetValue(b.drag.top - int(row-b.drag.row))
		b.across.SetValue(b.drag.left - int(column-b.drag.column))
	}
}

// pinch zooms by a step each time that the fingers have spread or closed far enough.
func (b *BoardWidget) pinch(scale float64) {
	const step = 1.15
	b.session.Controls.CancelGesture()
	b.pinched += math.Log(scale) / math.Log(step)
	if steps := int(b.pinched); steps != 0 {
		b.pinched = 0
		b.zoom(steps)
	}
}
