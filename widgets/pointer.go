//go:build cgo

package widgets

import (
	"image"

	"minesweeper/game"
	"minesweeper/internal/qt"
)

// pointerView draws a replay's pointer over the board, with a short trail behind it.
type pointerView struct {
	*qt.QLabel
	board *BoardWidget
}

// arrow is the outline of a mouse pointer, in pixels from its tip.
var arrow = []qt.QPointF{{X: 0, Y: 0}, {X: 0, Y: 17}, {X: 4, Y: 13.5}, {X: 7, Y: 20}, {X: 9.6, Y: 19}, {X: 6.8, Y: 12.5}, {X: 12, Y: 12.5}}

func newPointerView(b *BoardWidget) *pointerView {
	v := &pointerView{qt.NewQLabel("", b.Viewport()), b}
	v.SetTransparentForMouse(true)
	return v
}

// show takes the pointer's latest places, the last being where it is now.
func (v *pointerView) show(trail []game.Point) {
	const room = 22 // for the arrow and the line's width
	v.SetVisible(len(trail) > 0)
	if len(trail) == 0 {
		return
	}
	b := v.board
	places := make([]image.Point, len(trail))
	var bounds image.Rectangle
	for i, point := range trail {
		cell := float32(b.view.cell)
		places[i] = image.Pt(b.place.X+int((point.X-float32(b.left))*cell), b.place.Y+int((point.Y-float32(b.top))*cell))
		bounds = bounds.Union(image.Rectangle{places[i], places[i]}.Inset(-room))
	}
	bounds = bounds.Intersect(image.Rect(0, 0, b.Width(), b.Height()))
	v.SetVisible(!bounds.Empty())
	if !bounds.Empty() {
		v.draw(places, bounds)
	}
}

func (v *pointerView) draw(places []image.Point, bounds image.Rectangle) {
	ratio, colors := v.DevicePixelRatio(), v.board.window.skin
	pixel := func(place image.Point, offset qt.QPointF) qt.QPointF {
		return qt.QPointF{X: (float64(place.X-bounds.Min.X) + offset.X) * ratio, Y: (float64(place.Y-bounds.Min.Y) + offset.Y) * ratio}
	}
	pixmap := qt.NewQPixmap(int(float64(bounds.Dx())*ratio), int(float64(bounds.Dy())*ratio), ratio, 0, func(p *qt.QPainter) {
		for i := 1; i < len(places); i++ {
			p.SetOpacity(0.6 * float64(i) / float64(len(places)))
			p.DrawLine(pixel(places[i-1], qt.QPointF{}), pixel(places[i], qt.QPointF{}), 2*ratio, colors.Text)
		}
		p.SetOpacity(1)
		var corners []qt.QPointF
		for _, corner := range arrow {
			corners = append(corners, pixel(places[len(places)-1], corner))
		}
		for i, corner := range corners {
			p.DrawLine(corner, corners[(i+1)%len(corners)], 2.5*ratio, colors.OnFill)
		}
		p.FillPolygon(corners, colors.Text)
	})
	defer pixmap.Delete()
	v.SetPixmap(pixmap)
	v.SetGeometry(qt.QRect{X: bounds.Min.X, Y: bounds.Min.Y, Width: bounds.Dx(), Height: bounds.Dy()})
	v.Raise()
}
