package picture

import (
	"image"
	"math"
	"slices"
)

// edgeScan looks at the lines of pixels that run along one side of a grid. A line's depth is in cells, outwards from a border.
type edgeScan struct {
	lineScan      *lineScan
	tiles         []tile
	across, along axis
	// border is 0 or the count of cells across, and outwards is -1 or 1.
	border   int
	outwards float64
	// plain is the most contrast that counts as none. What is darker or lighter than any tile counts as plain too.
	plain, darkest, lightest float64
	// covered are the cells at that side that are.
	covered []coveredCell
}

type coveredCell struct {
	along int
	light float64
}

func (b *board) newEdgeScan(cells image.Rectangle, which int) *edgeScan {
	const wallpaper = 40
	g := b.grid.part(cells)
	e := &edgeScan{lineScan: &b.source.upright, tiles: b.tiles, across: g.x, along: g.y, outwards: -1, darkest: 255}
	if which == topSide || which == bottomSide {
		e.lineScan, e.across, e.along = &b.source.turned, g.y, g.x
	}
	if which == bottomSide || which == rightSide {
		e.border, e.outwards = e.across.count, 1
	}
	for cell := range b.tiles {
		light := float64(b.tiles[cell].surround.ground.light)
		e.darkest, e.lightest = min(e.darkest, light-wallpaper), max(e.lightest, light+wallpaper)
	}
	line := outermost(cells, which)
	for _, cell := range b.coveredIn(line) {
		at := b.place(cell).Sub(line.Min)
		e.covered = append(e.covered, coveredCell{at.X + at.Y, float64(b.tiles[cell].surround.ground.light)})
	}
	return e
}

// crosses reports whether a line has contrast at nearly every border between cells, or some way past each.
func (e *edgeScan) crosses(depth, past float64) bool {
	return 4*e.countCrossed(depth, past) > 3*e.along.count
}

func (e *edgeScan) countCrossed(depth, past float64) (crossed int) {
	for border := 1; border < e.along.count && e.isInView(depth); border++ {
		if _, contrast := e.stretch(e.pixel(e.border, depth), float64(border)+past, 0.15); contrast > e.plain {
			crossed++
		}
	}
	return crossed
}

func (e *edgeScan) pixel(border int, depth float64) int {
	return int(math.Floor(e.across.at(float64(border)) + e.outwards*depth*e.across.period))
}

func (e *edgeScan) isInView(depth float64) bool {
	x := e.pixel(e.border, depth)
	return x >= 0 && x < e.lineScan.width
}

// plainLight gives a line's usual brightness, and reports whether nearly all of it is plain and so.
func (e *edgeScan) plainLight(x int) (float64, bool) {
	lights := make([]float64, e.along.count)
	for cell := range lights {
		lights[cell], _ = e.stretch(x, float64(cell)+0.5, 0.1)
	}
	slices.Sort(lights)
	light := lights[len(lights)/2]
	plain, _ := e.countBorders(x, light, 0.5, e.plain)
	if 4*plain >= 3*(e.along.count-1) {
		return light, true
	}
	// A frame may shade gently from end to end.
	for border := 1; border < e.along.count; border++ {
		if _, contrast := e.stretch(x, float64(border), 0.5); contrast > e.plain {
			return light, false
		}
	}
	return light, true
}

func (e *edgeScan) isGround(light float64) bool {
	return slices.ContainsFunc(e.tiles, func(t tile) bool { return e.isAsBright(&t, light) })
}

func (e *edgeScan) isAsBright(t *tile, light float64) bool {
	return math.Abs(float64(t.surround.ground.light)-light) <= 2*e.plain
}

// runsOn reports whether a covered cell runs into what lies beyond it. It looks near the corners, past the ends of any dash.
func (e *edgeScan) runsOn(c coveredCell) bool {
	return slices.ContainsFunc([]float64{0.1, 0.9}, func(corner float64) bool {
		for depth := -0.3; depth < 0.3 && e.isInView(depth); depth += 1 / e.across.period {
			if light, _ := e.stretch(e.pixel(e.border, depth), float64(c.along)+corner, 0.04); math.Abs(light-c.light) > 5 {
				return false
			}
		}
		return true
	})
}

// isGap reports whether a line as deep in other cells is plain for half its length, and as bright.
func (e *edgeScan) isGap(depth, light float64) bool {
	for border := 1; border < e.across.count; border += 1 + e.across.count/12 {
		for x := e.pixel(border, depth) - 1; x <= e.pixel(border, depth)+1; x++ {
			if plain, _ := e.countBorders(x, light, 0.5, 1.5*e.plain); 2*plain >= e.along.count {
				return true
			}
		}
	}
	return false
}

// isBorderless reports whether cells of some brightness run into each other.
func (e *edgeScan) isBorderless(light float64) bool {
	var allPlain, all int
	for cell := 0; cell < e.across.count; cell += 1 + e.across.count/12 {
		plain, alike := e.countBorders(int(e.across.at(float64(cell)+0.5)), light, 0.17, 1.5*e.plain)
		allPlain, all = allPlain+plain, all+alike
	}
	return 4*allPlain > all || all < 6 && e.isGround(light)
}

// isBlankBeyondCovered tells the page from zeros that look like it: beside a covered cell there would be a number, or its like.
func (e *edgeScan) isBlankBeyondCovered(depth float64) bool {
	return e.plain < 10 && e.isInView(depth) && len(e.covered) > 0 && !slices.ContainsFunc(e.covered, func(c coveredCell) bool {
		light, contrast := e.stretch(e.pixel(e.border, depth), float64(c.along)+0.5, 0.3)
		return contrast > e.plain || math.Abs(light-c.light) <= 2*e.plain
	})
}

// countBorders counts the places where a line crosses a border and has some brightness, and those of them with little contrast.
func (e *edgeScan) countBorders(x int, light, reach, little float64) (plain, alike int) {
	for border := 1; border < e.along.count; border++ {
		if own, contrast := e.stretch(x, float64(border), reach); math.Abs(own-light) <= 2*e.plain {
			alike++
			if contrast <= little {
				plain++
			}
		}
	}
	return plain, alike
}

// stretch measures a line around a place, both in cells. The brightness is that of its ends.
func (e *edgeScan) stretch(x int, place, reach float64) (light, contrast float64) {
	step := max(1, int(e.along.period/16))
	first, last := max(0, round(e.along.at(place-reach))), min(e.lineScan.height, round(e.along.at(place+reach)))-step
	at := func(y int) float64 { return min(max(e.lineScan.light(x, y, step), e.darkest), e.lightest) }
	least, most := e.lightest, e.darkest
	for y := first; y <= last; y += step {
		least, most = min(least, at(y)), max(most, at(y))
	}
	return (at(first) + at(last)) / 2, most - least
}
