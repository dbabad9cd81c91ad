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
	// One stray glyph on a board with nothing open may be the pointer.
	isBare := sure == 0 && doubtful <= 1 && b.looksCovered()
	hasNumber := slices.ContainsFunc(b.groups, (*group).isClearNumber)
	isUnclear := !hasNumber && doubtful > 0 || sure <= max(doubtful, b.doubts()/2) || 3*b.doubts() > len(b.cells)
	if b.isJumble || !isBare && isUnclear || b.hasDoubtfulExtent() {
		return 0
	}
	return max(1, len(b.cells)+glyphWorth*sure-doubtCost*doubtful-openSideCost*len(b.openSides()))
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
