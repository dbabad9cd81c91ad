package picture

import (
	"image"
	"math"
	"slices"
)

// verdict is what a picture shows at one side of the cells that were read.
type verdict int8

const (
	// edgeInDoubt shows neither the board's end nor more cells. It is to be taken as cut.
	edgeInDoubt verdict = iota
	// edgeCut has cells that run off the picture, or under something.
	edgeCut
	// edgeReal shows the board ending.
	edgeReal
)

// plainLimits are tried in turn. A low one sees faint borders, and a high one sees through noise.
var plainLimits = []float64{3, 8, 20}

// findEdge judges a side of some of the cells.
func (b *board) findEdge(cells image.Rectangle, which int) (edge verdict) {
	e := b.newEdgeScan(cells, which)
	for _, e.plain = range plainLimits {
		// Faint borders that go on are no noise if the line is plain between them, so no higher limit may overlook them.
		if e.crosses(0.25, 0) && e.crosses(0.3, 0) && !e.crosses(0.25, 0.5) {
			return edgeCut
		}
		switch e.judge() {
		case edgeReal:
			return edgeReal
		case edgeInDoubt:
			return edge
		case edgeCut:
			edge = edgeCut
		}
	}
	return edge
}

// isBlocked reports whether something that is no cell, such as a toolbar, begins within the next line at a side.
func (b *board) isBlocked(which int) bool {
	e := b.newEdgeScan(b.grid.whole(), which)
	// No gap between cells is so many lines thick.
	const thickness = 4
	covered := b.coveredIn(b.grid.whole())
	for _, e.plain = range plainLimits {
		run := 0
		for depth := -0.3; depth < 1.3 && e.isInView(depth); depth += 0.08 {
			light, _ := e.plainLight(e.pixel(e.border, depth))
			plain, _ := e.countBorders(e.pixel(e.border, depth), light, 0.5, e.plain)
			isCovered := func(cell int) bool { return e.isAsBright(&b.tiles[cell], light) }
			if run++; 2*plain < e.along.count-1 || slices.ContainsFunc(covered, isCovered) && e.isBorderless(light) {
				run = 0
			}
			if run == thickness {
				return true
			}
		}
	}
	return false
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

// judge goes outwards from within the last cells, to the first lines that are plain where cells never are. The board ends there.
func (e *edgeScan) judge() verdict {
	slack := 0.05 + 1.5/e.across.period
	if !e.isInView(slack) {
		return edgeInDoubt
	}
	// The line between two rows of cells may look like a frame, but the borders across it go on.
	if e.crosses(0.2, 0) && e.crosses(0.35, 0) {
		return edgeCut
	}
	// These are the answers if the board ends at the next line, and if it is never seen to.
	atEnd, endless := edgeReal, edgeInDoubt
	endLines, lastBusy, step := 0, -1.0, max(0.02, 1/e.across.period)
	for depth := -0.3; depth < 0.5 && e.isInView(depth); depth += step {
		light, isPlain := e.plainLight(e.pixel(e.border, depth))
		switch {
		case !isPlain:
			if depth > slack && depth < lastBusy+1.5*step {
				atEnd, endless = edgeCut, edgeCut
			}
			endLines, lastBusy = 0, depth
		case endLines > 0:
			endLines++
		case depth < -slack-0.1 && e.liesOverCovered(depth, light):
			return edgeCut
		case e.isBorderless(light):
			if depth > slack {
				atEnd = endless
			}
		case e.isGap(depth, light):
			if depth > slack+0.1 {
				atEnd = endless
			}
		case depth < -slack:
			return edgeCut
		default:
			endLines++
		}
		// A thin line may be a border that scaling has made unlike the others. One in a tile's colour may be the next tile's margin.
		isLast := !e.isInView(depth + step)
		if endLines > 0 && (depth > 0.25 || isLast && lastBusy < -step || (endLines > 2 || isLast) && !e.isGround(light)) {
			endless = atEnd
			break
		}
	}
	if endless == edgeInDoubt && e.isBlankBeyondCovered(slack+0.03) && e.isBlankBeyondCovered(0.45) {
		return edgeReal
	}
	return endless
}

// crosses reports whether a line has contrast at nearly every border between cells, or some way past each.
func (e *edgeScan) crosses(depth, past float64) bool {
	crossed := 0
	for border := 1; border < e.along.count && e.isInView(depth); border++ {
		if _, contrast := e.stretch(e.pixel(e.border, depth), float64(border)+past, 0.15); contrast > e.plain {
			crossed++
		}
	}
	return 4*crossed > 3*e.along.count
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

// liesOverCovered reports whether a plain line, in an open tile's colour, runs through the covered cells at this side.
func (e *edgeScan) liesOverCovered(depth, light float64) bool {
	return len(e.covered) > 1 && e.isGround(light) && !slices.ContainsFunc(e.covered, func(c coveredCell) bool {
		own, _ := e.stretch(e.pixel(e.border, depth), float64(c.along)+0.5, 0.1)
		return math.Abs(own-light) > e.plain || math.Abs(c.light-light) <= 20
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

// cutWhereNumbersClash puts in doubt each real edge beyond which the numbers need mines, as a toolbar may lie just along a border.
// It returns the clashes that remain. A single one stays, as it is as likely to be a misreading.
func (b *board) cutWhereNumbersClash(clashes [][]int) [][]int {
	if len(clashes) == 0 {
		return nil
	}
	// With every edge in doubt the clashes are fewest. Each is then put back, unless that adds one.
	seen := b.edges
	b.edges = [sides]verdict{}
	fewest := b.clashes()
	for which, edge := range seen {
		if b.edges[which] = edge; edge == edgeReal && len(b.clashes()) > len(fewest) {
			b.edges[which] = edgeInDoubt
		}
	}
	if b.edges == seen || len(clashes) == 1 {
		return clashes
	}
	return b.clashes()
}
