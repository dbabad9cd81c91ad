//go:build cgo

package dialogs

import (
	"image"

	"minesweeper/game"
	"minesweeper/internal/formats/picture"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// frameView shows a screenshot, on which a drag draws a frame. The fields hold the frame, so the keyboard can set it too.
type frameView struct {
	*qt.CellWidget
	pixels                                  *image.RGBA
	left, top, right, bottom, columns, rows *qt.QSpinBox
	// place is where the picture is drawn, and corner where the drag began in it.
	place  qt.QRect
	corner image.Point
}

// askForFrame lets the player show where the board is, and reads the picture again.
func askForFrame(h *Host, pixels *image.RGBA) {
	h.Session.LookAway()
	d := newDialog(text.Get("frame.title"), h.Window)
	d.addText(style.Body(text.Get("frame.help")))
	v := &frameView{pixels: pixels}
	v.CellWidget = qt.NewCellWidget(d, v)
	v.SetFocusPolicy(qt.NoFocus)
	v.SetSizePolicy(qt.Expanding, qt.Expanding)
	pixmap := qt.NewQPixmapFromImage(pixels)
	v.ConnectPaint(func(p *qt.QPainter) { v.paint(p, pixmap) })
	d.layout.AddWidget(v, 1)

	counts, edges := style.Row(style.Margin), style.Row(style.Margin)
	field := func(row *style.Box, id string, least, most, value int) *qt.QSpinBox {
		box := qt.NewQSpinBox(nil)
		box.SetRange(least, most)
		box.SetValue(value)
		box.SetAccessibleName(withoutMnemonic(text.Get(id)))
		box.ConnectValueChanged(func(int) { v.UpdateAll() })
		row.AddWide(labelled(text.Get(id), box))
		return box
	}
	size := pixels.Rect.Size()
	v.columns, v.rows = field(counts, "frame.columns", 1, game.MaxSide, 9), field(counts, "frame.rows", 1, game.MaxSide, 9)
	v.left, v.top = field(edges, "study.edge.left", 0, size.X, 0), field(edges, "study.edge.top", 0, size.Y, 0)
	v.right, v.bottom = field(edges, "study.edge.right", 0, size.X, size.X), field(edges, "study.edge.bottom", 0, size.Y, size.Y)
	d.add(counts, edges)
	d.addOKAndCancel(text.Get("frame.read"))
	d.fitScreen(760, 720)
	d.open(h.then(func() { h.Session.Files.OpenFramed(pixels, v.frame()) }))
	d.ConnectFinished(func(bool) {
		v.Hide() // It must not paint again.
		pixmap.Delete()
	})
	v.columns.SetFocus()
	v.columns.SelectAll()
}

func (v *frameView) frame() picture.Frame {
	area := image.Rect(v.left.Value(), v.top.Value(), v.right.Value(), v.bottom.Value())
	return picture.Frame{Rectangle: area, Columns: v.columns.Value(), Rows: v.rows.Value()}
}

func (v *frameView) scale() float64 { return float64(v.place.Width) / float64(v.pixels.Rect.Dx()) }

func (v *frameView) paint(p *qt.QPainter, pixmap *qt.QPixmap) {
	v.place = style.Fit(v.Rect(), v.pixels.Rect)
	scale, f := v.scale(), v.frame()
	p.DrawPixmap(v.place, pixmap)
	at := func(column, row int) qt.QPointF {
		x := float64(f.Min.X) + float64(f.Dx()*column)/float64(f.Columns)
		y := float64(f.Min.Y) + float64(f.Dy()*row)/float64(f.Rows)
		return qt.QPointF{X: float64(v.place.X) + scale*x, Y: float64(v.place.Y) + scale*y}
	}
	const magenta = 0xFFE600C8 // Few boards have it.
	for column := range f.Columns + 1 {
		p.DrawLine(at(column, 0), at(column, f.Rows), 1.5, magenta)
	}
	for row := range f.Rows + 1 {
		p.DrawLine(at(0, row), at(f.Columns, row), 1.5, magenta)
	}
}

func (v *frameView) pixelAt(event qt.QMouseEvent) image.Point {
	return image.Pt(int((event.X-float64(v.place.X))/v.scale()), int((event.Y-float64(v.place.Y))/v.scale()))
}

func (v *frameView) MousePressEvent(event qt.QMouseEvent) { v.corner = v.pixelAt(event) }

func (v *frameView) MouseMoveEvent(event qt.QMouseEvent) {
	if event.Buttons&qt.LeftButton == 0 {
		return
	}
	area := image.Rectangle{v.corner, v.pixelAt(event)}.Canon()
	v.left.SetValue(area.Min.X)
	v.top.SetValue(area.Min.Y)
	v.right.SetValue(area.Max.X)
	v.bottom.SetValue(area.Max.Y)
}

func (v *frameView) MouseReleaseEvent(qt.QMouseEvent) {}
func (v *frameView) AccessibleAction(bool)            {}
func (v *frameView) AccessibleName() string           { return text.Get("window.picture") }
