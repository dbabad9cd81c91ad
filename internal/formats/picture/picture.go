// Package picture reads a position from a screenshot of any Minesweeper.
//
// It knows no skins, and works in six steps:
//
//  1. Find distances at which edges repeat (period.go).
//  2. Fit a grid to each, and find how far it goes (grid.go, fit.go, extent.go).
//  3. Cut it into tiles, each a glyph and its surround (tile.go, ink.go, surround.go).
//  4. Group the glyphs that look alike, and name each group by its shape (groups.go, shape.go, glyphs.go, naming.go).
//  5. Let the game's rules tell covered tiles from empty ones (blanks.go), and check the whole (rules.go, looks.go).
//  6. Find what lies over the board (hidden.go), and where it ends (edges.go). If that is not where the grid does, read again (page.go, borders.go).
//
// Brightness and contrast run from 0 to 255 throughout.
package picture

import (
	"context"
	"image"

	"minesweeper/game"
	"minesweeper/internal/text"
)

// The two ways in which a sound picture is refused. [ReadFramed] may still read it.
var (
	ErrNoBoard = text.Error("picture.no_board")
	ErrUnclear = text.Error("picture.unclear")
)

// Reading is the position in a picture. Its slices have an entry for each cell, in row order.
type Reading struct {
	// The position's mine total is unknown.
	game.Position
	// Kinds is equal for cells that looked alike, so that one correction can serve them all.
	Kinds []int
	// Doubtful marks the cells that a person should check.
	Doubtful []bool
	// Hidden marks the cells that something lies over, such as a button. They are given as covered and doubtful,
	// but may be open, so none is a move to offer.
	Hidden []bool
	// Cut is the edges at which the board may go on, and InDoubt those of them at which it may also end. No line is added for them.
	Cut, InDoubt game.Edges
	// Board is the picture cropped to the grid. Its bounds start at 0, 0.
	Board image.Image
}

// Read finds the board in a picture and reads its cells. Once the picture is decoded, it gives up when the context ends.
func Read(ctx context.Context, data []byte) (*Reading, error) {
	pixels, err := Decode(data)
	if err != nil {
		return nil, err
	}
	return readPixels(ctx, pixels)
}

func readPixels(ctx context.Context, pixels *image.RGBA) (*Reading, error) {
	switch best := findBoard(ctx, pixels); {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case best == nil:
		return nil, ErrNoBoard
	case best.merit() == 0:
		return nil, ErrUnclear
	default:
		return best.reading(), nil
	}
}

// findBoard returns the best reading of any grid, or nil.
func findBoard(ctx context.Context, pixels *image.RGBA) *board {
	best := findBoardIn(ctx, newSource(pixels))
	if best == nil && ctx.Err() == nil {
		// Halving evens out a dither, and brings the cells of a zoomed phone within reach.
		return findBoardIn(ctx, newSource(halved(pixels)))
	}
	return best
}

func findBoardIn(ctx context.Context, s *source) (best *board) {
	for _, isOblong := range []bool{false, true} {
		for _, g := range findGrids(ctx, s, isOblong) {
			b := readFoundBoard(s, g)
			if ctx.Err() != nil {
				return nil
			}
			if best == nil || b.merit() > best.merit() {
				best = b
			}
		}
		if best != nil && best.merit() > 0 && 10*best.doubts() < len(best.cells) && len(best.openSides()) == 0 {
			break
		}
	}
	return best
}
