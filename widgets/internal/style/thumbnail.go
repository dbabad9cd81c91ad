//go:build cgo

package style

import (
	"image"
	"strconv"

	"minesweeper/game"
	"minesweeper/internal/qt"
)

var imageNames = map[game.Tile]string{
	game.Covered: "empty", game.Flagged: "flag", game.Questioned: "question", game.Mine: "mine",
	game.ExplodedMine: "exploded-mine", game.FlaggedMine: "flag", game.WrongFlag: "wrong-flag",
}

func imageName(tile game.Tile) string {
	if tile.IsNumber() {
		return strconv.Itoa(int(tile))
	}
	return imageNames[tile]
}

// ImagePath returns the resource of one of the skin's pictures.
func (s *Skin) ImagePath(name string) string { return s.folder + name + ".png" }

// NewThumbnail is a small picture of a few cells, given row by row, in the skin in use.
func NewThumbnail(columns int, tiles []game.Tile) *Canvas {
	const width, height = 56, 42
	c := NewCanvas("", height, func(p *qt.QPainter, area qt.QRect) { current.PaintTiles(p, area, columns, tiles) })
	c.SetFixedWidth(Px(width))
	return c
}

// NewPhoto is a thumbnail of a picture.
func NewPhoto(picture image.Image) *Canvas {
	const side = 72
	c := NewCanvas("", side, func(p *qt.QPainter, area qt.QRect) { PaintPicture(p, area, picture) })
	c.SetFixedWidth(Px(side))
	return c
}

// PaintPicture draws a picture as large as it fits in the middle of an area, and returns its place.
func PaintPicture(p *qt.QPainter, area qt.QRect, picture image.Image) qt.QRect {
	pixmap := qt.NewQPixmapFromImage(picture)
	defer pixmap.Delete()
	scale := min(float64(area.Width)/float64(pixmap.Width()), float64(area.Height)/float64(pixmap.Height()))
	width, height := int(scale*float64(pixmap.Width())), int(scale*float64(pixmap.Height()))
	place := qt.QRect{X: area.X + (area.Width-width)/2, Y: area.Y + (area.Height-height)/2, Width: width, Height: height}
	p.DrawPixmap(place, pixmap)
	return place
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

// paintBevel paints a raised or a flat grey square, and returns the room in it for a picture.
func paintBevel(p *qt.QPainter, square qt.QRect, flat bool) qt.QRect {
	const grey, light, shadow = 0xFFC4C4C4, 0xFFFFFFFF, 0xFF787878
	p.FillRoundedRect(square, 0, shadow)
	face := corner(square, square.Width-max(1, square.Width/24))
	if !flat {
		x, y, side := float64(square.X), float64(square.Y), float64(square.Width)
		p.FillPolygon(path(x, y, x+side, y, x, y+side), light)
		face = Inset(square, max(2, square.Width/10))
	}
	p.FillRoundedRect(face, 0, grey)
	return face
}

// corner returns the square of a given side at the bottom right of a rectangle.
func corner(r qt.QRect, side int) qt.QRect {
	return qt.QRect{X: r.X + r.Width - side, Y: r.Y + r.Height - side, Width: side, Height: side}
}
