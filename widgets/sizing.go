//go:build cgo

package widgets

import (
	"minesweeper/game"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// sizing is what the window's size was chosen for. Only the player, or a game of another size, resizes it.
type sizing struct {
	// board is the live game's size. suited is the one that the window's size is for, which differs after a start on a larger file.
	board, suited game.Size
	// needsPanel is set for what cannot do without the panel. It then shows whatever the setting says.
	showsPanel, needsPanel bool
	// arranged is the central widget that the places were last worked out for.
	arranged *qt.QWidget
	// given is the size and place that the program last chose. Any other is the player's doing.
	given qt.QRect
}

func (w *MainWindow) plan(hasPanel bool) plan {
	board := w.sizing.suited
	return plan{
		board: board, zoom: w.session.Settings().Zoom, ratio: w.DevicePixelRatio(), scrollBar: w.board.ScrollBarExtent(),
		leastColumn: max(style.Px(narrowestColumn), w.scoreRow.leastWidth(board)), hasPanel: hasPanel,
	}
}

// arrange places the column and the panel by hand, so that nothing in them can push the window's edges.
func (w *MainWindow) arrange() {
	if w.sizing.board.Width == 0 { // No frame has been drawn yet.
		return
	}
	column, side := w.plan(w.sizing.showsPanel).place(w.central.Width(), w.central.Height())
	w.column.SetGeometry(column)
	w.panel.SetGeometry(side)
	w.panel.SetVisible(w.sizing.showsPanel)
}

// followFrame resizes the window for a game of another size, and shows or hides the panel.
func (w *MainWindow) followFrame(f frame.Frame) {
	s, board := &w.sizing, w.session.Game().Size()
	s.needsPanel = !f.Board.IsLive || f.Tab != frame.PlayTab
	showsPanel := s.needsPanel || !w.session.Settings().HidePanel
	if board == s.board && showsPanel == s.showsPanel && w.central == s.arranged {
		return
	}
	isResized := board.Width != s.board.Width || board.Height != s.board.Height
	s.board, s.showsPanel, s.arranged = board, showsPanel, w.central
	if isResized {
		s.suited = board
	}
	if shown := f.Board.Size; !w.IsVisible() && shown.Cells() > board.Cells() {
		s.suited = shown
	}
	if isResized && w.IsVisible() {
		w.suitBoard(false)
	}
	w.arrange()
}

func (w *MainWindow) showWindow() {
	w.suitBoard(false)
	if w.session.Settings().Window.Maximized {
		w.ShowMaximized()
	} else {
		w.Show()
	}
}

// suitBoard takes the size that the player gave the window for this board, or else, or if anew, one that suits it.
func (w *MainWindow) suitBoard(anew bool) {
	const frameWidth, frameHeight = 16, 44 // room for the title bar, which is not known before the window is shown
	settings, screen, bar := w.session.Settings(), w.AvailableRect(), w.MenuBar().SizeHint().Height
	mostWidth, mostHeight, stored := screen.Width-frameWidth, screen.Height-frameHeight, settings.Window
	p := w.plan(!settings.HidePanel)
	w.SetMinimumWidth(min(p.leastColumn+style.Px(2*style.Margin), mostWidth))
	w.SetMinimumHeight(min(style.Px(lowestWindow), mostHeight))
	width, height := p.suitableSize(mostWidth, mostHeight-bar)
	height += bar
	// A size that was stored without a place is from a release that had no panel.
	if !anew && stored.HasPlace && stored.Columns == p.board.Width && stored.Rows == p.board.Height {
		width, height = min(stored.Width, mostWidth), min(stored.Height, mostHeight)
	}
	w.setSize(width, height)
}

// setSize keeps to the player's place as far as the screen allows, so that a window that had to move comes back.
func (w *MainWindow) setSize(width, height int) {
	if w.IsMaximized() {
		return
	}
	w.Resize(width, height)
	if stored := w.session.Settings().Window; stored.HasPlace {
		w.Move(stored.X, stored.Y)
		w.KeepOnScreen()
	} else if w.IsVisible() {
		w.KeepOnScreen()
	}
	w.sizing.given = w.geometry()
}

func (w *MainWindow) geometry() qt.QRect {
	return qt.QRect{X: w.X(), Y: w.Y(), Width: w.Width(), Height: w.Height()}
}

// zoom makes the cells larger or smaller, or with 0, fits them to the window.
func (w *MainWindow) zoom(direction int) {
	cell := 0
	if direction != 0 {
		cell = zoomed(w.board.view.cell, direction)
	}
	w.session.Change(func(s *mode.Settings) { s.Zoom = cell })
	if w.session.Settings().FollowZoom {
		w.suitBoard(true)
	}
	w.arrange()
	w.board.arrange()
}

// togglePanel makes the window narrower or wider by the panel, so that the board stays as it is.
func (w *MainWindow) togglePanel() {
	hides := !w.session.Settings().HidePanel
	if hides && w.sizing.needsPanel {
		w.session.Tell(text.Get("window.needs_panel"))
		return
	}
	w.rememberSize()
	change := w.plan(true).besideBoard() - w.plan(false).besideBoard()
	if hides {
		change = -change
	}
	w.setSize(min(w.Width()+change, w.AvailableRect().Width), w.Height())
	w.session.Change(func(settings *mode.Settings) {
		settings.HidePanel = hides
		settings.Window.Width += change
	})
}

// rememberSize stores what the player has changed.
func (w *MainWindow) rememberSize() {
	s, stored := &w.sizing, w.session.Settings().Window
	next, now := stored, w.geometry()
	next.Maximized = w.IsMaximized()
	if !next.Maximized && !w.IsMinimized() {
		if !stored.HasPlace || now.X != s.given.X || now.Y != s.given.Y {
			next.X, next.Y, next.HasPlace = now.X, now.Y, true
		}
		if !stored.HasPlace || now.Width != s.given.Width || now.Height != s.given.Height {
			next.Width, next.Height, next.Columns, next.Rows = now.Width, now.Height, s.suited.Width, s.suited.Height
		}
		s.given = now
	}
	if next != stored {
		w.session.Change(func(settings *mode.Settings) { settings.Window = next })
	}
}
