package picture

import "slices"

// glyphCounts tells how many glyphs were read, with doubt and without.
func (b *board) glyphCounts() (sure, doubtful int) {
	for cell, g := range b.groupOf {
		switch {
		case g == nil && (b.hidden[cell] || b.tiles[cell].unevenness < plainGlyph || !b.doubtful[cell]):
		case b.doubtful[cell]:
			doubtful++
		default:
			sure++
		}
	}
	return sure, doubtful
}

// merit chooses among the grids of one picture. It is 0 for one that is no board, such as a table or a keyboard.
func (b *board) merit() int {
	const glyphWorth, doubtCost, openSideCost = 20, 5, 20
	sure, doubtful := b.glyphCounts()
	doubts, openSides := b.doubts(), len(b.openSides())
	// One stray glyph on a board with nothing open may be the pointer.
	isBare := sure == 0 && doubts <= 1 && openSides == 0 && b.looksCovered()
	hasNumber := slices.ContainsFunc(b.groups, (*group).isClearNumber)
	isUnclear := !hasNumber || sure <= max(doubtful, doubts/2) || 3*doubts > len(b.cells) || b.mayFitByChance(sure)
	if b.isJumble || !isBare && isUnclear {
		return 0
	}
	return max(1, len(b.cells)+glyphWorth*sure-doubtCost*doubtful-openSideCost*openSides)
}

// mayFitByChance asks more of a grid that is oblong or tiny, or ends short of the picture's edge, as most wrong ones are.
func (b *board) mayFitByChance(sureGlyphs int) bool {
	const tiny = 20
	isOblong, endsShort := b.grid.oblongness() > leastOblong, len(b.openSides()) > 0
	switch {
	case b.grid.oblongness() > mostOblong+0.1, isOblong && endsShort:
		return true
	case len(b.cells) < tiny:
		return endsShort || b.doubts() > 1
	}
	return (isOblong || endsShort) && b.doubts() > 4+sureGlyphs/2
}

func (b *board) doubts() (count int) {
	for _, isDoubtful := range b.doubtful {
		if isDoubtful {
			count++
		}
	}
	return count
}

// looksCovered tells a board with nothing open from squared paper, a chessboard, a few buttons or quarters of cells: its tiles have one look.
func (b *board) looksCovered() bool {
	const leastSide, chessboard = 5, 25
	alike := 0
	for cell := 1; cell < len(b.tiles); cell++ {
		t, before := &b.tiles[cell], &b.tiles[cell-1]
		s := &t.surround
		isPaper := s.ground.light > 245 && min(s.rim[topSide][0].light, s.rim[bottomSide][0].light) > 120
		if !isPaper && s.distance(&before.surround) < chessboard && t.isTwin(before) {
			alike++
		}
	}
	return min(b.grid.x.count, b.grid.y.count) >= leastSide && 4*alike > 3*len(b.tiles)
}
