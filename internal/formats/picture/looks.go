package picture

import "slices"

// The rules never object to an open cell that is read as covered, as more covered cells always fit. So this file goes by looks.

// findOpenLooking returns, by cell, which blank tiles look far more like the numbers' tiles than the covered ones do.
// None does if covered and open tiles look too much alike to say.
func (b *board) findOpenLooking() []bool {
	const leastDifference, share = 7, 0.3
	looksOpen := make([]bool, len(b.tiles))
	numbers := b.clearNumbers()
	if len(numbers) == 0 {
		return looksOpen
	}
	numbers = numbers.thinned(40)
	distances := make([]float32, len(b.tiles))
	var besideNumbers []float32
	for cell := range b.tiles {
		if b.cells[cell] > 0 {
			continue
		}
		distances[cell] = numbers.distance(b.tiles, []int{cell})
		for range b.countAround(cell, b.isNumber) {
			besideNumbers = append(besideNumbers, distances[cell])
		}
	}
	if len(besideNumbers) == 0 {
		return looksOpen
	}
	// Every number has a mine beside it, so the tiles there that are least like it are covered.
	slices.Sort(besideNumbers)
	ofCovered := besideNumbers[len(besideNumbers)*85/100]
	if ofCovered < leastDifference {
		return looksOpen
	}
	most := min(share*ofCovered, 2*numbers.distance(b.tiles, numbers)+10)
	for cell, distance := range distances {
		looksOpen[cell] = b.tiles[cell].glyph == nil && !b.hidden[cell] && distance < most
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
		if looksOpen && (b.isCovered(cell) || b.touches(cell, b.isCovered)) && t.faint != nil && t.contrast > 2*median(contrasts) {
			t.glyph, restored = t.faint, true
		}
	}
	return restored
}

// doubtOpenLooking marks the cells that are read as covered, but look open.
func (b *board) doubtOpenLooking() {
	for cell, looksOpen := range b.looksOpen {
		b.doubtful[cell] = b.doubtful[cell] || looksOpen && b.isCovered(cell)
	}
}
