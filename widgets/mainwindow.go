//go:build cgo

package widgets

import (
	"time"

	"minesweeper/internal/play"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/dialogs"
	"minesweeper/widgets/internal/panel"
	"minesweeper/widgets/internal/style"
)

// MainWindow is the original's window, a row of score and buttons above a grid of cells, with a panel beside it.
// It draws the session's frames, and hands everything else to its parts.
type MainWindow struct {
	*qt.QMainWindow
	app     *qt.QApplication
	session *play.Session
	dialogs *dialogs.Host
	version string
	closed  bool
	// early is what came before the window opened, while the records were upgraded.
	early []func()

	// The parts are built anew when the language or the skin changes.
	language string
	skin     *style.Skin
	central  *qt.QWidget
	column   *qt.QWidget
	scoreRow *scoreRow
	board    *BoardWidget
	strip    *panel.Strip
	panel    *panel.Panel
	menus    *menus

	tick       *qt.QTimer
	appearance appearance
	sizing     sizing
	announcer  *announcer
}

func (w *MainWindow) open(app *qt.QApplication, session *play.Session) {
	w.app, w.session = app, session
	w.QMainWindow = qt.NewQMainWindow()
	w.dialogs = &dialogs.Host{Window: w, App: app, Session: session, Do: w.do}
	w.announcer = newAnnouncer(app, w.QMainWindow)
	w.connectEvents()
	w.render()
	w.showWindow()
}

func (w *MainWindow) build() {
	w.app.SetLanguage(w.language)
	style.Apply(w.app, w.skin)
	w.SetWindowTitle(text.Get("window.title"))
	w.central = qt.NewQWidget(w)
	w.menus = newMenus(w.MenuBar(), w.central, w.doCommand, w.then(w.session.Controls.CancelGesture))
	w.column = qt.NewQWidget(w.central)
	w.board = newBoardWidget(w.column, w.session, w.do, w.zoom)
	host := &panel.Host{Run: w.run, Do: w.doCommand, RunKey: w.menus.keyPressEvent, KeyOf: w.menus.keyOf, LayOverBoard: w.board.layOver, ConnectPointing: w.board.connectPointing}
	w.scoreRow, w.strip = newScoreRow(host), panel.NewStrip(host)

	layout := qt.NewQVBoxLayout(w.column)
	layout.SetContentsMargins(0, 0, 0, 0)
	layout.SetSpacing(style.Px(style.Gap))
	layout.AddWidget(w.scoreRow, 0)
	layout.AddWidget(w.board, 1)
	layout.AddWidget(w.strip, 0)
	layout.SetNoConstraint()

	w.panel = panel.New(w.central, host)
	w.central.ConnectEvent(qt.ResizeEvent, w.arrange)
	w.SetCentralWidget(w.central)
	w.board.takeFocus()
}

func (w *MainWindow) connectEvents() {
	w.tick = qt.NewQTimer(w, w.then(w.session.Tick))
	w.ConnectEvent(qt.WindowDeactivate, w.then(w.session.Controls.CancelGesture))
	w.ConnectEvent(qt.WindowBlocked, w.then(w.session.Controls.CancelGesture))
	w.ConnectEvent(qt.WindowActivate, w.then(func() {})) // No timer counts the night that the computer slept through.
	w.ConnectUnexposed(w.then(w.session.LookAway))
	w.ConnectEvent(qt.WindowStateChange, w.then(func() {
		if w.IsMinimized() {
			w.session.LookAway()
		}
	}))
	redrawTiles := func() { qt.Post(w.then(func() { w.board.arrange() })) }
	w.ConnectEvent(qt.ScreenChangedEvent, redrawTiles)
	w.ConnectEvent(qt.DevicePixelRatioChange, redrawTiles)
	settled := qt.NewQTimer(w, w.rememberSize)
	for _, event := range []qt.EventType{qt.ResizeEvent, qt.MoveEvent} {
		w.ConnectEvent(event, func() { settled.Start(150 * time.Millisecond) })
	}
	w.ConnectDropped(func(dropped qt.Dropped) { w.do(func() { dialogs.OpenOrImport(w.dialogs, dropped) }) })
}

// do does something to the session, and draws what came of it.
func (w *MainWindow) do(action func()) {
	if w.session == nil {
		w.early = append(w.early, action)
	} else if !w.closed {
		w.session.Run(action)
		w.render()
	}
}

// then returns do as a slot.
func (w *MainWindow) then(action func()) func() { return func() { w.do(action) } }

// run is do for an action that a frame has offered.
func (w *MainWindow) run(action func()) {
	w.board.motion.stop() // It would hold back what the action changes.
	w.do(action)
}

// doCommand does one, be it the window's or the session's.
func (w *MainWindow) doCommand(name frame.Command) {
	if a := w.menus.find(name); a != nil && a.do != nil {
		w.run(func() { a.do(w) })
	} else {
		w.run(func() { w.session.Do(name) })
	}
}

// render brings every widget in line with the session.
func (w *MainWindow) render() {
	settings := w.session.Settings()
	if skin := w.appearance.skinFor(w.app, settings.Theme); w.language != text.Language() || w.skin != skin {
		if w.board != nil {
			w.board.retire()
		}
		w.language, w.skin = text.Language(), skin
		w.build()
	}
	events, f, focus := w.session.TakeEvents(), w.session.Frame(), w.FocusWidget()
	w.board.hold()
	w.scoreRow.show(f, w.session.Can(frame.GiveHint))
	w.followFrame(f)
	w.strip.Show(f, w.sizing.showsPanel)
	if w.sizing.showsPanel {
		w.panel.Show(f, focus)
	}
	w.menus.show(f, w.session)
	w.board.show(f, events)
	if focus != nil && (!focus.IsVisible() || !focus.IsEnabled()) && !w.panel.TakeBackFocus() {
		w.board.takeFocus() // Qt's choice may be Restart, where the next Space would abandon the game.
	}
	if f.NextTick > 0 {
		w.tick.Start(f.NextTick)
	} else {
		w.tick.Stop()
	}
	w.handle(events, f)
}

func (w *MainWindow) handle(events frame.Events, f frame.Frame) {
	w.announcer.say(events.Announcement)
	if events.Copied != "" {
		w.app.SetClipboardText(events.Copied)
	}
	if question := events.Question; question != nil {
		dialogs.Confirm(w, question.Title, question.Text, question.Yes, func() { w.run(question.Confirm) })
	}
	if events.Dialog != "" {
		w.do(func() { dialogs.Open(w.dialogs, events.Dialog, f) })
	}
}

// cleanup saves the game and frees the window.
func (w *MainWindow) cleanup() {
	w.rememberSize()
	w.closed = true
	w.board.retire()
	w.session.Close()
	w.Delete()
}
