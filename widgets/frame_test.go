//go:build cgo

package widgets

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"testing"

	"minesweeper/internal/cli/launch"
	"minesweeper/internal/dev/xtest"
	"minesweeper/internal/qt"
)

// blankPicture has no board that the reader could find.
func blankPicture() []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, 300, 200)))
	return file.Bytes()
}

func TestARefusedPictureIsReadInADraggedFrame(t *testing.T) {
	p := openWindow(t, launch.Options{})
	ui(p.then(func() { p.session.Files.OpenPasted(blankPicture()) }))
	p.expectMessage("You can help")
	ui(func() { p.menus.run("frame_board") })
	p.expectWindow("Frame the board")
	view := read(func() qt.QRect {
		all := visible(p.front())
		return slices.MaxFunc(all, func(a, b *qt.QWidget) int { return a.Height() - b.Height() }).GlobalRect()
	})
	desktop.Move(view.X+view.Width/3, view.Y+view.Height/3)
	desktop.Down(xtest.Left)
	desktop.MoveBy(150, 100)
	desktop.Up(xtest.Left)
	desktop.Keys("6", "Tab", "4", "Return")
	p.expectWindow("Minesweeper")
	p.expectMessage("24 doubtful cells")
	p.click(xtest.Left, 1*8+1) // A blank picture shows no edge, so a line lies beyond each.
	p.keys("0")
	p.expectMessage("Set all 24 cells")
}
