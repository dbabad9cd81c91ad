package picture

import (
	"image"
	"slices"
)

// extent returns the part of a grid that the board fills: the rectangle richest in what look like cells.
func extent(s *source, g grid) grid {
	if g.cells() == 0 {
		return grid{}
	}
	columns, rows := findLines(&s.upright, g.x, g.y), findLines(&s.turned, g.y, g.x)
	scores := make([][]float64, g.y.count)
	faintest := faintestBorder(columns, rows)
	for y := range scores {
		scores[y] = make([]float64, g.x.count)
		for x := range scores[y] {
			scores[y][x] = cellScore(columns[y][x], rows[x][y], faintest)
		}
	}
	area, sum := richestRectangle(scores)
	// A grid of half the true period has some borders, but few whole cells.
	if sum < 0.15*float64(area.Dx()*area.Dy()) {
		return grid{}
	}
	return g.part(area)
}

// lines are the contrasts of the lines of one direction in a cell: at its two borders, and through its middle.
type lines struct{ before, after, through float64 }

// findLines measures each cell, by its y and then its x.
func findLines(v *lineScan, a, along axis) [][]lines {
	all := make([][]lines, along.count)
	reach := a.reach()
	for y := range all {
		row := float64(y)
		border := func(column float64) float64 {
			left, right, top, bottom := a.at(column-0.12), a.at(column+0.12), along.at(row+0.18), along.at(row+0.82)
			// The longer reach finds a step that compression has smeared.
			smeared := v.strongestLine(left, right, 2*reach+1, top, bottom)
			return max(v.strongestLine(left, right, reach, top, bottom), 0.65*smeared)
		}
		all[y] = make([]lines, a.count)
		before := border(0)
		for x := range all[y] {
			column := float64(x)
			after := border(column + 1)
			through := v.strongestLine(a.at(column+0.3), a.at(column+0.7), reach, along.at(row), along.at(row+1))
			all[y][x] = lines{before, after, through}
			before = after
		}
		// The picture's own edge serves as a border.
		first, last := &all[y][0], &all[y][a.count-1]
		if a.at(-0.15) < 0 {
			first.before = max(first.before, first.after)
		}
		if a.at(float64(a.count)+0.15) > float64(v.width) {
			last.after = max(last.before, last.after)
		}
	}
	return all
}

// faintestBorder is the least contrast that counts as a border. It is higher where
// borders are strong, as compression leaves echoes of those around the board.
func faintestBorder(columns, rows [][]lines) float64 {
	const least = 1.2
	var weakest []float64
	for y := range columns {
		for x, upright := range columns[y] {
			contrast := min(upright.before, upright.after, rows[x][y].before, rows[x][y].after)
			if contrast > least {
				weakest = append(weakest, contrast)
			}
		}
	}
	if len(weakest) == 0 {
		return least
	}
	slices.Sort(weakest)
	return max(least, weakest[len(weakest)/5]/4)
}

// cellScore is positive for what has a border on every side and no line through it.
func cellScore(upright, level lines, faintest float64) float64 {
	isCrossed := func(l lines) bool { return l.through > max(2*faintest, min(l.before, l.after)/2) }
	if isCrossed(upright) || isCrossed(level) {
		return -1
	}
	count := func(l lines) int {
		switch {
		case min(l.before, l.after) >= faintest:
			return 2
		case max(l.before, l.after) >= faintest:
			return 1
		}
		return 0
	}
	return borderScores[count(upright)][count(level)]
}

// borderScores goes by how many borders a cell has of each direction. The board's frame gives one direction only.
var borderScores = [3][3]float64{
	{-0.25, -0.3, -0.35},
	{-0.3, 0, 0.4},
	{-0.35, 0.4, 1},
}

// richestRectangle finds the rectangle with the greatest sum.
func richestRectangle(scores [][]float64) (area image.Rectangle, best float64) {
	columnSums := make([]float64, len(scores[0]))
	for first := range scores {
		clear(columnSums)
		for last := first; last < len(scores); last++ {
			sum, start := 0.0, 0
			for x, score := range scores[last] {
				columnSums[x] += score
				if sum <= 0 {
					sum, start = 0, x
				}
				sum += columnSums[x]
				if sum > best {
					area, best = image.Rect(start, first, x+1, last+1), sum
				}
			}
		}
	}
	return area, best
}
