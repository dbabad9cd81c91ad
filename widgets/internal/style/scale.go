//go:build cgo

package style

import (
	"math"

	"minesweeper/internal/qt"
)

// Lengths on the grid. Like every length that a part is given, they are scaled by [Px].
const (
	Tight  = 4
	Gap    = 8
	Pad    = 12
	Margin = 16

	// ButtonHeight is that of a plain button.
	ButtonHeight = 36
	radius       = 8
)

// scale is how much larger the system's font is than our body text, and at least 1.
var scale = 1.0

// Px scales a length with the system's font.
func Px(length int) int { return int(math.Round(float64(length) * scale)) }

// Font is a size and a weight of the system's font.
type Font struct {
	pixels int
	weight qt.FontWeight
}

// The type scale.
var (
	SmallFont    = Font{13, qt.Normal}
	BodyFont     = Font{15, qt.Normal}
	StrongFont   = Font{15, qt.DemiBold}
	TitleFont    = Font{20, qt.DemiBold}
	HeadlineFont = Font{40, qt.DemiBold}
)

// Pixels is the font's size on screen, for painted text.
func (f Font) Pixels() int { return Px(f.pixels) }

// Give sets the font of a widget and its children.
func (f Font) Give(w *qt.QWidget) { w.SetFont(f.Pixels(), f.weight) }

// Inset shrinks a rectangle on every side.
func Inset(r qt.QRect, by int) qt.QRect {
	return qt.QRect{X: r.X + by, Y: r.Y + by, Width: r.Width - 2*by, Height: r.Height - 2*by}
}
