//go:build cgo

package widgets

import (
	"time"

	"minesweeper/game"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// sizing keeps the window steady. Only the player, or a game of another size, resizes it.
type sizing struct {
	window *MainWindow
	// board is the live game's size. suited is the one that the window's size is for, which differs after a start on a larger file.
	board, suited game.Size
	// needsPanel is set for what cannot do without the panel. It then shows whatever the setting says.
	showsPanel, needsPanel bool
	// arranged is the central widget that the places were last worked out for.
	arranged *qt.QWidget
	// given is the size and place that the program last chose. Any other is the player's doing.
	given   qt.QRect
	settled *qt.QTimer
}

func newSizing(w *MainWindow) *sizing {
	s := &sizing{window: w, settled: qt.NewQTimer(w)}
	s.settled.ConnectTimeout(s.remember)
	for _, event := range []qt.EventType{qt.ResizeEvent, qt.MoveEvent} {
		w.ConnectEvent(event, func() { s.settled.Start(150 * time.Millisecond) })
	}
	return s
}

func (s *sizing) plan(hasPanel bool) plan {
	w := s.window
	return plan{
		board: s.suited, zoom: w.session.Settings().Zoom, ratio: w.DevicePixelRatio(), scrollBar: w.board.ScrollBarExtent(),
		leastColumn: max(style.Px(narrowestColumn), w.scoreRow.leastWidth(s.suited)), hasPanel: hasPanel,
	}
}

// arrange places the column and the panel by hand, so that nothing in them can push the window's edges.
func (s *sizing) arrange() {
	w := s.window
	if s.board.Width == 0 { // No frame has been drawn yet.
		return
	}
	column, side := s.plan(s.showsPanel).place(w.central.Width(), w.central.Height())
	w.column.SetGeometry(column)
	w.panel.SetGeometry(side)
	w.panel.SetVisible(s.showsPanel)
}

// update hears of each frame.
func (s *sizing) update(f frame.Frame) {
	w := s.window
	board := w.session.Game().Size()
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
		s.resize(false)
	}
	s.arrange()
}

func (s *sizing) showWindow() {
	s.resize(false)
	if s.window.session.Settings().Window.Maximized {
		s.window.ShowMaximized()
	} else {
		s.window.Show()
	}
}

// resize takes the size that the player gave the window for this board, or else, or if anew, one that suits it.
func (s *sizing) resize(anew bool) {
	const frameWidth, frameHeight = 16, 44 // room for the title bar, which is not known before the window is shown
	w := s.window
	settings, screen, bar := w.session.Settings(), w.AvailableRect(), w.MenuBar().SizeHint().Height
	mostWidth, mostHeight, stored := screen.Width-frameWidth, screen.Height-frameHeight, settings.Window
	p := s.plan(!settings.HidePanel)
	w.SetMinimumWidth(min(p.leastColumn+style.Px(2*style.Margin), mostWidth))
	w.SetMinimumHeight(min(style.Px(lowestWindow), mostHeight))
	width, height := p.suitableSize(mostWidth, mostHeight-bar)
	height += bar
	// A size that was stored without a place is from a release that had no panel.
	if !anew && stored.HasPlace && stored.Columns == s.suited.Width && stored.Rows == s.suited.Height {
		width, height = min(stored.Width, mostWidth), min(stored.Height, mostHeight)
	}
	s.setSize(width, height)
}

// setSize keeps to the player's place as far as the screen allows, so that a window that had to move comes back.
func (s *sizing) setSize(width, height int) {
	w := s.window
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
	s.given = qt.QRect{X: w.X(), Y: w.Y(), Width: w.Width(), Height: w.Height()}
}

// togglePanel makes the window narrower or wider by the panel, so that the board stays as it is.
func (s *sizing) togglePanel() {
	w := s.window
	hides := !w.session.Settings().HidePanel
	if hides && s.needsPanel {
		w.session.Tell(text.Get("window.needs_panel"))
		return
	}
	s.remember()
	change := s.plan(true).besideBoard() - s.plan(false).besideBoard()
	if hides {
		change = -change
	}
	s.setSize(min(w.Width()+change, w.AvailableRect().Width), w.Height())
	w.session.Change(func(settings *mode.Settings) {
		settings.HidePanel = hides
		settings.Window.Width += change
	})
}

// remember stores what the player has changed.
func (s *sizing) remember() {
	w := s.window
	stored := w.session.Settings().Window
	next, now := stored, qt.QRect{X: w.X(), Y: w.Y(), Width: w.Width(), Height: w.Height()}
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
