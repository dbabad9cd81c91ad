//go:build cgo

package style

import (
	"image"

	"minesweeper/game"
	"minesweeper/internal/qt"
)

// NewThumbnail is a small picture of a few cells, given row by row, in the skin in use.
func NewThumbnail(columns int, tiles []game.Tile) *Canvas {
	const width, height = 56, 42
	return newFixedCanvas("", width, height, func(p *qt.QPainter, area qt.QRect) { current.PaintTiles(p, area, columns, tiles) })
}

// NewPhoto is a thumbnail of a picture.
func NewPhoto(picture image.Image) *Canvas {
	const side = 72
	return newFixedCanvas("", side, side, func(p *qt.QPainter, area qt.QRect) {
		pixmap := qt.NewQPixmapFromImage(picture)
		defer pixmap.Delete()
		p.DrawPixmap(Fit(area, picture.Bounds()), pixmap)
	})
}

// Fit returns the place of a picture that is as large as it fits in the middle of an area.
func Fit(area qt.QRect, picture image.Rectangle) qt.QRect {
	scale := min(float64(area.Width)/float64(picture.Dx()), float64(area.Height)/float64(picture.Dy()))
	width, height := int(scale*float64(picture.Dx())), int(scale*float64(picture.Dy()))
	return qt.QRect{X: area.X + (area.Width-width)/2, Y: area.Y + (area.Height-height)/2, Width: width, Height: height}
}

// PaintTiles draws cells, given row by row, as large as they fit in the middle of an area.
func (s *Skin) PaintTiles(p *qt.QPainter, area qt.QRect, columns int, tiles []game.Tile) {
	if len(tiles) == 0 {
		return
	}
	rows := len(tiles) / columns
	side := max(min(area.Width/columns, area.Height/rows), 2)
	left, top := area.X+(area.Width-columns*side)/2, area.Y+(area.Height-rows*side)/2
	for i, tile := range tiles {
		whole := qt.QRect{X: left + i%columns*side, Y: top + i/columns*side, Width: side, Height: side}
		face := qt.QRect{X: whole.X, Y: whole.Y, Width: side - 1, Height: side - 1}
		if s.Bevelled {
			face = paintBevel(p, whole, tile.IsNumber())
		}
		p.DrawImage(face, s.ImagePath(imageName(tile)))
	}
}
