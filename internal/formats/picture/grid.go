package picture

import (
	"cmp"
	"context"
	"image"
	"iter"
	"math"
	"slices"
)

// axis is a grid's columns, or its rows: count cells of period pixels each, from start.
type axis struct {
	start, period float64
	count         int
	// shifts says how far each cell is from its even place. Some toolkits give their spare pixels to the first few.
	shifts []float64
}

// at is the pixel that lies so many cells along.
func (a axis) at(cells float64) float64 { return a.start + cells*a.period + a.shift(int(cells)) }

func (a axis) end() float64 { return a.at(float64(a.count)) }

// shift treats a cell beyond either end like the last one there.
func (a axis) shift(cell int) float64 {
	if len(a.shifts) == 0 {
		return 0
	}
	return a.shifts[min(max(cell, 0), len(a.shifts)-1)]
}

// distance is how far an end is from the other's, in cells.
func (a axis) distance(other axis) float64 {
	return max(math.Abs(a.at(0)-other.at(0)), math.Abs(a.end()-other.end())) / other.period
}

// reach is how far to look on each side of an edge. Large cells have often been enlarged, which blurs them.
func (a axis) reach() int { return max(1, round(a.period/18)) }

// part is the cells from first up to last.
func (a axis) part(first, last int) axis {
	shifts := make([]float64, last-first)
	for i := range shifts {
		shifts[i] = a.shift(first + i)
	}
	return axis{a.start + float64(first)*a.period, a.period, last - first, shifts}
}

// widened has more cells at each end, as far as a picture of that size shows nearly all of them.
func (a axis) widened(cells, size int) axis {
	const mayBeCut = 0.2
	first := max(-cells, int(math.Ceil(-a.at(0)/a.period-mayBeCut)))
	last := a.count + min(cells, int(math.Floor((float64(size)-a.end())/a.period+mayBeCut)))
	return a.part(first, max(first, last))
}

// leastSide is the fewest cells each way in a grid that is found.
const leastSide = 3

type grid struct{ x, y axis }

func (g grid) cells() int { return g.x.count * g.y.count }

// An oblong cell's longer side is within these, times its shorter.
const leastOblong, mostOblong = 1.08, 1.3

func (g grid) oblongness() float64 { return max(g.x.period/g.y.period, g.y.period/g.x.period) }

// whole is all of the grid, in cells.
func (g grid) whole() image.Rectangle { return image.Rect(0, 0, g.x.count, g.y.count) }

// part may reach beyond the grid.
func (g grid) part(cells image.Rectangle) grid {
	return grid{g.x.part(cells.Min.X, cells.Max.X), g.y.part(cells.Min.Y, cells.Max.Y)}
}

// inView drops the lines that a picture of some size shows too little of.
func (g grid) inView(size image.Point) grid {
	return grid{g.x.widened(0, size.X), g.y.widened(0, size.Y)}
}

func (g grid) bounds() image.Rectangle {
	return image.Rect(round(g.x.at(0)), round(g.y.at(0)), round(g.x.end()), round(g.y.end()))
}

// equals allows for the play in fitting a grid.
func (g grid) equals(h grid) bool {
	return g.x.count == h.x.count && g.y.count == h.y.count && g.bounds().In(h.bounds().Inset(-round(h.x.period/4)))
}

// neighbours yields the cells that touch one.
func neighbours(cell, width, height int) iter.Seq[int] {
	return func(yield func(int) bool) {
		column, row := cell%width, cell/width
		for y := max(row-1, 0); y <= min(row+1, height-1); y++ {
			for x := max(column-1, 0); x <= min(column+1, width-1); x++ {
				if y*width+x != cell && !yield(y*width+x) {
					return
				}
			}
		}
	}
}

// findGrids returns the few largest grids in a picture, of square cells or of oblong ones.
func findGrids(ctx context.Context, src *source, isOblong bool) []grid {
	const mostGrids = 3
	var grids []grid
	for rank, s := range findSeeds(ctx, &src.upright, &src.turned, isOblong) {
		if ctx.Err() != nil {
			return nil
		}
		if slices.ContainsFunc(grids, s.isExplainedBy) {
			continue
		}
		g, found := grow(src, s)
		if !found && rank < mostGrids && s.period.X >= 2*leastPeriod {
			// Where only every other cell is drawn, as on some chequered boards, like edges lie two cells apart.
			g, found = grow(src, seed{centre: s.centre, period: s.period.Div(2)})
		}
		if found && !slices.ContainsFunc(grids, g.equals) {
			grids = append(grids, g)
		}
	}
	slices.SortStableFunc(grids, func(a, b grid) int { return cmp.Compare(b.cells(), a.cells()) })
	grids = grids[:min(len(grids), mostGrids)]
	for i, g := range grids {
		grids[i] = g.fitted(src).inView(src.Rect.Size())
	}
	return slices.CompactFunc(grids, grid.equals)
}

// trusting goes back to a seed's period if the cells are too few to measure it better.
func (a axis) trusting(period int) axis {
	if a.count > 5 {
		return a
	}
	return axis{start: (a.at(0) + a.end() - float64(period*a.count)) / 2, period: float64(period), count: a.count}
}

// isExplainedBy reports whether the seed is only a multiple of a grid that is already found.
func (s seed) isExplainedBy(g grid) bool {
	return s.centre.In(g.bounds()) && math.Abs(math.Remainder(float64(s.period.X), g.x.period)) < 0.2*g.x.period
}

// grow fits a grid around a seed, and extends it for as long as it finds more cells.
// Each round measures the period over a longer stretch, and so can look further.
func grow(src *source, s seed) (grid, bool) {
	const mostRounds = 12
	count := max(6, round(1.5*blockSide/float64(s.period.X)))
	around := func(centre, period int) axis {
		return axis{start: float64(centre) - float64(period*count)/2, period: float64(period), count: count}
	}
	g := grid{around(s.centre.X, s.period.X), around(s.centre.Y, s.period.Y)}
	for range mostRounds {
		fitted := g.fitted(src)
		further := max(4, g.x.count/2, g.y.count/2)
		next := extent(src, grid{fitted.x.widened(further, src.Rect.Dx()), fitted.y.widened(further, src.Rect.Dy())})
		if min(next.x.count, next.y.count) < leastSide {
			return grid{}, false
		}
		settled := next.equals(g)
		g = grid{next.x.trusting(s.period.X), next.y.trusting(s.period.Y)}
		if settled {
			break
		}
	}
	return g, math.Abs(g.x.period/g.y.period-float64(s.period.X)/float64(s.period.Y)) < 0.1
}
