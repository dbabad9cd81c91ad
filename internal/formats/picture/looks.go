package picture

import (
	"image"
	"slices"

	"minesweeper/game/solver"
)

// The rules never object to an open cell that is read as covered, as more covered cells always fit. So this file goes by looks.

// findOpenLooking returns, by cell, which blank tiles look far more like the numbers' tiles than the covered ones do.
// It returns nil if covered and open tiles look too much alike to say.
func (b *board) findOpenLooking() []bool {
	const leastDifference, share = 10, 0.3
	var numbers samples
	for _, g := range b.groups {
		if g.symbol.isNumber() && g.isClear() {
			numbers = append(numbers, g.cells...)
		}
	}
	if len(numbers) == 0 {
		return nil
	}
	numbers = numbers.thinned(40)
	distances := make([]float32, len(b.tiles))
	var besideNumbers []float32
	for cell := range b.tiles {
		if b.cells[cell] > 0 {
			continue
		}
		distances[cell] = numbers.distance(b.tiles, []int{cell})
		for other := range b.neighbours(cell) {
			if b.cells[other] > 0 {
				besideNumbers = append(besideNumbers, distances[cell])
			}
		}
	}
	if len(besideNumbers) == 0 {
		return nil
	}
	// Every number has a mine beside it, so the tiles there that are least like it are covered.
	slices.Sort(besideNumbers)
	ofCovered := besideNumbers[len(besideNumbers)*85/100]
	if ofCovered < leastDifference {
		return nil
	}
	looksOpen := make([]bool, len(b.tiles))
	for cell, distance := range distances {
		looksOpen[cell] = b.tiles[cell].glyph == nil && distance < share*ofCovered
	}
	return looksOpen
}

// restoreDimmedGlyphs gives back its faint glyph to each open-looking tile that has more ink than a blank one. It reports whether there was any.
func (b *board) restoreDimmedGlyphs() (restored bool) {
	var contrasts []float32
	for _, t := range b.tiles {
		if t.glyph == nil {
			contrasts = append(contrasts, t.contrast)
		}
	}
	for cell, looksOpen := range b.looksOpen {
		t := &b.tiles[cell]
		if looksOpen && b.cells[cell] == solver.Covered && t.faint != nil && t.contrast > 2*median(contrasts) {
			t.glyph, restored = t.faint, true
		}
	}
	return restored
}

// doubtOpenLooking marks the cells that are read as covered, but look open.
func (b *board) doubtOpenLooking() {
	for cell, looksOpen := range b.looksOpen {
		b.doubtful[cell] = b.doubtful[cell] || looksOpen && b.cells[cell] == solver.Covered
	}
}

// hasDoubtfulExtent reports whether a row or a column may be the page or its buttons: most of it is
// doubtful, or all of it looks open though not all of it can be.
func (b *board) hasDoubtfulExtent() bool {
	isPage := func(first, step, count int) bool {
		doubts, looksOpen := 0, b.looksOpen != nil
		for cell := first; cell < first+count*step; cell += step {
			looksOpen = looksOpen && b.looksOpen[cell]
			if b.doubtful[cell] {
				doubts++
			}
		}
		return looksOpen && doubts > 0 || 3*doubts > 2*count
	}
	width, height := b.grid.x.count, b.grid.y.count
	for i := range max(width, height) {
		if i < height && isPage(i*width, 1, width) || i < width && isPage(i, width, height) {
			return true
		}
	}
	return false
}

// withoutPage drops the outer lines that are only the page, on a board whose zeros have its colour.
// They are blank and look open, yet they touch covered cells, which zeros cannot.
func (b *board) withoutPage() grid {
	whole := image.Rect(0, 0, b.grid.x.count, b.grid.y.count)
	var inner image.Rectangle
	for cell := range b.tiles {
		if at := b.place(cell); b.looksOpen == nil || !b.looksOpen[cell] {
			inner = inner.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
		}
	}
	kept := whole
	for cell, g := range b.groupOf {
		at := b.place(cell)
		if inner == whole || b.looksOpen[cell] || g != nil && g.symbol.isNumber() {
			continue
		}
		if at.X == inner.Min.X {
			kept.Min.X = inner.Min.X
		}
		if at.Y == inner.Min.Y {
			kept.Min.Y = inner.Min.Y
		}
		if at.X == inner.Max.X-1 {
			kept.Max.X = inner.Max.X
		}
		if at.Y == inner.Max.Y-1 {
			kept.Max.Y = inner.Max.Y
		}
	}
	return grid{b.grid.x.part(kept.Min.X, kept.Max.X), b.grid.y.part(kept.Min.Y, kept.Max.Y)}
}

// withBorderlessLines adds the lines that are all in a covered tile's colour, on a board whose page has another.
func (b *board) withBorderlessLines(pixels *image.RGBA, g grid) grid {
	const sameColour = 6
	var covered []colour
	for cell, t := range b.tiles {
		if t.glyph == nil && !b.looksOpen[cell] {
			covered = append(covered, t.surround.ground)
		}
	}
	isOther := func(t tile) bool {
		return t.contrast >= plainGlyph || !slices.ContainsFunc(covered, func(c colour) bool { return c.distance(t.surround.ground) < sameColour })
	}
	for which := range sides {
		for {
			larger := g.extended(which, pixels.Rect.Size())
			if larger.cells() <= g.cells() || slices.ContainsFunc(cutTiles(pixels, larger.outermost(which)), isOther) {
				break
			}
			g = larger
		}
	}
	return g
}
