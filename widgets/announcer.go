//go:build cgo

package widgets

import (
	"time"

	"minesweeper/internal/qt"
	"minesweeper/internal/text"
)

// focusDelay lets Qt tell a screen reader where the focus is. Until then, it would drop an announcement.
const focusDelay = 500 * time.Millisecond

// announcer keeps what is said at launch, such as a puzzle's task, until it can be heard.
type announcer struct {
	app     *qt.QApplication
	isHeard bool
	unsaid  string
}

func newAnnouncer(app *qt.QApplication, window *qt.QMainWindow) *announcer {
	a := &announcer{app: app}
	timer := qt.NewQTimer(window, func() {
		a.isHeard = true
		a.say("")
	})
	window.ConnectEvent(qt.WindowActivate, func() { timer.Start(focusDelay) })
	return a
}

func (a *announcer) say(words string) {
	if a.unsaid = text.Sentences(a.unsaid, words); a.isHeard && a.unsaid != "" {
		a.app.Announce(a.unsaid)
		a.unsaid = ""
	}
}
