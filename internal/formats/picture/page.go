package picture

import (
	"image"
	"slices"
)

// Where cells have no borders, only a reading tells them from the page: it shows how covered cells look, and no zero touches one.

// readFoundBoard is readBoard for a grid whose extent may be wrong.
func readFoundBoard(s *source, g grid) *board {
	b := readBoard(s, g).grownToBoard()
	goesOn := b.goesOn()
	for {
		kept := b.withoutFalseLines()
		if kept == b.grid.whole() || min(kept.Dx(), kept.Dy()) < leastSide {
			break
		}
		b = b.readPart(kept)
		goesOn = goesOn && b.goesOn()
	}
	// If cells go on in full view, the grid is a little off, and fits only a piece of the board.
	b.isJumble = b.isJumble || goesOn
	return b
}

// grownToBoard reads again with the cells around the grid. A larger grid can be fitted better, and may then grow again.
func (b *board) grownToBoard() *board {
	const mostRounds = 8
	for range mostRounds {
		kept := b.withoutPage()
		if min(kept.Dx(), kept.Dy()) < leastSide {
			break
		}
		if kept = b.withLikeLines(kept); kept == b.grid.whole() {
			break
		}
		next := readFitted(b.source, b.grid.part(kept))
		// A title or a line half under a toolbar may pass for cells, and then spoil the reading.
		if b.grid.whole().In(kept) && next.merit() < b.merit() && !b.goesOn() {
			break
		}
		b = next
	}
	return b
}

// readPart reads some of the cells again. The board may go on under what was taken for the others.
func (b *board) readPart(cells image.Rectangle) *board {
	part := readFitted(b.source, b.grid.part(cells))
	for which, edge := range part.edges {
		if edge == edgeReal && grown(cells, which).In(b.grid.whole()) {
			part.edges[which] = edgeInDoubt
		}
	}
	return part
}

// withoutPage drops the outer lines that are only zeros, or the page and its buttons.
func (b *board) withoutPage() image.Rectangle {
	scores := make([]float64, len(b.cells))
	for cell, g := range b.groupOf {
		switch {
		case b.looksOpen[cell] && b.touches(cell, b.looksCoveredAt):
			scores[cell] = -1
		case b.looksOpen[cell]:
			scores[cell] = -0.01
		case b.hidden[cell] || b.unique[cell] && (g == nil || !g.symbol.isNumber()):
			scores[cell] = -0.1
		default:
			scores[cell] = 2
		}
	}
	kept, _ := richestRectangle(slices.Collect(slices.Chunk(scores, b.grid.x.count)))
	return kept
}

// coveredIn lists the cells of an area that surely look covered.
func (b *board) coveredIn(area image.Rectangle) []int {
	return b.cellsIn(area).without(func(cell int) bool { return !b.looksCoveredAt(cell) })
}

func (b *board) looksCoveredAt(cell int) bool {
	return b.isCovered(cell) && !b.looksOpen[cell] && !b.unique[cell]
}

// openSides are those that are not real, and where the picture has room for more cells.
func (b *board) openSides() (open []int) {
	for which, edge := range b.edges {
		if edge != edgeReal && b.hasRoom(b.grid.whole(), which) {
			open = append(open, which)
		}
	}
	return open
}

// goesOn reports whether there is an open side that nothing lies over.
func (b *board) goesOn() bool {
	return slices.ContainsFunc(b.openSides(), func(which int) bool { return !b.isBlocked(which) })
}

// withLikeLines adds the lines beyond edges that are not real, if their tiles are like those within.
func (b *board) withLikeLines(cells image.Rectangle) image.Rectangle {
	var within samples
	for cell := range b.tiles {
		if b.place(cell).In(cells) && !b.unique[cell] || b.looksOpen[cell] {
			within = append(within, cell)
		}
	}
	// The period is known only well enough to win back the lines that were dropped, and to go half as far again.
	dropped := b.grid.whole().Size().Sub(cells.Size())
	for range max(dropped.X, dropped.Y) + max(2, min(cells.Dx(), cells.Dy())/2) {
		before := cells
		for which := range sides {
			cells = b.withNextLine(cells, which, within)
		}
		if cells == before {
			break
		}
	}
	return cells
}

// withNextLine takes in a line of zeros only if it is seen to be cells, or has more of the board beyond it.
func (b *board) withNextLine(cells image.Rectangle, which int, within samples) image.Rectangle {
	const mostZeroLines = 3
	larger := cells
	for range mostZeroLines + 1 {
		if !b.hasRoom(larger, which) {
			break
		}
		edge := b.findEdge(larger, which)
		seemsToEnd := edge == edgeReal && larger == cells
		larger = grown(larger, which)
		next := cutTiles(b.source.RGBA, b.grid.part(outermost(larger, which)))
		zeros, others, glyphTwins := b.countLike(next, within)
		switch {
		case seemsToEnd && (glyphTwins >= 2 || others == len(next) && slices.ContainsFunc(next, hasNumberOrFlag)):
			// Open cells may have no borders, and the page's colour.
			return larger
		case seemsToEnd:
			return cells
		case zeros+len(b.coveredIn(outermost(cells, which))) > len(next):
			// Some of the zeros would touch covered cells, so this is the page.
			return cells
		case 3*others >= len(next), others > 0 && 4*(zeros+others) >= 3*len(next):
			return larger
		case zeros < len(next):
			return cells
		case edge == edgeCut:
			return larger
		}
	}
	return cells
}

// countLike counts the tiles that look like a zero, and those that look like another cell or have a number.
// Of the latter, glyphTwins look like a cell that has a glyph.
func (b *board) countLike(tiles []tile, within samples) (zeros, others, glyphTwins int) {
	const sameColour = 8
	for i := range tiles {
		t := &tiles[i]
		twin := slices.IndexFunc(within, func(cell int) bool {
			return t.surround.ground.distance(b.tiles[cell].surround.ground) < sameColour && t.isTwin(&b.tiles[cell])
		})
		switch {
		case twin >= 0 && b.looksOpen[within[twin]]:
			zeros++
		case twin >= 0 && b.groupOf[within[twin]] != nil:
			others++
			glyphTwins++
		case twin >= 0 || hasNumberOrFlag(*t):
			others++
		}
	}
	return zeros, others, glyphTwins
}

func hasNumberOrFlag(t tile) bool {
	if t.contrast < plainGlyph {
		return false
	}
	scores := resemblances(&t.glyph.shape)
	return slices.Max(scores[1:]) > 0.9
}

// hasRoom reports whether the picture is large enough for one more line at a side.
func (b *board) hasRoom(cells image.Rectangle, which int) bool {
	line := b.grid.part(outermost(grown(cells, which), which))
	return line.inView(b.source.Rect.Size()).cells() > 0
}
