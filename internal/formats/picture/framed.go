package picture

import (
	"image"
	"slices"

	"minesweeper/internal/text"
)

// Frame is where a player says that the board is.
type Frame struct {
	image.Rectangle
	Columns, Rows int
}

// ReadFramed reads the grid in a frame, however unclear it is. If it would not pass for a board, every cell is doubtful.
func ReadFramed(pixels *image.RGBA, f Frame) (*Reading, error) {
	const leastCell = 6
	area := f.Intersect(pixels.Rect)
	if min(f.Columns, f.Rows) < 1 || area.Dx() < leastCell*f.Columns || area.Dy() < leastCell*f.Rows {
		return nil, text.Error("picture.frame_too_small", "Least", leastCell)
	}
	drawn := grid{
		axis{start: float64(area.Min.X), period: float64(area.Dx()) / float64(f.Columns), count: f.Columns},
		axis{start: float64(area.Min.Y), period: float64(area.Dy()) / float64(f.Rows), count: f.Rows},
	}
	// A hand is a few pixels off.
	best := readFitted(newSource(pixels), drawn)
	if best.merit() == 0 {
		best.doubtful = slices.Repeat([]bool{true}, len(best.cells))
	}
	return best.reading(), nil
}
