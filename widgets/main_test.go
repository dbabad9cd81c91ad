//go:build cgo

package widgets

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/dev/xtest"
	"minesweeper/internal/formats"
	"minesweeper/internal/play"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
)

var (
	app *qt.QApplication
	// desktop is nil where there is no X server to test with.
	desktop *xtest.Desktop
)

// TestMain gives Qt the main thread, and runs the tests beside it.
func TestMain(m *testing.M) {
	var err error
	env := []string{"QT_QPA_PLATFORM=offscreen"}
	if desktop, err = xtest.Start(1920, 1080); err == nil {
		env = desktop.Env
	}
	for _, variable := range env {
		name, value, _ := strings.Cut(variable, "=")
		_ = os.Setenv(name, value)
	}
	if app, err = startQt(); err != nil {
		panic(err)
	}
	qt.OnPanic = func(value any, stack []byte) { fmt.Printf("panic: %v\n%s", value, stack) }
	go func() {
		status := m.Run()
		ui(func() { // With Qt held here, it cannot object to its display going away.
			if desktop != nil {
				desktop.Stop()
			}
			os.Exit(status)
		})
	}()
	for {
		app.Exec()
	}
}

func ui(action func()) {
	done := make(chan struct{})
	qt.Post(func() {
		action()
		close(done)
	})
	<-done
}

func read[T any](get func() T) (value T) {
	ui(func() { value = get() })
	return value
}

const wall = "......\n...*..\n......\n...*.*\n...*.."

func onWall() launch.Options {
	doc, err := formats.Read(strings.NewReader(wall), "test")
	if err != nil {
		panic(err)
	}
	return launch.Options{File: doc}
}

func onBoard(width, height, mines int) launch.Options {
	return launch.Options{Seed: new(uint64(1)), Dealing: func(game.Dealing) game.Dealing {
		return game.Dealing{Size: game.Size{Width: width, Height: height, Mines: mines}}
	}}
}

// player uses a real window, from the test's goroutine.
type player struct {
	testing.TB
	*MainWindow
	x       xtest.Window
	options launch.Options
	synced  chan struct{}
}

func openWindow(t testing.TB, options launch.Options, adjust ...func(*play.Host)) *player {
	t.Helper()
	if desktop == nil {
		if os.Getenv("CI") != "" && runtime.GOOS == "linux" {
			t.Fatal(xtest.ErrMissing)
		}
		t.Skip(xtest.ErrMissing)
	}
	if options.DataDir == "" {
		options.DataDir = t.TempDir()
	}
	p := &player{TB: t, MainWindow: &MainWindow{version: "test"}, options: options, synced: make(chan struct{}, 1000)}
	ui(func() {
		host := hostOf(p.MainWindow)
		for _, change := range adjust {
			change(&host)
		}
		p.open(app, play.Open(options, host))
		marker := qt.NewQAction("", p.QMainWindow)
		marker.SetShortcuts("F8")
		marker.ConnectTriggered(func() { p.synced <- struct{}{} })
		p.AddAction(marker)
	})
	t.Cleanup(p.close)
	p.x = p.expectWindow("Minesweeper")
	return p
}

func (p *player) close() {
	if !read(func() bool { return p.closed }) {
		ui(p.cleanup)
		desktop.AwaitNone()
	}
}

func (p *player) expectWindow(title string) xtest.Window {
	p.Helper()
	window, found := desktop.Await(title)
	if !found {
		p.Fatalf("the active window is %q, want %q", window.Title(), title)
	}
	p.expect("Qt to hear of it too", func() bool {
		if dialog := app.ActiveModalWidget(); dialog != nil {
			return title != "Minesweeper" && dialog.IsActiveWindow()
		}
		return p.IsActiveWindow()
	})
	return window
}

// sync waits until the window has handled all the input so far, by sending one more key after it.
func (p *player) sync() {
	p.Helper()
	for range 100 {
		desktop.Keys("F8")
		select {
		case <-p.synced:
			return
		case <-time.After(time.Second):
		}
	}
	p.Fatal("the window takes no keys")
}

func (p *player) keys(keys ...string) {
	desktop.Keys(keys...)
	p.sync()
}

func (p *player) rectOf(cell int) qt.QRect {
	return read(func() qt.QRect { return p.board.widgetOf(cell).GlobalRect() })
}

func pointAt(r qt.QRect) { desktop.Move(r.X+r.Width/2, r.Y+r.Height/2) }

func (p *player) click(button byte, cells ...int) {
	for _, cell := range cells {
		pointAt(p.rectOf(cell))
		desktop.Click(button)
	}
	p.sync()
}

func (p *player) expect(what string, holds func() bool) {
	p.Helper()
	if !xtest.Until(func() bool { return read(holds) }) {
		p.Fatalf("expected %s; the message is %q", what, read(p.message))
	}
}

func (p *player) expectState(cell int, state string) {
	p.Helper()
	p.expect(fmt.Sprintf("cell %d to be %q", cell, state), func() bool {
		widget := p.board.widgetOf(cell)
		return widget != nil && strings.HasSuffix(widget.name(), ": "+state) && widget.shown.Look == p.session.Look(cell)
	})
}

func (p *player) expectMessage(words string) {
	p.Helper()
	p.expect("the message "+words, func() bool { return strings.Contains(p.message(), words) })
}

func (p *player) expectScore(score int) {
	p.Helper()
	p.expect(fmt.Sprint("a score of ", score), func() bool { return p.scoreRow.scoreLabel.Text() == fmt.Sprint("Score: ", score) })
}

func (p *player) anyPressed() bool {
	return slices.ContainsFunc(p.board.cells, func(c *CellWidget) bool { return c.shown.Pressed })
}

// visible returns the widgets that are on the screen, under one.
func visible(under *qt.QWidget) (found []*qt.QWidget) {
	for _, child := range under.Children() {
		if child.IsVisible() {
			found = slices.Concat(found, []*qt.QWidget{child}, visible(child))
		}
	}
	return found
}

// front is the open dialog, or else the window.
func (p *player) front() *qt.QWidget {
	if dialog := app.ActiveModalWidget(); dialog != nil {
		return dialog
	}
	return &p.QWidget
}

// message is the names of all the labels in front.
func (p *player) message() string {
	var names []string
	for _, widget := range visible(p.front()) {
		if widget.AsLabel() != nil {
			names = append(names, widget.AccessibleName())
		}
	}
	return text.Sentences(names...)
}

// button returns the last one in front whose name begins so, or nil.
func (p *player) button(name string) *qt.QWidget {
	for _, widget := range slices.Backward(visible(p.front())) {
		if widget.AsButton() != nil && strings.HasPrefix(widget.AccessibleName(), name) {
			return widget
		}
	}
	return nil
}

// press clicks a button with the mouse, once it has come to rest.
func (p *player) press(name string) {
	p.Helper()
	var place qt.QRect
	p.expect("a button named "+name, func() bool {
		button, last := p.button(name), place
		if button != nil {
			place = button.GlobalRect()
		}
		return button != nil && place == last && !p.session.Frame().Status.Busy
	})
	pointAt(place)
	desktop.Click(xtest.Left)
}
