package picture

import (
	"image"
	"math"
	"slices"

	"minesweeper/game/solver"
)

// A board's tiles repeat. One that has no twin may have something over it, such as a button or the pointer.

// findUnique returns, by cell, which tiles are like no other that was given the same name.
func (b *board) findUnique() []bool {
	const mostTried = 200
	var byName [symbols + 1][]*tile
	nameOf := func(cell int) symbol {
		if g := b.groupOf[cell]; g != nil {
			return g.symbol
		}
		return symbols
	}
	places := make([]int, len(b.tiles))
	for cell := range b.tiles {
		places[cell] = len(byName[nameOf(cell)])
		byName[nameOf(cell)] = append(byName[nameOf(cell)], &b.tiles[cell])
	}
	unique := make([]bool, len(b.tiles))
	for cell, place := range places {
		others := byName[nameOf(cell)]
		unique[cell] = !slices.ContainsFunc(others[max(0, place-mostTried):min(len(others), place+mostTried)], b.tiles[cell].isTwin)
	}
	return unique
}

// isTwin allows more between glyphs, which may be a part of a pixel apart.
func (t *tile) isTwin(other *tile) bool {
	most := float64(12 + min(t.contrast, other.contrast)/4)
	return t != other && slices.EqualFunc(t.thumbnail[:], other.thumbnail[:], func(a, b float32) bool { return math.Abs(float64(a-b)) < most })
}

// findHidden hides the box round each cluster of tiles that are unique, and are no clear number.
func (b *board) findHidden() {
	isOdd := func(cell int) bool {
		g := b.groupOf[cell]
		return b.unique[cell] && (g == nil || !g.isClearNumber())
	}
	for _, cluster := range b.connected(isOdd) {
		if len(cluster) == 1 {
			continue
		}
		var box image.Rectangle
		for _, cell := range cluster {
			box = box.Union(image.Rect(0, 0, 1, 1).Add(b.place(cell)))
		}
		for _, cell := range b.cellsIn(box) {
			if b.unique[cell] || b.groupOf[cell] == nil {
				b.hide(cell)
			}
		}
	}
}

// hideSpoiltNumbers hides each open tile whose glyph is unique, and like no symbol.
func (b *board) hideSpoiltNumbers() {
	for cell, g := range b.groupOf {
		if g != nil && b.unique[cell] && g.scores[g.symbol] <= clearScore && (g.coveredness < -0.3 || b.touches(cell, b.isZero)) {
			b.hide(cell)
		}
	}
}

func (b *board) isDoubtful(cell int) bool { return b.doubtful[cell] }
func (b *board) isHidden(cell int) bool   { return b.hidden[cell] }

func (b *board) hide(cell int) {
	if g := b.groupOf[cell]; g != nil {
		g.cells = slices.DeleteFunc(g.cells, func(other int) bool { return other == cell })
		b.groups = slices.DeleteFunc(b.groups, func(g *group) bool { return len(g.cells) == 0 })
	}
	b.hidden[cell], b.groupOf[cell], b.cells[cell] = true, nil, solver.Covered
}

// doubtOverlaid marks what is hidden or may be, and the marks that may be flags.
func (b *board) doubtOverlaid() {
	isFinished := b.isFinished()
	mostUneven := map[int8]float32{0: b.mostUneven(0), solver.Covered: b.mostUneven(solver.Covered)}
	for cell, g := range b.groupOf {
		isUsual := !b.unique[cell]
		switch {
		case g == nil:
			isUsual = b.tiles[cell].unevenness <= mostUneven[b.cells[cell]] && !b.mayHaveFaintGlyph(cell)
		case g.symbol.isNumber():
			// A digit with no twin has only its shape to go by, and a toolbar may cut one into the likeness of another.
			// One on a tile that looks covered may be a button's sign.
			isUsual = isUsual || g.coveredness < 0.15 && (g.scores[g.symbol] > 0.95 || !b.isAtCut(cell) && g.scores[g.symbol] > 0.925)
		case g.symbol == flag:
			isUsual = b.isSureFlag(g, isUsual && len(g.cells) > 1)
		case g.symbol == mark:
			isUsual = g.isKnownMark && g.coveredness >= 0 || isUsual && (g.isKnownMark || isFinished || g.coveredness < -0.6)
		}
		// A sliver of a button or of a digit may have any shape.
		isUsual = isUsual && (g == nil || g.look.height > 0.15)
		mayBeHidden := b.hidden[cell] || b.unique[cell] && b.touches(cell, b.isHidden)
		b.doubtful[cell] = b.doubtful[cell] || mayBeHidden || !isUsual
	}
}

// mayHaveFaintGlyph reports whether what was taken for noise in a blank is like one of the board's glyphs, or sets a zero apart.
func (b *board) mayHaveFaintGlyph(cell int) bool {
	faint := b.tiles[cell].faint
	return faint != nil && (b.unique[cell] && b.isZero(cell) || slices.ContainsFunc(b.groups, func(g *group) bool {
		return g.look.shape.likeness(&faint.shape) > 0.92
	}))
}

// isSureFlag tells flags from the bands in a gloss, and from numbers that pass for them.
func (b *board) isSureFlag(g *group, isRepeated bool) bool {
	const leastContrast = 20
	switch {
	case g.coveredness < 0.25 && g.scores[flag] <= 0.92, g.look.height > 0.9:
		return false
	case g.look.isRed() && g.lead() > 3*clearLead:
		return true
	}
	// A board has one sort of flag.
	hasRival := slices.ContainsFunc(b.groups, func(h *group) bool {
		return h.symbol == flag && len(h.cells) > 1 && h.lead() > g.lead() && h.look.shape.likeness(&g.look.shape) < 0.9
	})
	return isRepeated && !hasRival && b.tiles[g.cells[0]].contrast > leastContrast
}

// mostUneven is the limit past which a blank of some value may have a glyph that was missed.
func (b *board) mostUneven(value int8) float32 {
	all := []float32{0}
	for cell := range b.tiles {
		if b.groupOf[cell] == nil && b.cells[cell] == value {
			all = append(all, b.tiles[cell].unevenness)
		}
	}
	slices.Sort(all)
	return 12 + 3*all[(len(all)-1)/2]
}
