//go:build cgo

package widgets

import (
	"image"

	"minesweeper/game"
	"minesweeper/internal/play"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// BoardWidget is the QGridLayout of CellWidgets. It holds only as many as are in
// view, and scrolling gives them other cells to show, so its cost follows the window and not the board.
type BoardWidget struct {
	*qt.QAbstractScrollArea
	session *play.Session
	// do does something to the session, and draws what came of it. zoom takes a step in or out.
	do   func(func())
	zoom func(direction int)

	grid    *qt.QWidget
	layout  *qt.QGridLayout
	cells   []*CellWidget
	tiles   style.Tiles
	badges  badges
	margins margins
	// picture is made for the first screenshot that is laid over the board.
	picture *pictureView
	// cut is the edges of the last study that have a line of cells which the picture lacks.
	cut    game.Edges
	motion motion
	// pointer is made for the first replay that has one.
	pointer *qt.QLabel
	trail   []game.Point

	size         game.Size
	view         boardView
	place        qt.QRect // the grid's, in the viewport
	top, left    int
	down, across *qt.QAbstractSlider
	// held is set while the board may not draw, and outdated if it was asked to arrange itself meanwhile.
	held, outdated bool
	isRetired      bool
	cursor         int
	focused        *CellWidget // nil while the cursor is out of view
	focusedCell    int
	spotlight      int // waiting for the first arrangement
	isLive         bool
	identity       any
	// typeTile is set while the board is being edited.
	typeTile func(game.Tile)
	// typeCount is set while the player is drawing a group.
	typeCount func(int)

	wheelRemainder int
	pinched        float64
	drag           drag
}

func newBoardWidget(parent qt.Widget, session *play.Session, do func(func()), zoom func(int)) *BoardWidget {
	b := &BoardWidget{QAbstractScrollArea: qt.NewQAbstractScrollArea(parent), session: session, do: do, zoom: zoom, spotlight: game.Outside}
	b.SetAccessibleName(text.Get("window.board"))
	b.SetSizePolicy(qt.Ignored, qt.Ignored)
	b.grid = qt.NewQWidget(b.Viewport())
	b.grid.SetAutoFillBackground(true)
	b.down, b.across = b.VerticalScrollBar(), b.HorizontalScrollBar()
	b.down.ConnectValueChanged(func(top int) { b.scrolled(top, b.left) })
	b.across.ConnectValueChanged(func(left int) { b.scrolled(b.top, left) })
	b.ConnectEvent(qt.ResizeEvent, b.arrange)
	b.ConnectKeyPress(b.keyPressEvent)
	b.Viewport().ConnectWheel(b.wheelEvent)
	b.ConnectPinch(b.pinch)
	b.grid.ConnectTouch(func(event qt.QTouchEvent) { b.do(func() { b.touchEvent(event) }) })
	b.grid.ConnectEvent(qt.LeaveEvent, b.pointAway)
	b.motion.timer = qt.NewQTimer(b, func() {
		b.motion.advance()
		b.updateImages()
		b.badges.show(b) // They go with the pictures.
	})
	return b
}

// cellAt returns the board's cell at a place in the grid, or game.Outside.
func (b *BoardWidget) cellAt(row, column int) int {
	if row < 0 || row >= b.view.rows || column < 0 || column >= b.view.columns {
		return game.Outside
	}
	return b.size.Cell(b.top+row, b.left+column)
}

// widgetOf returns the widget that shows a cell, or nil if it is out of view.
func (b *BoardWidget) widgetOf(cell int) *CellWidget {
	row, column := b.size.RowColumn(cell)
	if b.cellAt(row-b.top, column-b.left) != cell {
		return nil
	}
	return b.cells[(row-b.top)*b.view.columns+column-b.left]
}

// hold keeps the board from drawing until show. Changing another widget can
// resize it at once, when the session already has a board that it has not been told of.
func (b *BoardWidget) hold() { b.held = true }

// retire makes a board that is about to be deleted draw no more.
func (b *BoardWidget) retire() {
	b.motion.stop()
	b.held, b.isRetired = true, true
	b.tiles.Clear()
}

func (b *BoardWidget) show(f frame.Frame, events frame.Events) {
	board := f.Board
	if board.Size.Width != b.size.Width || board.Size.Height != b.size.Height {
		b.top, b.left, b.spotlight, b.outdated = 0, 0, game.Outside, true
	}
	b.outdated = b.margins.take(board.Counts) || b.outdated || board.IsLive != b.isLive
	b.size, b.cursor, b.held = board.Size, board.Cursor, false
	b.typeCount = board.TypeCount
	b.isLive, b.typeTile, b.trail = board.IsLive, board.Type, board.Trail
	study, isStudy := f.Panel.(*frame.Study)
	if isStudy {
		b.cut = study.Cut
	}
	if b.picture != nil && (!isStudy || study.Picture != b.picture.picture) {
		b.layOver(nil)
	}
	if events.Spotlight != game.Outside {
		b.spotlight = events.Spotlight
	}
	isAnother := board.Identity != b.identity
	b.identity = board.Identity
	if f.Switches.Paused || b.outdated || isAnother { // A wave would mix the last board's cells with this one's.
		b.motion.stop()
	} else if events.Motion.Kind != frame.NoMotion {
		b.startMotion(events.Motion)
	}
	switch {
	case b.cells == nil: // The window is not shown yet.
	case b.outdated:
		b.arrange()
	default:
		b.refresh()
	}
}

// arrange sizes the grid for the room, the zoom, the theme and the screen.
func (b *BoardWidget) arrange() {
	b.outdated = b.held
	if b.held {
		return
	}
	b.motion.stop()
	b.held = true
	was, ratio := b.view, b.DevicePixelRatio()
	largest := largestCell
	if live := b.session.Game().Size(); live.Width != b.size.Width || live.Height != b.size.Height {
		largest = largestOtherCell
	}
	zoom := b.session.Settings().Zoom
	above, beside := b.margins.room()
	if above+beside > 0 { // The margins must be in view, so such a board is always fitted.
		zoom = min(b.Width()/(b.size.Width+beside), b.Height()/(b.size.Height+above), largest)
	}
	v := viewFor(b.size, b.Width(), b.Height(), zoom, largest, b.ScrollBarExtent(), ratio)
	b.view = v
	if v.cell != was.cell && was.cell != 0 { // Zoom about the middle.
		b.top, b.left = b.top+(was.rows-v.rows)/2, b.left+(was.columns-v.columns)/2
	}
	if b.tiles.Prepare(style.Current(), v.cell, ratio) {
		for _, cell := range b.cells {
			cell.hasImage = false
		}
	}
	width, height := v.columns*v.cell, v.rows*v.cell
	b.place = qt.QRect{X: (v.width - width + beside*v.cell) / 2, Y: (v.height - height + above*v.cell) / 2, Width: width, Height: height}
	if v.rows != was.rows || v.columns != was.columns {
		b.rebuildGrid()
	} else {
		b.grid.SetGeometry(b.place)
	}
	top, left := b.top, b.left
	b.down.SetMaximum(b.size.Height - v.rows)
	b.down.SetPageStep(v.rows)
	b.across.SetMaximum(b.size.Width - v.columns)
	b.across.SetPageStep(v.columns)
	b.held = false
	b.scrollTo(top, left)
	b.refresh()
}

// rebuildGrid reuses the widgets that it has. It works on a hidden grid: a visible one is laid out anew for each widget.
func (b *BoardWidget) rebuildGrid() {
	b.session.Controls.CancelGesture()
	hadFocus := b.holdsFocus()
	b.giveFocusTo(nil, hadFocus)
	b.grid.Hide()
	if b.layout != nil {
		b.layout.Delete()
	}
	count := b.view.rows * b.view.columns
	for len(b.cells) < count {
		b.cells = append(b.cells, newCellWidget(b))
	}
	for _, retired := range b.cells[count:] {
		// Not deleted at once, as the event that led here may be passing through it.
		retired.row = -1
		retired.Hide()
		retired.DeleteLater()
	}
	clear(b.cells[count:])
	b.cells = b.cells[:count]

	b.layout = qt.NewQGridLayout(b.grid)
	b.layout.SetSpacing(0)
	b.layout.SetContentsMargins(0, 0, 0, 0)
	for i, cell := range b.cells {
		cell.row, cell.column = i/b.view.columns, i%b.view.columns
		b.layout.AddWidget(cell, cell.row, cell.column)
	}
	b.grid.SetGeometry(b.place)
	b.grid.Show()
}

func (b *BoardWidget) refresh() {
	if b.spotlight != game.Outside {
		row, column := b.size.RowColumn(b.spotlight)
		b.spotlight = game.Outside
		b.scrollTo(bringIntoView(row, b.top, b.view.rows), bringIntoView(column, b.left, b.view.columns))
	}
	b.updateImages()
	b.followCursor()
	b.showOverlays()
}

// showOverlays places what lies over the cells.
func (b *BoardWidget) showOverlays() {
	b.badges.show(b)
	b.margins.show(b)
	if b.picture != nil {
		b.picture.SetGeometry(b.placeInView())
	}
	b.showPointer()
}

// updateImages repaints the rectangle around the cells that changed, in one request: a request for each is far slower.
func (b *BoardWidget) updateImages() {
	var changed image.Rectangle
	for _, cell := range b.cells {
		if cell.updateImage() {
			changed = changed.Union(image.Rect(cell.column, cell.row, cell.column+1, cell.row+1))
		}
	}
	if size := b.view.cell; !changed.Empty() {
		b.grid.Update(qt.QRect{X: changed.Min.X * size, Y: changed.Min.Y * size, Width: changed.Dx() * size, Height: changed.Dy() * size})
	}
}
