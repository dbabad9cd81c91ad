//go:build cgo

package widgets

import (
	"time"

	"minesweeper/internal/play"
	"minesweeper/internal/play/background"
	"minesweeper/internal/qt"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/dialogs"
	"minesweeper/widgets/internal/style"
)

// awaitsUpgrade reports whether the session is slow to open because its records are being upgraded.
func awaitsUpgrade(opened <-chan struct{}, dataDir string) bool {
	select {
	case <-opened:
		return false
	case <-time.After(background.ProgressDelay):
		return records.NeedUpgrade(dataDir)
	}
}

// openAfterUpgrade says what is going on until the session is there. The settings cannot be read yet, so it follows the desktop's.
func (w *MainWindow) openAfterUpgrade(app *qt.QApplication, session func() *play.Session) {
	app.SetLanguage(text.Language())
	style.Apply(app, w.appearance.skinFor(app, ""))
	finish := dialogs.ShowUpgrade(func() {
		if w.session == nil {
			app.Exit()
		}
	})
	go func() {
		ready := session()
		qt.Post(func() {
			w.open(app, ready)
			finish() // Only now, as Qt quits when its last window closes.
			for _, action := range w.early {
				w.do(action)
			}
		})
	}()
}
