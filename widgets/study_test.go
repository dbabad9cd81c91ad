//go:build cgo

package widgets

import (
	"testing"

	"minesweeper/internal/dev/xtest"
)

func TestAPartIsAnsweredByItsEdgesAndTheMinesLeft(t *testing.T) {
	p := openWindow(t, onWall())
	ui(p.then(func() { p.session.Files.OpenPasted([]byte("201HH\n201HH")) }))
	p.expectMessage("Are these all the covered cells?")
	p.expect("the keys in the field", func() bool { return !p.board.holdsFocus() })
	p.click(xtest.Left, 3)
	p.expect("the top edge to be real", func() bool { return p.session.Size().Height == 3 })
	p.keys("shift+Down", "shift+Right")
	p.expect("only the left edge to be cut", func() bool { return p.session.Size().Cells() == 6*2 })
	p.keys("h")
	p.expect("the keys in the field", func() bool { return !p.board.holdsFocus() })
	p.keys("Return", "1", "Return") // The first finds no number, and waits for one.
	p.expect("a hint", p.showsHint)
}

func TestTheNextBoardIsPastedWhileTheMinesLeftAreAskedFor(t *testing.T) {
	p := openWindow(t, onWall())
	ui(p.then(func() { p.session.Files.OpenPasted([]byte("201HH\n201HH")) }))
	p.expect("the keys in the field", func() bool { return !p.board.holdsFocus() })
	ui(func() { app.SetClipboardText("3x2x2\nHHH\n121") })
	p.keys("ctrl+v")
	p.expect("the next board's hint", p.showsHint)
}
