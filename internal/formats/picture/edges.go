package picture

import (
	"image"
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

// doubtEdgesAt puts in doubt each real edge that has so many such cells, as what lies over them may hide more.
func (b *board) doubtEdgesAt(least int, mayBeOverlaid func(cell int) bool) {
	for which, edge := range b.edges {
		line := b.cellsIn(outermost(b.grid.whole(), which))
		if edge == edgeReal && len(line)-len(line.without(mayBeOverlaid)) >= least {
			b.edges[which] = edgeInDoubt
		}
	}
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

// judge goes outwards from within the last cells, to the first lines that are plain where cells never are. The board ends there.
func (e *edgeScan) judge() verdict {
	slack := 0.05 + 1.5/e.across.period
	if !e.isInView(slack) {
		return edgeInDoubt
	}
	// The line between two rows of cells may look like a frame, but the borders across it go on.
	if e.crosses(0.2, 0) && e.crosses(0.35, 0) || slices.ContainsFunc(e.covered, e.runsOn) {
		return edgeCut
	}
	// A narrow margin may be the next cells' bevels.
	if !e.isInView(0.2) && 3*e.countCrossed(slack, 0) > e.along.count {
		return edgeInDoubt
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
