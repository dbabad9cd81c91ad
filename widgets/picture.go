//go:build cgo

package widgets

import (
	"image"

	"minesweeper/game"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
)

// pictureView lays the screenshot that a position was read from over the board, for comparing the two.
type pictureView struct {
	*qt.QLabel
	picture image.Image
}

// layOver shows a picture in the grid's place. Nil, or the picture on show, takes it away.
func (b *BoardWidget) layOver(picture image.Image) {
	if b.picture == nil && picture == nil {
		return
	}
	if b.picture == nil {
		b.picture = newPictureView(b.Viewport())
	}
	if picture == b.picture.picture {
		picture = nil
	}
	b.picture.picture = picture
	b.picture.SetGeometry(b.placeInView())
	b.picture.SetVisible(picture != nil)
}

// placeInView is the grid's place without the lines beyond its cut edges.
func (b *BoardWidget) placeInView() qt.QRect {
	beyond := func(edge game.Edges) int { return b.cut.Lines(edge) * b.view.cell }
	left, top := beyond(game.LeftEdge), beyond(game.TopEdge)
	return qt.QRect{
		X: b.place.X + left, Y: b.place.Y + top,
		Width: b.place.Width - left - beyond(game.RightEdge), Height: b.place.Height - top - beyond(game.BottomEdge),
	}
}

func newPictureView(parent qt.Widget) *pictureView {
	v := &pictureView{QLabel: qt.NewQLabel("", parent)}
	v.SetAccessibleName(text.Get("window.picture"))
	v.SetTransparentForMouse(true)
	v.ConnectPaint(func(p *qt.QPainter) {
		pixmap := qt.NewQPixmapFromImage(v.picture)
		defer pixmap.Delete()
		p.DrawPixmap(v.Rect(), pixmap)
	})
	return v
}
