//go:build cgo

package qt

import (
	"testing"
	"time"

	"minesweeper/internal/dev/xtest"
)

func TestLatinKey(t *testing.T) {
	equal(t, "Linux", latinKey('А', "linux", 41, 0x6C1), 'F')
	equal(t, "Windows", latinKey('Φ', "windows", 33, 'F'), 'F')
	equal(t, "macOS", latinKey('Ь', "darwin", 0, 46), 'M')
	equal(t, "Dvorak", latinKey('U', "linux", 41, 'u'), 'U')
	equal(t, "Turkish", latinKey('Ğ', "linux", 26, 0), 'Ğ')
	equal(t, "a key with no Latin letter", latinKey('Х', "linux", 34, 0), 'Х')
	equal(t, "an unknown key", latinKey('Х', "linux", 700, 0), 'Х')
	equal(t, "a key that is no letter", latinKey(KeyLeft, "linux", 41, 0), KeyLeft)
}

func TestLetterKeysUnderOtherLayouts(t *testing.T) {
	if ranOnDesktop(t) {
		return
	}
	for _, c := range []struct{ layout, letters, typed string }{
		{"ru", "abcdefghijklmnopqrstuvwxyz", "фисвуапршолдьтщзйкыегмцчня"},
		{"gr", "fhp", "φηπ"},
	} {
		if err := desktop.SetLayout(c.layout); err != nil {
			t.Fatal(err)
		}
		var edit *QLineEdit
		keys := make(chan Key, 100)
		showWindow(t, c.layout, func(w *QWidget) {
			edit = NewQLineEdit(w)
			edit.ConnectKeyPress(func(e QKeyEvent) bool {
				keys <- e.Key
				return false
			})
		})
		desktop.Type(c.letters)
		for _, letter := range c.letters {
			equal(t, c.layout+" key", receive(t, keys), Key(letter-'a'+'A'))
		}
		equal(t, "typed text", read(edit.Text), c.typed)
	}
}

func click(w *QWidget, x, y int) {
	rect := read(w.GlobalRect)
	desktop.Move(rect.X+x, rect.Y+y)
	desktop.Click(xtest.Left)
}

func TestClicksOnSliderAndHeader(t *testing.T) {
	if ranOnDesktop(t) {
		return
	}
	values, columns := make(chan int, 10), make(chan int, 10)
	window := showWindow(t, "Clicks", func(w *QWidget) {
		slider := NewQSlider(w)
		slider.SetGeometry(QRect{0, 0, 400, 20})
		slider.ConnectValueChanged(func(value int) { values <- value })
		tree := NewQTreeWidget([]string{"A", "B"}, w)
		tree.SetGeometry(QRect{0, 50, 400, 200})
		tree.ConnectHeaderClicked(func(column int) { columns <- column })
		tree.SetSortIndicator(0, true)
	})
	click(window, 300, 10)
	if value := receive(t, values); value < 70 || value > 80 {
		t.Errorf("a click three quarters along gave %d of 99", value)
	}
	click(window, 300, 60)
	equal(t, "column", receive(t, columns), 1)
}

func TestOnlyMinimisingUnexposes(t *testing.T) {
	if ranOnDesktop(t) {
		return
	}
	unexposed := make(chan bool, 10)
	showWindow(t, "Below", func(w *QWidget) { w.ConnectUnexposed(func() { unexposed <- true }) })
	below, _ := desktop.Await("Below")
	below.Resize(500, 400)
	showWindow(t, "Above", func(w *QWidget) { w.Resize(1024, 768) })
	time.Sleep(unexposedDelay + 200*time.Millisecond)
	equal(t, "callbacks after a resize and an overlap", len(unexposed), 0)
	below.Minimise()
	receive(t, unexposed)
}
