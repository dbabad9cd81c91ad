//go:build cgo

package widgets

import (
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// copyAsPicture puts the board on the clipboard with the panel's words beneath it, to answer someone else's question.
func copyAsPicture(w *MainWindow) {
	if !w.session.Files.MayCopyPicture() {
		return
	}
	board := w.board.grid.Grab()
	defer board.Delete()
	width := max(w.board.grid.Width(), style.Px(narrowestColumn))

	caption := style.Lettered(captionOf(w.session.Frame().Panel), style.Plain)
	defer caption.Delete()
	caption.Resize(width, max(caption.HeightForWidth(width), 1))
	words := caption.Grab()
	defer words.Delete()

	edge := int(style.Pad * w.DevicePixelRatio())
	whole := qt.NewQPixmap(words.Width()+2*edge, board.Height()+words.Height()+3*edge, 1, w.skin.Window, func(p *qt.QPainter) {
		p.DrawPixmap(qt.QRect{X: edge + (words.Width()-board.Width())/2, Y: edge, Width: board.Width(), Height: board.Height()}, board)
		p.DrawPixmap(qt.QRect{X: edge, Y: board.Height() + 2*edge, Width: words.Width(), Height: words.Height()}, words)
	})
	defer whole.Delete()
	w.app.SetClipboardPixmap(whole)
	w.session.Tell(text.Get("window.copied_picture"))
}

// captionOf is what a panel says of the board as it is drawn.
func captionOf(shown frame.Panel) string {
	switch p := shown.(type) {
	case *frame.Study:
		return text.Sentences(captionOf(&p.Hint), p.OddsAssume)
	case *frame.Hint:
		if len(p.Steps) > 0 {
			return text.Sentences(frame.SpokenHeading(p.Headline), p.Text, p.Steps[p.Open].Text)
		}
	case *frame.Today, *frame.Path, *frame.Book:
		return ""
	}
	return text.Sentences(frame.SpokenHeading(shown.Common().Headline), shown.Common().Text)
}
