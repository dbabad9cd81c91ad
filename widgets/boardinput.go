//go:build cgo

package widgets

import (
	"minesweeper/game"
	"minesweeper/internal/qt"
)

// The board is one tab stop: the cursor's cell, or the board itself while that cell is out of view.

func (b *BoardWidget) focusHolder() *qt.QWidget {
	if b.focused == nil {
		return &b.QWidget
	}
	return &b.focused.QWidget
}

func (b *BoardWidget) holdsFocus() bool { return b.focusHolder().HoldsFocus() }

func (b *BoardWidget) takeFocus() { b.focusHolder().SetFocus() }

func (b *BoardWidget) giveFocusTo(cell *CellWidget, hasFocus bool) {
	b.focusHolder().SetFocusPolicy(qt.NoFocus)
	b.focused = cell
	b.focusHolder().SetFocusPolicy(qt.TabFocus)
	if hasFocus {
		b.takeFocus()
	}
}

// followCursor keeps the focus on the cursor. A screen reader may have kept a
// name from before, so it is told of a change as the cursor arrives, and only then.
func (b *BoardWidget) followCursor() {
	cell := b.widgetOf(b.cursor)
	if cell == b.focused && b.cursor == b.focusedCell {
		return
	}
	b.focusedCell = b.cursor
	if cell != nil && cell.toldName != "" && cell.toldName != cell.name() {
		cell.NotifyNameChanged()
	}
	b.giveFocusTo(cell, b.holdsFocus())
}

// keyPressEvent reports whether the key is one of the board's.
func (b *BoardWidget) keyPressEvent(event qt.QKeyEvent) bool {
	if event.Modifiers&qt.AltModifier != 0 {
		return false
	}
	if step, moves := b.stepOf(event); moves {
		b.do(func() { b.session.Controls.MoveCursor(step[0], step[1]) })
		return true
	}
	action := b.actionOf(event.Key)
	if action == nil || event.Modifiers&qt.ControlModifier != 0 {
		return false
	}
	if !event.IsAutoRepeat { // A held key must not go on to chord, or flicker a flag.
		b.motion.stop()
		b.do(action)
	}
	return true
}

func (b *BoardWidget) actionOf(key qt.Key) func() {
	switch {
	case key == 'F':
		return b.session.Controls.MarkAtCursor
	case b.typeCount != nil && key >= '1' && key <= '9':
		return func() { b.typeCount(int(key - '0')) }
	case b.typeTile != nil && key >= '0' && key <= '8':
		return func() { b.typeTile(game.Tile(key - '0')) }
	case b.typeTile != nil && (key == qt.KeySpace || key == qt.KeyBackspace || key == qt.KeyDelete):
		return func() { b.typeTile(game.Covered) }
	case key == qt.KeySpace || key == qt.KeyReturn || key == qt.KeyEnter:
		return b.session.Controls.OpenAtCursor
	}
	return nil
}

// stepOf returns the rows and columns by which a key moves the cursor.
func (b *BoardWidget) stepOf(event qt.QKeyEvent) (step [2]int, moves bool) {
	const far = game.MaxSide
	control, page := event.Modifiers&qt.ControlModifier != 0, max(b.view.rows-1, 1)
	steps := map[qt.Key][2]int{
		qt.KeyUp: {-1, 0}, qt.KeyDown: {1, 0}, qt.KeyLeft: {0, -1}, qt.KeyRight: {0, 1},
		qt.KeyHome: {0, -far}, qt.KeyEnd: {0, far}, qt.KeyPageUp: {-page, 0}, qt.KeyPageDown: {page, 0},
	}
	if b.view.rows == b.size.Height {
		steps[qt.KeyPageUp], steps[qt.KeyPageDown] = [2]int{-far, 0}, [2]int{far, 0}
	}
	if control {
		steps[qt.KeyHome], steps[qt.KeyEnd] = [2]int{-far, -far}, [2]int{far, far}
	}
	step, moves = steps[event.Key]
	return step, moves
}

func (b *BoardWidget) wheelEvent(angle int, modifiers qt.Modifiers) bool {
	const notch = 120
	if modifiers&qt.ControlModifier == 0 {
		return false
	}
	// A touchpad sends many small turns.
	b.wheelRemainder += angle
	if b.wheelRemainder/notch != 0 {
		b.zoom(b.wheelRemainder / notch)
		b.wheelRemainder = 0
	}
	return true
}
