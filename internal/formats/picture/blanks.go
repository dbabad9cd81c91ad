package picture

import (
	"cmp"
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

// findRegions sorts the blanks into regions, if what looks open has changed.
// It parts an area only if much of it looks open and much does not: the page may join in, and some games open no corners.
func (b *board) findRegions() {
	const much = 4
	looksOpen := b.findOpenLooking()
	if slices.Equal(looksOpen, b.looksOpen) {
		return
	}
	b.looksOpen, b.regions = looksOpen, nil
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
	b.settleBlanks()
}

// settleBlanks decides which regions are open. Each call builds on the last:
// a region that is surely open shows how a zero looks, and leaves its numbers needing the others.
func (b *board) settleBlanks() {
	const sameLook = 4
	for _, r := range b.regions {
		r.isNeeded = b.needs(r)
	}
	covered, open := b.knownTiles()
	if len(covered) == 0 && len(open) > 0 && len(b.regions) > 0 {
		// A finished game may have no covered blank.
		if r := b.leastLike(open); open.distance(b.tiles, r.cells) > sameLook {
			covered = r.cells
		}
	}
	for _, r := range b.regions {
		r.isOpen, r.isSure = b.judge(r, covered.thinned(200), open)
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
	room := 0
	for cell := range b.neighbours(clue) {
		other := b.regionOf[cell]
		isZero := other != nil && other.isOpen && other.isSure
		if b.cells[cell] <= 0 && other != r && !isZero {
			room++
		}
	}
	return room
}

// leastLike finds the region that is the best guess for a covered one.
func (b *board) leastLike(open samples) *region {
	return slices.MaxFunc(b.regions, func(r, s *region) int {
		return cmp.Compare(open.distance(b.tiles, r.cells), open.distance(b.tiles, s.cells))
	})
}

func (b *board) judge(r *region, covered, open samples) (isOpen, isSure bool) {
	if r.isNeeded || len(open) == 0 {
		return false, true
	}
	if len(covered) == 0 {
		return true, true
	}
	if len(covered) == 1 && covered[0] == r.cells[0] {
		return false, false
	}
	open = open.without(func(cell int) bool { return b.regionOf[cell] == r })
	toCovered, toOpen := covered.distance(b.tiles, r.cells), open.distance(b.tiles, r.cells)
	// A zero is next to a flag only where the flag is wrong.
	if b.touchesMark(r) {
		toOpen *= 2
	}
	// Some skins give each number a ground of its own, so that a zero looks like neither.
	if toCovered > 15 && toCovered > 0.6*toOpen {
		return true, toCovered > 1.5*toOpen || len(r.cells) > 3
	}
	return toOpen < toCovered, max(toOpen, toCovered) > 1.25*min(toOpen, toCovered)
}

func (b *board) touchesMark(r *region) bool {
	for _, cell := range r.cells {
		for other := range b.neighbours(cell) {
			if g := b.groupOf[other]; g != nil && !g.symbol.isNumber() && g.isClear() {
				return true
			}
		}
	}
	return false
}
