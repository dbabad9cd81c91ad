package qt

// #include "bridge.h"
import "C"

import (
	"image"
	"image/draw"
	"unsafe"
)

// QColor is 0xAARRGGBB.
type QColor uint32

// QPixmap has no parent, so it needs Delete. A widget that shows it keeps its own reference.
type QPixmap struct{ pointer C.qt_pixmap }

// NewQPixmap paints a pixmap of the given size in device pixels, to be shown at the given ratio.
func NewQPixmap(width, height int, ratio float64, background QColor, paint func(*QPainter)) *QPixmap {
	p := &QPixmap{C.qt_pixmap_new(C.int(width), C.int(height), C.uint32_t(background))}
	painter := &QPainter{C.qt_painter_begin(p.pointer)}
	paint(painter)
	C.qt_painter_end(painter.pointer)
	C.qt_pixmap_set_ratio(p.pointer, C.double(ratio))
	return p
}

// NewQPixmapFromImage copies a picture.
func NewQPixmapFromImage(picture image.Image) *QPixmap {
	bounds := picture.Bounds()
	rgba := image.NewRGBA(bounds)
	draw.Draw(rgba, bounds, picture, bounds.Min, draw.Src)
	pixels := (*C.uchar)(unsafe.SliceData(rgba.Pix))
	return &QPixmap{C.qt_pixmap_from_rgba(pixels, C.int(bounds.Dx()), C.int(bounds.Dy()))}
}

// Width and Height are in device pixels.
func (p *QPixmap) Width() int  { return int(C.qt_pixmap_rect(p.pointer).width) }
func (p *QPixmap) Height() int { return int(C.qt_pixmap_rect(p.pointer).height) }

func (p *QPixmap) Delete() { C.qt_pixmap_free(p.pointer) }

type QPointF struct{ X, Y float64 }

func (p QPointF) toC() C.qt_point { return C.qt_point{C.double(p.X), C.double(p.Y)} }

func toPoints(points []QPointF) *C.qt_point {
	converted := make([]C.qt_point, len(points))
	for i, point := range points {
		converted[i] = point.toC()
	}
	return unsafe.SliceData(converted)
}

type QPainter struct{ pointer C.qt_painter }

// ConnectPaint paints the widget in place of Qt. Its children are painted over that.
func (w *QWidget) ConnectPaint(paint func(*QPainter)) {
	w.filter(C.QEvent_Paint, func(e *C.qt_event) bool {
		paint(&QPainter{e.painter})
		return true
	})
}

// SetOpacity, from 0 to 1, applies to all that is drawn after it.
func (p *QPainter) SetOpacity(opacity float64) {
	C.qt_painter_set_opacity(p.pointer, C.double(opacity))
}

// DrawPixmap scales a pixmap to fill a rectangle.
func (p *QPainter) DrawPixmap(rect QRect, pixmap *QPixmap) {
	C.qt_painter_pixmap(p.pointer, rect.toC(), pixmap.pointer)
}

// DrawImage scales a resource to fill a rectangle.
func (p *QPainter) DrawImage(rect QRect, path string) {
	must(C.qt_painter_image(p.pointer, rect.toC(), toText(path)), path)
}

// DrawLine draws a line with round ends.
func (p *QPainter) DrawLine(from, to QPointF, width float64, color QColor) {
	p.DrawPolyline([]QPointF{from, to}, width, color)
}

func (p *QPainter) DrawPolyline(points []QPointF, width float64, color QColor) {
	C.qt_painter_polyline(p.pointer, toPoints(points), C.int(len(points)), C.double(width), C.uint32_t(color))
}

func (p *QPainter) FillPolygon(corners []QPointF, color QColor) {
	C.qt_painter_polygon(p.pointer, toPoints(corners), C.int(len(corners)), C.uint32_t(color))
}

func (p *QPainter) DrawCircle(centre QPointF, radius, width float64, color QColor) {
	C.qt_painter_circle(p.pointer, centre.toC(), C.double(radius), C.double(width), C.uint32_t(color))
}

func (p *QPainter) FillCircle(centre QPointF, radius float64, color QColor) {
	p.DrawCircle(centre, radius, 0, color)
}

func (p *QPainter) FillRoundedRect(rect QRect, radius float64, color QColor) {
	C.qt_painter_fill(p.pointer, rect.toC(), C.double(radius), C.uint32_t(color))
}

// DrawOutline draws a line of the given width just inside a rectangle.
func (p *QPainter) DrawOutline(rect QRect, radius float64, width int, color QColor) {
	C.qt_painter_outline(p.pointer, rect.toC(), C.double(radius), C.int(width), C.Qt_SolidLine, C.uint32_t(color))
}

func (p *QPainter) DrawDashedOutline(rect QRect, radius float64, width int, color QColor) {
	C.qt_painter_outline(p.pointer, rect.toC(), C.double(radius), C.int(width), C.Qt_DashLine, C.uint32_t(color))
}

// DrawText draws one line, smaller than asked if that makes it fit.
func (p *QPainter) DrawText(rect QRect, alignment Alignment, text string, pixels int, bold bool, color QColor) {
	C.qt_painter_text(p.pointer, rect.toC(), C.int(alignment), toText(text), C.int(pixels), C.bool(bold), C.uint32_t(color))
}
