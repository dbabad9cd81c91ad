//go:build cgo

package style

import (
	"minesweeper/internal/qt"
)

// Canvas is a painted part.
type Canvas struct{ *qt.QLabel }

// NewCanvas returns a part of a given height, as wide as its room. A screen reader says spoken.
func NewCanvas(spoken string, height int, paint func(p *qt.QPainter, area qt.QRect)) *Canvas {
	c := &Canvas{qt.NewQLabel("", nil)}
	c.SetAccessibleName(spoken)
	c.SetFixedHeight(Px(height))
	c.ConnectPaint(func(p *qt.QPainter) { paint(p, c.Rect()) })
	return c
}

// newFixedCanvas is NewCanvas for a part of a given width.
func newFixedCanvas(spoken string, width, height int, paint func(p *qt.QPainter, area qt.QRect)) *Canvas {
	c := NewCanvas(spoken, height, paint)
	c.SetFixedWidth(Px(width))
	return c
}
