package picture

import (
	"image"
	"slices"
)

// A line of cells has the colours and the borders that such cells have elsewhere on the board.
// The page has not, and a line that is half under a toolbar has its borders only part of the way.

// Borders are looked for at these depths in a line. One between like cells may be a dash, which only the second crosses.
const shallow, deep = 0.2, 0.3

// withoutFalseLines drops the outer lines that are unlike those within, and any beyond them.
func (b *board) withoutFalseLines() image.Rectangle {
	const mostLines = 4
	kept := b.grid.whole()
	for which := range sides {
		atShallow, atDeep := b.findBorders(which, shallow), b.findBorders(which, deep)
		rest := b.grid.whole()
		for i := range min(mostLines, len(atDeep)/2) {
			line := b.cellsIn(outermost(rest, which))
			rest = shrunk(rest, which)
			sure := line.without(b.isDoubtful)
			isUnclear := b.edges[which] != edgeReal && 2*len(sure) < len(line) && !slices.ContainsFunc(sure, b.isNumber)
			if isUnclear || lacksBorders(atShallow[i:]) || lacksBorders(atDeep[i:]) || b.changesColour(line, outermost(rest, which)) {
				// The next line is judged after a new reading, as this one may have spoilt it.
				kept = kept.Intersect(b.withoutZeroLines(rest, which))
				break
			}
		}
	}
	return kept
}

// withoutZeroLines drops those at a side, as they may be the page between the board and a title.
func (b *board) withoutZeroLines(cells image.Rectangle, which int) image.Rectangle {
	for !cells.Empty() && len(b.cellsIn(outermost(cells, which)).without(b.isZero)) == 0 {
		cells = shrunk(cells, which)
	}
	return cells
}

// pair is what two cells side by side were read as.
type pair [2]struct{ isCovered, isMarked bool }

// border lies between two cells of a line.
type border struct {
	pair
	contrast float64
	// inner is its contrast at the line's inner side. That stands in for the usual one where the cells are unclear.
	inner float64
	// isExpected is false where it may well be absent. isWitness says that it shows how such borders look.
	isExpected, isWitness bool
}

// findBorders measures the lines that run along a side, from that side inwards.
func (b *board) findBorders(which int, depth float64) [][]border {
	const innerSide, reach = 0.78, 0.15
	e, rest := b.newEdgeScan(b.grid.whole(), which), b.grid.whole()
	lines := make([][]border, e.across.count)
	for i := range lines {
		cells := b.cellsIn(outermost(rest, which))
		rest = shrunk(rest, which)
		for place := 1; place < len(cells); place++ {
			var next border
			both := cells[place-1 : place+1]
			for j, cell := range both {
				next.pair[j].isCovered, next.pair[j].isMarked = b.isCovered(cell), b.isMarked(cell)
			}
			_, next.contrast = e.stretch(e.pixel(e.border, -float64(i)-depth), float64(place), reach)
			if slices.ContainsFunc(both, b.isDoubtful) {
				_, next.inner = e.stretch(e.pixel(e.border, -float64(i)-innerSide), float64(place), reach)
			} else {
				next.isWitness = b.touches(both[0], b.isNumber)
			}
			next.isExpected = !slices.ContainsFunc(both, b.isHidden) && (depth == deep || next.pair[0] != next.pair[1])
			lines[i] = append(lines[i], next)
		}
	}
	return lines
}

// lacksBorders reports whether the first line lacks most of the borders that the others have between such cells.
func lacksBorders(lines [][]border) bool {
	const visible = 5
	usual := usualContrasts(lines[1:])
	present, missing := 0, 0
	for _, each := range lines[0] {
		switch expected := max(usual[each.pair], each.inner); {
		case expected <= visible:
		case each.contrast >= expected/3:
			present++
		case each.isExpected:
			missing++
		}
	}
	return missing >= 2 && missing > 2*present
}

func usualContrasts(lines [][]border) map[pair]float64 {
	contrasts := map[pair][]float64{}
	for _, line := range lines {
		for _, each := range line {
			if each.isWitness {
				contrasts[each.pair] = append(contrasts[each.pair], each.contrast)
			}
		}
	}
	usual := map[pair]float64{}
	for p, all := range contrasts {
		// The median would be too high where wide digits reach the borders.
		slices.Sort(all)
		usual[p] = all[len(all)/5]
	}
	return usual
}

// changesColour reports whether most blanks of a line are unlike those of their region in the next line.
func (b *board) changesColour(line []int, next image.Rectangle) bool {
	const sameColour = 12
	alike, unlike := 0, 0
	for _, cell := range line {
		isInRegion := func(other int) bool { return b.place(other).In(next) && b.regionOf[other] == b.regionOf[cell] }
		isAlike := func(other int) bool {
			return isInRegion(other) && b.tiles[other].surround.ground.distance(b.tiles[cell].surround.ground) < sameColour
		}
		switch {
		case b.regionOf[cell] == nil:
		case b.touches(cell, isAlike):
			alike++
		case b.countAround(cell, isInRegion) > 1:
			// One alone may be a square of the other colour, on a chequered board.
			unlike++
		}
	}
	return unlike >= 2 && unlike > 2*alike
}
