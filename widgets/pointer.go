//go:build cgo

package widgets

import (
	"image"

	"minesweeper/internal/qt"
	"minesweeper/widgets/internal/style"
)

// arrow is the outline of a mouse pointer, in pixels from its tip.
var arrow = []qt.QPointF{{X: 0, Y: 0}, {X: 0, Y: 17}, {X: 4, Y: 13.5}, {X: 7, Y: 20}, {X: 9.6, Y: 19}, {X: 6.8, Y: 12.5}, {X: 12, Y: 12.5}}

// showPointer lays a replay's pointer over the board, with a short trail behind it. The label
// is no larger than they are, as every cell under it is repainted with it.
func (b *BoardWidget) showPointer() {
	const room = 22 // for the arrow and the line's width
	var bounds image.Rectangle
	for _, place := range b.trailPlaces() {
		bounds = bounds.Union(image.Rectangle{place, place}.Inset(-room))
	}
	if b.pointer == nil && bounds.Empty() {
		return
	}
	if b.pointer == nil {
		b.pointer = qt.NewQLabel("", b.Viewport())
		b.pointer.SetTransparentForMouse(true)
		b.pointer.ConnectPaint(func(p *qt.QPainter) { paintPointer(p, b.trailPlaces(), image.Pt(b.pointer.X(), b.pointer.Y())) })
	}
	bounds = bounds.Intersect(image.Rect(0, 0, b.Width(), b.Height()))
	b.pointer.SetVisible(!bounds.Empty())
	b.pointer.SetGeometry(qt.QRect{X: bounds.Min.X, Y: bounds.Min.Y, Width: bounds.Dx(), Height: bounds.Dy()})
	b.pointer.Raise()
	b.pointer.UpdateAll()
}

// trailPlaces are in the viewport. The last is where the pointer is now.
func (b *BoardWidget) trailPlaces() (places []image.Point) {
	cell := float32(b.view.cell)
	for _, point := range b.trail {
		places = append(places, image.Pt(b.place.X+int((point.X-float32(b.left))*cell), b.place.Y+int((point.Y-float32(b.top))*cell)))
	}
	return places
}

func paintPointer(p *qt.QPainter, places []image.Point, origin image.Point) {
	if len(places) == 0 {
		return
	}
	skin := style.Current()
	at := func(i int, offset qt.QPointF) qt.QPointF {
		return qt.QPointF{X: float64(places[i].X-origin.X) + offset.X, Y: float64(places[i].Y-origin.Y) + offset.Y}
	}
	for i := 1; i < len(places); i++ {
		p.SetOpacity(0.6 * float64(i) / float64(len(places)))
		p.DrawLine(at(i-1, qt.QPointF{}), at(i, qt.QPointF{}), 2, skin.Text)
	}
	p.SetOpacity(1)
	var corners []qt.QPointF
	for _, corner := range arrow {
		corners = append(corners, at(len(places)-1, corner))
	}
	p.DrawPolyline(append(corners, corners[0]), 2.5, skin.OnFill)
	p.FillPolygon(corners, skin.Text)
}
