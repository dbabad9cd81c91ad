package game

import (
	"math"
	"slices"
	"time"
)

// Point is where the mouse's pointer was at a time on the game's clock.
type Point struct {
	At time.Duration
	// X and Y are in cells, from the board's top left corner: the middle of the first cell is 0.5, 0.5.
	X, Y float32
}

// Cell returns the cell under the point, or [Outside].
func (p Point) Cell(size Size) int {
	if p.X >= 0 && p.Y >= 0 && p.X < float32(size.Width) && p.Y < float32(size.Height) {
		return int(p.Y)*size.Width + int(p.X)
	}
	return Outside
}

// PathUntil returns the start of a path that is in order of time, up to and including a time.
func PathUntil(path []Point, at time.Duration) []Point {
	end, _ := slices.BinarySearchFunc(path, at, func(p Point, at time.Duration) int {
		if p.At <= at {
			return -1
		}
		return 1
	})
	return path[:end:end]
}

// pathLength skips the points that are off the board.
func pathLength(size Size, path []Point) float64 {
	const pixelsPerCell = 16
	var length float64
	var last *Point
	for i := range path {
		point := &path[i]
		if point.Cell(size) == Outside {
			continue
		}
		if last != nil {
			dx, dy := float64(point.X-last.X), float64(point.Y-last.Y)
			length += math.Sqrt(dx*dx + dy*dy)
		}
		last = point
	}
	return length * pixelsPerCell
}

// PathFromStart begins a pointer's path at the cell that started the clock, unless it begins there already.
func PathFromStart(size Size, moves []Move, path []Point) []Point {
	if len(path) == 0 || path[0].At == 0 {
		return path
	}
	start := Outside
	for _, move := range moves {
		if move.At == 0 && move.Action == Open {
			start = move.Cell
		}
	}
	if start == Outside || path[0].Cell(size) == start {
		return path
	}
	row, column := size.RowColumn(start)
	return slices.Concat([]Point{{X: float32(column) + 0.5, Y: float32(row) + 0.5}}, path)
}
