// Package picture reads a position from a screenshot of any Minesweeper.
//
// It knows no skins, and works in five steps:
//
//  1. Find distances at which edges repeat (period.go).
//  2. Fit a grid to each, and find how far it goes (grid.go, fit.go, extent.go, outskirts.go).
//  3. Cut it into tiles, each a glyph and its surround (tile.go, ink.go, surround.go).
//  4. Group the glyphs that look alike, and name each group by its shape (groups.go, shape.go, glyphs.go, naming.go).
//  5. Let the game's rules tell covered tiles from empty ones (blanks.go), and check the whole (rules.go).
//
// Brightness and contrast run from 0 to 255 throughout.
package picture

import (
	"bytes"
	"cmp"
	"image"
	"image/draw"
	_ "image/jpeg" // Each of these registers its decoder.
	_ "image/png"
	"slices"

	_ "golang.org/x/image/bmp"
	_ "golang.org/x/image/webp"

	"minesweeper/internal/text"
	"minesweeper/internal/visible"
)

const mostMegapixels = 50

// Reading is the position in a picture. Its slices have an entry for each cell, in row order.
type Reading struct {
	// The position's mine total is unknown.
	visible.Position
	// Kinds is equal for cells that looked alike, so that one correction can serve them all.
	Kinds []int
	// Doubtful marks the cells that a person should check.
	Doubtful []bool
	// Board is the picture cropped to the grid. Its bounds start at 0, 0.
	Board image.Image
}

// Is reports whether data starts as a PNG, JPEG, WebP or BMP does.
func Is(data []byte) bool {
	has := func(offset int, signature string) bool {
		return len(data) >= offset && bytes.HasPrefix(data[offset:], []byte(signature))
	}
	return has(0, "\x89PNG\r\n\x1a\n") ||
		has(0, "\xff\xd8\xff") ||
		has(0, "RIFF") && has(8, "WEBP") ||
		has(0, "BM") && has(6, "\x00\x00\x00\x00")
}

// Read finds the board in a picture and reads its cells.
func Read(data []byte) (*Reading, error) {
	pixels, err := decode(data)
	if err != nil {
		return nil, err
	}
	var boards []*board
	for _, g := range findGrids(pixels) {
		boards = append(boards, readBoard(pixels, g))
	}
	if len(boards) == 0 {
		return nil, text.Error("picture.no_board")
	}
	best := slices.MaxFunc(boards, func(a, b *board) int { return cmp.Compare(a.merit(), b.merit()) })
	if best.merit() == 0 {
		return nil, text.Error("picture.unclear")
	}
	return best.reading(crop(pixels, best.grid.bounds())), nil
}

func decode(data []byte) (*image.RGBA, error) {
	header, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, text.Error("picture.undecodable")
	}
	if float64(header.Width)*float64(header.Height) > mostMegapixels*1e6 {
		return nil, text.Error("picture.too_large", "Most", mostMegapixels)
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, text.Error("picture.undecodable")
	}
	if pixels, ok := decoded.(*image.RGBA); ok {
		return pixels, nil
	}
	return crop(decoded, decoded.Bounds()), nil
}

// crop copies a part of a picture, so that the rest can be freed.
func crop(whole image.Image, part image.Rectangle) *image.RGBA {
	copied := image.NewRGBA(image.Rectangle{Max: part.Size()})
	draw.Draw(copied, copied.Rect, whole, part.Min, draw.Src)
	return copied
}
