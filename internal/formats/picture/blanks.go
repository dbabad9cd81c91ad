package picture

import (
	"slices"

	"minesweeper/game/solver"
)

// region is a connected area of blank tiles. A zero touches no covered cell, so it is all covered or all open.
type region struct {
	cells []int
	// isNeeded says that the numbers around it could not find their mines elsewhere.
	isNeeded       bool
	isOpen, isSure bool
}

// findRegions sorts the blanks into regions.
// It parts an area only if much of it looks open and much does not: the page may join in, and some games open no corners.
func (b *board) findRegions() {
	const much = 4
	for _, cells := range b.connected(func(cell int) bool { return b.tiles[cell].glyph == nil && !b.hidden[cell] }) {
		open := samples(cells).without(func(cell int) bool { return !b.looksOpen[cell] })
		parts := [][]int{cells}
		if min(len(open), len(cells)-len(open)) >= much {
			parts = [][]int{open, samples(cells).without(func(cell int) bool { return b.looksOpen[cell] })}
		}
		for _, part := range parts {
			r := &region{cells: part}
			for _, cell := range part {
				b.regionOf[cell] = r
			}
			b.regions = append(b.regions, r)
		}
	}
}

// settleBlanks decides which regions are open. A second call builds on the first:
// a region that is surely open shows how a zero looks, and leaves its numbers needing the others.
func (b *board) settleBlanks() {
	for _, r := range b.regions {
		r.isNeeded = b.needs(r)
	}
	covered, open := b.knownTiles()
	isGuessed := len(covered) == 0 && len(open) > 0
	if isGuessed {
		covered = b.guessCovered(open)
	}
	// Large digits alone may set their tiles this far apart from the zeros.
	isFaint := isGuessed && len(covered) > 0 && open.distance(b.tiles, covered) < 14
	for _, r := range b.regions {
		r.isOpen, r.isSure = b.judge(r, covered.thinned(200), open)
		r.isSure = r.isSure && (r.isOpen || !isFaint)
		for _, cell := range r.cells {
			b.cells[cell] = solver.Covered
			if r.isOpen {
				b.cells[cell] = 0
			}
		}
	}
}

// isFinished reports whether every covered cell has a flag or a mark.
func (b *board) isFinished() bool {
	return !slices.ContainsFunc(b.regions, func(r *region) bool { return !r.isOpen })
}

// needs reports whether the numbers around a region need mines in it. One misread number is not enough to say so.
func (b *board) needs(r *region) bool {
	needy, touching := 0, 0
	for _, cell := range r.cells {
		for clue := range b.neighbours(cell) {
			if b.cells[clue] <= 0 || b.isAtCut(clue) {
				continue
			}
			touching++
			if b.roomOutside(r, clue) < int(b.cells[clue]) {
				needy++
			}
		}
	}
	return needy*5 > touching
}

// roomOutside counts the neighbours of a number that could be mines, apart from those in a region.
func (b *board) roomOutside(r *region, clue int) int {
	return b.countAround(clue, func(cell int) bool {
		other := b.regionOf[cell]
		isZero := other != nil && other.isOpen && other.isSure
		return b.cells[cell] <= 0 && other != r && !isZero
	})
}

// guessCovered returns the region that is least like the open tiles. A finished game may have none.
func (b *board) guessCovered(open samples) (cells samples) {
	most := float32(4) // Less is the same look.
	for _, r := range b.regions {
		if distance := open.distance(b.tiles, r.cells); distance > most && slices.ContainsFunc(r.cells, b.touchesUnfinished) {
			cells, most = r.cells, distance
		}
	}
	return cells
}

// touchesUnfinished reports whether a cell is next to a mark, or to a number that has too few marks around it. No zero of a won game is.
func (b *board) touchesUnfinished(cell int) bool {
	return b.touches(cell, func(other int) bool {
		return b.isMarked(other) || b.countAround(other, b.isMarked) < int(b.cells[other])
	})
}

func (b *board) judge(r *region, covered, open samples) (isOpen, isSure bool) {
	isOwn := func(cell int) bool { return b.regionOf[cell] == r }
	if len(open) == 0 {
		return false, true
	}
	if r.isNeeded {
		// If it looks far more like the open tiles than the other covered ones, the numbers that need it may be misread.
		others := covered.without(isOwn)
		looksOpen := len(others) > 0 && others.distance(b.tiles, r.cells) > 15+4*open.distance(b.tiles, r.cells)
		return false, !looksOpen
	}
	if len(covered) == 0 {
		return true, true
	}
	if len(covered) == 1 && covered[0] == r.cells[0] {
		return false, false
	}
	open = open.without(isOwn)
	toCovered, toOpen := covered.distance(b.tiles, r.cells), open.distance(b.tiles, r.cells)
	return toOpen < toCovered, max(toOpen, toCovered) > 1.25*min(toOpen, toCovered)
}
