//go:build cgo

package qt

import (
	"fmt"
	"strings"
	"testing"
)

func TestMisspeltNamesPanic(t *testing.T) {
	w := read(func() *QWidget { return NewQWidget(nil) })
	defer ui(w.Delete)
	for use, misuse := range map[string]func(){
		"construct": func() { construct("misspelt", w) },
		"invoke":    func() { w.invoke("misspelt") },
		"getInt":    func() { w.getInt("misspelt") },
		"getString": func() { w.getString("misspelt") },
		"setInt":    func() { w.setInt("misspelt", 1) },
		"setString": func() { w.setString("misspelt", "") },
	} {
		ui(func() {
			defer func() {
				equal(t, use+" panics with the name", strings.Contains(fmt.Sprint(recover()), "misspelt"), true)
			}()
			misuse()
		})
	}
}

// fill gives a window one of each thing that holds a callback.
func fill(window *QMainWindow) {
	nothing := func() {}
	menu := window.MenuBar().AddMenu("Menu")
	menu.ConnectAboutToShow(nothing)
	NewQAction("Action", menu).ConnectTriggered(nothing)
	NewQTimer(window, nothing)
	NewQCheckBox("", window).ConnectClicked(nothing)
	NewQSlider(window).ConnectValueChanged(func(int) {})
	NewQTreeWidget([]string{"A"}, window).ConnectHeaderClicked(func(int) {})
	NewCellWidget(window, nil)
	window.ConnectKeyPress(func(QKeyEvent) bool { return false })
	window.ConnectDropped(func(Dropped) {})
	window.ConnectPinch(func(float64) {})
	window.ConnectUnexposed(nothing)
}

func expectNoLeak(t *testing.T, action func()) {
	t.Helper()
	widgets, handles := read(app.WidgetCount), HandleCount()
	ui(action)
	expect(t, "all to be freed", func() bool { return app.WidgetCount() == widgets && HandleCount() == handles })
}

func TestWindowsLeakNothing(t *testing.T) {
	expectNoLeak(t, func() {
		before := HandleCount()
		window := NewQMainWindow()
		fill(window)
		window.Show()
		equal(t, "callbacks are counted", HandleCount() > before, true)
		window.Delete()
	})
}

func TestFinishedDialogsLeakNothing(t *testing.T) {
	expectNoLeak(t, func() {
		dialog := NewQDialog("Dialog", nil)
		NewQDialogButtonBox(dialog).AddButton("OK", AcceptRole, dialog.Accept)
		dialog.Open()
		dialog.Reject()
	})
}

func TestRebuiltMenusLeakNothing(t *testing.T) {
	window := read(NewQMainWindow)
	defer ui(window.Delete)
	bar := read(window.MenuBar)
	expectNoLeak(t, func() {
		menu := bar.AddMenu("Menu")
		action := NewQAction("Action", menu)
		action.ConnectTriggered(func() {})
		menu.AddAction(action)
		menu.AddSeparator()
		bar.Clear()
	})
}
