//go:build cgo

package widgets

import (
	"context"
	_ "embed"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sirupsen/logrus"

	"minesweeper/internal/cli/launch"
	"minesweeper/internal/play"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/dialogs"
)

// resources is images.qrc, compiled by images/render.sh.
//
//go:embed images.rcc
var resources string

// Run shows the game until its window is closed or the context ends. It must be
// called from the main goroutine, and only once.
func Run(ctx context.Context, options launch.Options, version string) error {
	if !qt.HasDisplay() {
		return text.Error("window.no_display")
	}
	// The fonts, the store and the first words are read while Qt starts.
	qt.PreloadFonts()
	window := &MainWindow{version: version}
	session := sync.OnceValue(func() *play.Session { return play.Open(options, hostOf(window)) })
	opened := make(chan struct{})
	go func() {
		session()
		close(opened)
		text.Preload("window", "command", "game", "offer", "path", "daily")
	}()
	qt.OnPanic = func(value any, stack []byte) {
		logrus.Errorf("internal error: %v\n%s", value, stack)
		session().Close()
	}
	defer qt.ExitOnPanic()

	app, err := startQt()
	if err != nil {
		session().Close()
		return err
	}
	window.appearance = watchAppearance(app, func(a appearance) { window.do(func() { window.appearance = a }) })
	if awaitsUpgrade(opened, options.DataDir) {
		window.openAfterUpgrade(app, session)
	} else {
		window.open(app, session())
	}
	openPath := func(path string) {
		window.do(func() { dialogs.OpenOrImport(window.dialogs, qt.Dropped{Paths: []string{path}}) })
	}
	if options.Import != "" {
		openPath(options.Import)
	}
	app.ConnectFileOpen(openPath)
	app.ConnectColorSchemeChanged(window.then(func() {}))
	defer context.AfterFunc(ctx, func() { qt.Post(app.Exit) })()
	app.Exec()
	if window.session != nil { // Otherwise the upgrade was cancelled, and the process's end takes it back.
		window.cleanup()
	}
	return nil
}

func startQt() (*qt.QApplication, error) {
	var cause atomic.Pointer[string]
	qt.OnMessage = func(kind qt.MessageType, message string) {
		entry := logrus.WithField("from", "Qt")
		switch kind {
		case qt.FatalMessage:
			exitForQt(message, cause.Load())
		case qt.CriticalMessage:
			entry.Error(message)
		case qt.WarningMessage:
			// Most are about the desktop, and nothing that a player can mend.
			entry.Info(message)
			if !strings.Contains(message, "XDG_RUNTIME_DIR") {
				cause.CompareAndSwap(nil, &message)
			}
		default:
			entry.Debug(message)
		}
	}
	app := qt.NewQApplication("minesweeper")
	app.IsDark() // Asked now, before any theme has replaced the system's colours.
	if err := qt.RegisterResource(resources); err != nil {
		return nil, err
	}
	app.SetWindowIcon(":/images/icon.png")
	return app, nil
}

// exitForQt ends the process with one line, where Qt would abort. Its first warning usually names the real cause.
func exitForQt(message string, firstWarning *string) {
	if strings.Contains(message, "platform plugin") {
		if firstWarning != nil {
			message = *firstWarning
		}
		message = text.Get("window.cannot_open", "Cause", message)
	}
	message, _, _ = strings.Cut(message, "\n")
	fmt.Fprintln(os.Stderr, "minesweeper:", strings.TrimSpace(message))
	os.Exit(1)
}

func hostOf(w *MainWindow) play.Host {
	return play.Host{Post: func(work func()) { qt.Post(w.then(work)) }, Now: time.Now, Seed: rand.Uint64, Wait: 30 * time.Millisecond}
}
