package picture

import (
	"image"
	"math"
)

// lineScan is a picture's brightness, for finding the lines that run in one direction.
// In its terms those lines are upright: x goes across them, and y along them.
// So the same code finds a grid's columns in one lineScan, and its rows in the other.
type lineScan struct {
	// sums holds the total brightness above and left of each point. It may wrap round, as differences stay right.
	sums          []uint32
	width, height int
	xStep, yStep  int
}

// source is a picture, with a lineScan of it as it is, and one with x and y swapped.
type source struct {
	*image.RGBA
	upright, turned lineScan
}

func newSource(pixels *image.RGBA) *source {
	width, height := pixels.Rect.Dx(), pixels.Rect.Dy()
	stride := width + 1
	sums := make([]uint32, stride*(height+1))
	for y := range height {
		row := pixels.Pix[y*pixels.Stride:]
		above, here := sums[y*stride+1:], sums[(y+1)*stride+1:]
		var total uint32
		for x := range width {
			total += (77*uint32(row[4*x]) + 150*uint32(row[4*x+1]) + 29*uint32(row[4*x+2])) >> 8
			here[x] = above[x] + total
		}
	}
	return &source{pixels, lineScan{sums, width, height, 1, stride}, lineScan{sums, height, width, stride, 1}}
}

// light is the average brightness of some pixels at x, from top down. Beyond the picture it is that of the nearest.
func (v *lineScan) light(x, top, count int) float64 {
	upper := min(max(x, 0), v.width-1)*v.xStep + min(max(top, 0), v.height-count)*v.yStep
	lower := upper + count*v.yStep
	return float64(v.sums[lower+v.xStep]-v.sums[lower]-v.sums[upper+v.xStep]+v.sums[upper]) / float64(count)
}

// rise is how much brighter it is just after x than just before, on average from top to bottom.
func (v *lineScan) rise(x, reach, top, bottom int) float64 {
	across := reach * v.xStep
	upper, lower := x*v.xStep+top*v.yStep, x*v.xStep+bottom*v.yStep
	total := v.sums[lower+across] - 2*v.sums[lower] + v.sums[lower-across] -
		(v.sums[upper+across] - 2*v.sums[upper] + v.sums[upper-across])
	return float64(int32(total)) / float64(reach*(bottom-top))
}

// line is the contrast of a straight edge at x that runs all the way from top to bottom, or else 0.
// An edge that fades on the way, as a glyph's does, counts for less.
func (v *lineScan) line(x, reach int, top, bottom float64) float64 {
	const parts = 4
	first, last := max(round(top), 0), min(round(bottom), v.height)
	if x < reach || x > v.width-reach || last-first < parts {
		return 0
	}
	least, most := math.Inf(1), math.Inf(-1)
	for part := range parts {
		rise := v.rise(x, reach, first+(last-first)*part/parts, first+(last-first)*(part+1)/parts)
		if rise < least {
			least = rise
		}
		if rise > most {
			most = rise
		}
		if least <= 0 && most >= 0 {
			return 0
		}
	}
	if most < 0 {
		least, most = -most, -least
	}
	return least * min(1, 2*least/most)
}

// strongestLine is the best line between left and right.
func (v *lineScan) strongestLine(left, right float64, reach int, top, bottom float64) float64 {
	strongest := 0.0
	for x := round(left); x <= round(right); x++ {
		strongest = max(strongest, v.line(x, reach, top, bottom))
	}
	return strongest
}

func round(x float64) int { return int(math.Floor(x + 0.5)) }
